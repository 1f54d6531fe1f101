import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { builtFile } from '../../../console/package-paths.ts';
import type { AssembledCart } from '../bundler/assemble.ts';
import { runPackageProgram, withScratchFolder } from '../programs.ts';
import { compilerOptions, declarationsOf } from './declarations.ts';

const MAX_SHOWN = 20;
/** A project's own tsconfig.json must not make the check write files, or print anything but errors. */
const NO_OUTPUT = Object.fromEntries(
  [
    'outDir',
    'outFile',
    'declarationDir',
    'generateTrace',
    'tsBuildInfoFile',
    'listFiles',
    'listEmittedFiles',
    'explainFiles',
    'traceResolution',
    'diagnostics',
    'extendedDiagnostics',
  ].map((name) => [name, null]),
);

/** The type errors in what the cart's main file imports, or null. It is as strict as the project's tsconfig.json. */
export function findTypeErrors(cart: AssembledCart): Promise<string | null> {
  const { folder, main } = cart;
  const own = folder.find('tsconfig.json');
  return withScratchFolder(async (scratch) => {
    const fixed = {
      ...compilerOptions(builtFile('types').replaceAll('\\', '/')),
      types: [],
      incremental: false,
      composite: false,
      ...NO_OUTPUT,
    };
    const config = {
      extends: own?.path,
      compilerOptions: own ? fixed : { ...fixed, strict: false },
      files: [main.path, 'cart.d.ts'],
      include: [],
    };
    writeFileSync(path.join(scratch, 'cart.d.ts'), declarationsOf(cart));
    writeFileSync(path.join(scratch, 'tsconfig.json'), JSON.stringify(config));
    const output = await runPackageProgram(
      'typescript',
      'bin/tsc',
      ['--project', scratch, '--pretty', 'false'],
      folder.root,
    );
    const errors = output
      .trim()
      .split(/\r?\n(?! )/)
      .filter(Boolean);
    if (errors.length === 0) return null;
    const shown = errors.slice(0, MAX_SHOWN).map((error) => error.replace(/\((\d+),(\d+)\): error TS\d+:/, ':$1:$2:'));
    return [...shown, ...(errors.length > MAX_SHOWN ? [`and ${errors.length - MAX_SHOWN} more`] : [])].join('\n');
  });
}
