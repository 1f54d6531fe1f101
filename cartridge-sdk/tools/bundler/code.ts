import { readFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import esbuild from 'esbuild';
import { UserError } from '../../../console/machine/errors.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { CartFiles, SDK_SOURCE_PREFIX } from '../../../console/spec/index.ts';
import { isInside, type ProjectFile, type ProjectFolder } from './project-folder.ts';
import { readText } from './text-files.ts';

export const SDK = 'rgame-console/sdk';
export const SDK_NAMESPACE: string = SDK_SOURCE_PREFIX.slice(0, -1);
const START = `import cart from 'main'; import { startCart } from '${SDK}'; startCart(cart);`;
const MAX_ERRORS_SHOWN = 10;

export interface BundledCode {
  readonly code: string;
  readonly sourceMap: string;
  readonly warnings: readonly string[];
}

const refusal = (text: string): { errors: esbuild.PartialMessage[] } => ({ errors: [{ text }] });

/** `start` is the script's entry. It imports the main file as 'main', and any other by its whole path. */
export function bundleCode(folder: ProjectFolder, main: ProjectFile, start: string = START): Promise<BundledCode> {
  return runEsbuild(folder, main, {
    entryPoints: ['start'],
    outfile: CartFiles.code,
    format: 'iife',
    platform: 'browser',
    // `**` becomes Math.pow, which the console makes the same everywhere.
    supported: { 'exponent-operator': false, 'dynamic-import': false },
    minifySyntax: true,
    plugins: [importsPlugin(main, start), sourcePlugin(folder)],
  });
}

export async function runEsbuild(
  folder: ProjectFolder,
  entry: ProjectFile,
  options: esbuild.BuildOptions,
): Promise<BundledCode> {
  try {
    const { outputFiles = [], warnings } = await esbuild.build({
      absWorkingDir: folder.root,
      write: false,
      bundle: true,
      target: 'es2023',
      // Not the nearest tsconfig.json, so that the bytes do not depend on where the project lies.
      tsconfigRaw: { compilerOptions: { useDefineForClassFields: false, alwaysStrict: true } },
      charset: 'utf8',
      legalComments: 'eof',
      sourcemap: 'external',
      sourcesContent: false,
      logLevel: 'silent',
      ...options,
    });
    const textOf = (ending: string): string => outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
    return {
      code: textOf('.js'),
      sourceMap: textOf('.map'),
      warnings: warnings.map((warning) => describe(warning, entry)),
    };
  } catch (error) {
    const { errors } = error as Partial<esbuild.BuildFailure>;
    if (!errors) throw error;
    throw new UserError(
      errors
        .slice(0, MAX_ERRORS_SHOWN)
        .map((each) => describe(each, entry))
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

function importsPlugin(main: ProjectFile, start: string): esbuild.Plugin {
  return {
    name: 'imports',
    setup(build): void {
      // The SDK and the entry have made-up paths, so that no path of this computer gets into the cart.
      build.onResolve({ filter: /^[^.]/ }, ({ path: name, kind, namespace }) => {
        if (kind === 'entry-point') return { path: 'start', namespace: SDK_NAMESPACE };
        if (name === SDK) return { path: 'sdk', namespace: SDK_NAMESPACE };
        if (namespace === SDK_NAMESPACE) return { path: name === 'main' ? main.path : name };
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
    },
  };
}

/** Reads the project's own code, and nothing from outside it. */
export function sourcePlugin(folder: ProjectFolder): esbuild.Plugin {
  return {
    name: 'source',
    setup(build): void {
      build.onLoad({ filter: /^/, namespace: 'file' }, ({ path: file }) => {
        const name = folder.nameOf(file);
        // Packages are where Node would look for them: in the project, or in a folder above it.
        if (!isInside(folder.root, file) && !/^(?:\.\.\/)+node_modules\//.test(name))
          return refusal(`${name} lies outside the cart's folder. Copy it in`);
        if (/\.(?:[cm]?[jt]s|json)$/i.test(file)) {
          // esbuild would read the map that such a comment names, wherever that is.
          const contents = readText(file, name).replace(/(\/[/*][#@] source)MappingURL=/g, '$1_mappingURL');
          return { contents, loader: loaderFor(file) };
        }
        return refusal(`${name} is not code. Put it in assets/ and load it through \`assets\``);
      });
    },
  };
}

function loaderFor(file: string): esbuild.Loader {
  return /json$/i.test(file) ? 'json' : /ts$/i.test(file) ? 'ts' : 'js';
}
