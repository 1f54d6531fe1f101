import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

/** Found by the package's own name, so it is the same from the sources and from a bundle. */
export const PACKAGE_ROOT: string = path.dirname(createRequire(import.meta.url).resolve('rgame-console/package.json'));

export function packageFile(...parts: string[]): string {
  return path.join(PACKAGE_ROOT, ...parts);
}

export function packageVersion(): string {
  return JSON.parse(readFileSync(packageFile('package.json'), 'utf8')).version;
}

export function builtFile(...parts: string[]): string {
  return packageFile('dist', ...parts);
}
