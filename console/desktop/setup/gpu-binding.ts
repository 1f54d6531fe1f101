import { existsSync, writeFileSync } from 'node:fs';
import { UserError } from '../../machine/errors.ts';
import { GPU_PACKAGE, locateNative, ownPrefixes } from './native-packages.ts';
import { StagedCopy } from './own-copy.ts';
import { progress } from './programs.ts';

/** Downloads @kmamal/gpu's binary if it can. The console plays without it, so a failure is noted and not repeated. */
export function setUpDirectGpu({ retry }: { retry: boolean }): void {
  if (locateNative(GPU_PACKAGE) !== null) return;
  if (!retry && ownPrefixes(GPU_PACKAGE).some((prefix) => existsSync(failureMark(prefix)))) return;
  progress('fetching the library that presents WebGPU straight to a window');
  let copy: StagedCopy | null = null;
  try {
    copy = new StagedCopy(GPU_PACKAGE);
    if (copy.download()) copy.keep();
    else writeFileSync(failureMark(copy.target), '');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  } finally {
    copy?.discard();
  }
}

function failureMark(prefix: string): string {
  return `${prefix}.unavailable`;
}
