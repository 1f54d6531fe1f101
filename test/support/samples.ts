import { existsSync } from 'node:fs';
import { packageFile } from '../../console/package-paths.ts';
import { skip } from './test.ts';

/** A path among the public sample files, which lie beside the checkout. Skips the test when they are absent. */
export function sample(...parts) {
  const file = packageFile('..', 'shared', 'samples', ...parts);
  if (!existsSync(file)) skip(`${file} is absent`);
  return file;
}
