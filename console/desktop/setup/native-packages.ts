// Two packages get their binary from an install script, which may have failed or never run. The console then makes a
// working copy of its own, beside the package or, where that is read-only, in the user's cache.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { packageFile } from '../../package-paths.ts';
import { USER_FOLDERS } from '../user-folders.ts';

export interface NativePackage {
  readonly name: string;
  readonly version: string;
  readonly binary: string;
}

const require = createRequire(import.meta.url);
const versions: Record<string, string> = require(packageFile('package.json')).optionalDependencies;

export const SDL_PACKAGE: NativePackage = {
  name: '@kmamal/sdl',
  version: versions['@kmamal/sdl'],
  binary: 'dist/sdl.node',
};
export const GPU_PACKAGE: NativePackage = {
  name: '@kmamal/gpu',
  version: versions['@kmamal/gpu'],
  binary: 'dist/dawn.node',
};

/** The folders that may hold the console's own copy, as the prefix of an npm install. */
export function ownPrefixes({ name, version }: NativePackage): string[] {
  const folder = `${path.basename(name)}-${version}-${process.platform}-${process.arch}`;
  const { RGAME_NATIVE_DIR } = process.env;
  const homes = RGAME_NATIVE_DIR
    ? [RGAME_NATIVE_DIR]
    : [packageFile('.native'), path.join(USER_FOLDERS.cache, 'native')];
  return homes.map((home) => path.resolve(home, folder));
}

/** The folder of a copy that has its binary, or null. */
export function locateNative(native: NativePackage): string | null {
  const moduleFolders = [
    ...ownPrefixes(native).map((prefix) => path.join(prefix, 'node_modules')),
    ...(require.resolve.paths(native.name) ?? []),
  ];
  const copies = moduleFolders.map((folder) => path.join(folder, native.name));
  return copies.find((copy) => existsSync(path.join(copy, native.binary))) ?? null;
}
