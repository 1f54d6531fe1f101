import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import esbuild from 'esbuild';
import { UserError } from '../../../console/machine/errors.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { CartFiles, SDK_SOURCE_PREFIX } from '../../../console/spec/index.ts';
import { isInside, type ProjectFile, type ProjectFolder } from './project-folder.ts';
import { readText } from './text-files.ts';

const SDK = 'rgame-console/sdk';
const SDK_NAMESPACE = SDK_SOURCE_PREFIX.slice(0, -1);
const MAX_ERRORS_SHOWN = 10;

export interface BundledCode {
  readonly code: string;
  readonly sourceMap: string;
  readonly warnings: readonly string[];
}

export async function bundleCode(folder: ProjectFolder, main: ProjectFile): Promise<BundledCode> {
  try {
    const { outputFiles, warnings } = await esbuild.build({
      absWorkingDir: folder.root,
      entryPoints: ['start'],
      outfile: CartFiles.code,
      write: false,
      bundle: true,
      format: 'iife',
      platform: 'browser',
      target: 'es2023',
      // `**` becomes Math.pow, which the console makes the same everywhere.
      supported: { 'exponent-operator': false, 'dynamic-import': false },
      // Not the nearest tsconfig.json, so that the bytes do not depend on where the project lies.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: true } },
      minifySyntax: true,
      charset: 'utf8',
      legalComments: 'eof',
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      plugins: [cartPlugin(folder, main)],
    });
    const [sourceMap, code] = ['.map', '.js'].map(
      (end) => outputFiles.find((file) => file.path.endsWith(end))?.text ?? '',
    );
    return { code, sourceMap, warnings: warnings.map((warning) => describe(warning, main)) };
  } catch (error) {
    const { errors } = error as Partial<esbuild.BuildFailure>;
    if (!errors) throw error;
    throw new UserError(
      errors
        .slice(0, MAX_ERRORS_SHOWN)
        .map((each) => describe(each, main))
        .join('\n'),
    );
  }
}

function describe({ location, text }: esbuild.Message, main: ProjectFile): string {
  if (location && !location.file.startsWith(SDK_SOURCE_PREFIX)) {
    return `${location.file}:${location.line}:${location.column + 1}: ${text.replace(`"${SDK_SOURCE_PREFIX}sdk"`, SDK)}`;
  }
  const lacksDefault = text.includes('"default"');
  return `${main.name}: ${lacksDefault ? 'must end in `export default defineCart({ root: () => new MyNode() })`' : text}`;
}

function cartPlugin(folder: ProjectFolder, main: ProjectFile): esbuild.Plugin {
  const start = `import cart from 'main'; import { startCart } from '${SDK}'; startCart(cart);`;
  const refusal = (text: string): { errors: esbuild.PartialMessage[] } => ({ errors: [{ text }] });
  return {
    name: 'cart',
    setup(build): void {
      // The SDK and the entry have made-up paths, so that no path of this computer gets into the cart.
      build.onResolve({ filter: /^[^.]/ }, ({ path: name, kind, namespace }) => {
        if (kind === 'entry-point') return { path: 'start', namespace: SDK_NAMESPACE };
        if (name === SDK) return { path: 'sdk', namespace: SDK_NAMESPACE };
        if (namespace === SDK_NAMESPACE) return { path: main.path };
        if (name.split('/')[0] === 'rgame-console') return refusal(`a cart can import only ${SDK}, not ${name}`);
        if (!isBuiltin(name) && !name.startsWith('node:')) return null;
        return refusal(
          `"${name}" is part of Node, and a cart runs without Node: it has no files, network or processes, which ` +
            'is what makes it safe to share. Put files in assets/ and keep progress with SaveFile',
        );
      });
      build.onLoad({ filter: /^/, namespace: SDK_NAMESPACE }, ({ path: name }) => ({
        contents: name === 'start' ? start : readFileSync(builtFile('cart-sdk.js')),
      }));
      build.onLoad({ filter: /^/, namespace: 'file' }, ({ path: file }) => {
        if (file.split(path.sep).includes('node_modules')) return null;
        const name = folder.nameOf(file);
        if (!isInside(folder.root, file)) return refusal(`${name} lies outside the cart's folder. Copy it in`);
        if (/\.(?:[cm]?[jt]s|json)$/i.test(file)) return { contents: readText(file, name), loader: loaderFor(file) };
        return refusal(`${name} is not code. Put it in assets/ and load it through \`assets\``);
      });
    },
  };
}

function loaderFor(file: string): esbuild.Loader {
  return /json$/i.test(file) ? 'json' : /ts$/i.test(file) ? 'ts' : 'js';
}
