import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';

/** Runs a script of one of this package's dependencies, and answers what it printed, whatever its exit status. */
export function runPackageProgram(
  packageName: string,
  script: string,
  args: readonly string[],
  cwd: string,
): Promise<string> {
  const folder = path.dirname(createRequire(import.meta.url).resolve(`${packageName}/package.json`));
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [path.join(folder, script), ...args],
      { cwd, maxBuffer: 1 << 28 },
      (error, stdout, stderr) => resolve(stdout || (error ? stderr || error.message : '')),
    );
  });
}

export async function withScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'rgame-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
