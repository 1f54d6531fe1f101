// A test runs in the runner's own realm, and the game in a cart's. Whatever the test imports of the game or the SDK is
// looked up in the realm that is running at that moment, so it stays right across `boot` and `restart`.
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type esbuild from 'esbuild';
import { type BundledCode, bundleCode, runEsbuild, SDK, SDK_NAMESPACE, sourcePlugin } from '../bundler/code.ts';
import { isInside, type ProjectFile, type ProjectFolder } from '../bundler/project-folder.ts';
import { IMPORT_FUNCTION, MODULES_GLOBAL, TEST_SCRIPT } from './protocol.ts';

const SUPPLIED = /^(?:rgame-console\/(?:sdk|testing)|uvu(?:\/assert)?)$/;
const OWN_LOOKUP = Symbol('own lookup');

/** `imported` gathers the game's files that the test imports. */
export function bundleTest(folder: ProjectFolder, test: ProjectFile, imported: Set<string>): Promise<BundledCode> {
  const testFolder = path.join(folder.root, test.name.split('/')[0]);
  const standIn = (name: string): esbuild.OnResolveResult => ({ path: name, namespace: SDK_NAMESPACE });
  const imports: esbuild.Plugin = {
    name: 'imports',
    setup(build): void {
      build.onResolve({ filter: /^/ }, async ({ path: name, kind, resolveDir, pluginData }) => {
        if (SUPPLIED.test(name) || isBuiltin(name)) return standIn(name);
        if (pluginData === OWN_LOOKUP || kind === 'entry-point' || !name.startsWith('.')) return null;
        const { path: file } = await build.resolve(name, { kind, resolveDir, pluginData: OWN_LOOKUP });
        if (file === '' || isInside(testFolder, file) || file.split(path.sep).includes('node_modules')) return null;
        imported.add(file);
        return standIn(`./${folder.nameOf(file)}`);
      });
      build.onLoad({ filter: /^/, namespace: SDK_NAMESPACE }, ({ path: name }) => ({
        contents: `module.exports = ${IMPORT_FUNCTION}(${JSON.stringify(name)});`,
      }));
    },
  };
  return runEsbuild(folder, test, {
    entryPoints: [test.path],
    outfile: TEST_SCRIPT,
    format: 'esm',
    platform: 'node',
    minifySyntax: false,
    define: { 'import.meta.url': JSON.stringify(pathToFileURL(test.path).href) },
    plugins: [imports, sourcePlugin(folder)],
  });
}

/** The cart's code with nothing run yet: each module waits until a test or `boot` asks for it. */
export function bundleModules(
  folder: ProjectFolder,
  main: ProjectFile,
  imported: ReadonlySet<string>,
): Promise<BundledCode> {
  const entry = (name: string, file: string): string =>
    `${JSON.stringify(name)}: () => require(${JSON.stringify(file)}),`;
  const entries = [
    entry('main', main.path),
    ...Array.from(imported, (file) => entry(`./${folder.nameOf(file)}`, file)),
  ];
  return bundleCode(
    folder,
    main,
    `import * as sdk from '${SDK}';\nglobalThis.${MODULES_GLOBAL} = { '${SDK}': () => sdk, ${entries.join('\n')} };`,
  );
}
