import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { builtFile } from '../../../console/package-paths.ts';
import { flatten } from '../../util/translations.ts';
import type { AssembledCart } from '../bundler/assemble.ts';

/** In a project, beside its cart.yml. It is made anew as needed, and is not for version control. */
export const TYPES_FOLDER = '.rgame';

/** How the bundler reads a cart's code. `types` is where the SDK's declarations are. */
export function compilerOptions(types: string): object {
  return {
    target: 'es2023',
    module: 'preserve',
    moduleResolution: 'bundler',
    allowImportingTsExtensions: true,
    allowJs: true,
    resolveJsonModule: true,
    useDefineForClassFields: false,
    skipLibCheck: true,
    noEmit: true,
    lib: ['es2023'],
    paths: {
      'rgame-console/sdk': [`${types}/cartridge-sdk/index.d.ts`],
      'rgame-console/testing': [`${types}/cartridge-sdk/tools/testing/api.d.ts`],
    },
  };
}

/** The cart's own names, and the one global that it has beyond the language's. */
export function declarationsOf({ assets, config }: AssembledCart): string {
  const names = {
    image: assets.images.keys(),
    tilemap: assets.maps.keys(),
    sheet: assets.sheets.keys(),
    sound: assets.sounds.keys(),
    font: ['default', ...Object.keys(config.fonts)],
    // A cart with no locale files loads its translations as it runs, if it has any.
    ...(assets.locales.size > 0 && {
      text: [...assets.locales.values()].flatMap((table) => [...flatten(table, true).keys()]),
    }),
  };
  const union = (list: Iterable<string>): string =>
    Array.from(new Set(list), (name) => `\n      | ${JSON.stringify(name)}`).join('') || ' never';
  return `// Made by rgame-cart from cart.yml and assets/.
import 'rgame-console/sdk';

declare module 'rgame-console/sdk' {
  interface CartAssets {
${Object.entries(names)
  .map(([kind, list]) => `    ${kind}:${union(list)};`)
  .join('\n')}
  }
}

declare global {
  interface Console extends Record<'log' | 'info' | 'warn' | 'error' | 'debug', (...values: unknown[]) => void> {}
  var console: Console;
}
`;
}

/** Brings the editor's types up to date, in a project whose tsconfig.json asks for them. Any other is left untouched. */
export function refreshEditorTypes(cart: AssembledCart): void {
  const tsconfig = cart.folder.find('tsconfig.json');
  if (!tsconfig || !readFileSync(tsconfig.path, 'utf8').includes(`${TYPES_FOLDER}/tsconfig.json`)) return;
  // Found, so that a link which leads out of the project is refused.
  const folder = cart.folder.find(TYPES_FOLDER)?.path ?? path.join(cart.folder.root, TYPES_FOLDER);
  const stamp = readFileSync(builtFile('types', 'stamp'), 'utf8');
  if (!holds(path.join(folder, 'types', 'stamp'), stamp)) {
    rmSync(path.join(folder, 'types'), { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    cpSync(builtFile('types'), path.join(folder, 'types'), { recursive: true });
  }
  const config = { compilerOptions: compilerOptions('./types'), include: ['cart.d.ts', '../**/*.ts'] };
  const files = {
    '.gitignore': '*\n',
    'tsconfig.json': JSON.stringify(config, null, 2),
    'cart.d.ts': declarationsOf(cart),
  };
  for (const [name, text] of Object.entries(files)) {
    const file = path.join(folder, name);
    if (holds(file, text)) continue;
    rmSync(file, { force: true });
    writeFileSync(file, text);
  }
}

function holds(file: string, text: string): boolean {
  return existsSync(file) && readFileSync(file, 'utf8') === text;
}
