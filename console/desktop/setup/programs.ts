import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { UserError } from '../../machine/errors.ts';

const LINES_SHOWN = 15;

export function progress(step: string): void {
  console.error(`rgame-console: ${step}…`);
}

/** Runs a program quietly and answers its output. When it fails, throws with the end of what it printed. */
export function runProgram(program: string, args: readonly string[], options: SpawnSyncOptions = {}): string {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = program === 'npm' && process.platform === 'win32';
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    ...options,
    shell,
    encoding: 'utf8',
    maxBuffer: 1 << 26,
  });
  if (status === 0) return stdout;
  const printed = error?.message ?? `${stdout}${stderr}`.trim().split('\n').slice(-LINES_SHOWN).join('\n');
  throw new UserError(`\`${[program, ...args].join(' ')}\` failed:\n${printed}`);
}

export function succeeds(program: string, args: readonly string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { ...options, stdio: 'ignore' }).status === 0;
}
