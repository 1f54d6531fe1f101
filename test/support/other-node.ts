import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { packageFile } from '../../console/package-paths.ts';
import { skip } from './test.ts';

/** Another release of Node to compare with: `OTHER_NODE`, or conda-forge's newest where micromamba is installed. */
export function otherNode() {
  if (process.env.OTHER_NODE) return process.env.OTHER_NODE;
  const prefix = packageFile('.native', 'newest-node');
  const node = `${prefix}/bin/node`;
  if (!existsSync(node)) spawnSync('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs']);
  return existsSync(node) ? node : skip('there is no second Node; set OTHER_NODE, or install micromamba');
}
