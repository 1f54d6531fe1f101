import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

export const TARGET_NAMES = [
  'container',
  'manifest',
  'display list',
  'voice commands',
  'save writes',
  'replay',
  'settings',
  'mml',
  'tiled',
  'aseprite',
];

const MAX_HEAP_MIB = 512;
const MAX_RESIDENT_MIB = 1024;
const CASE_MS = 10_000;
const START_MS = 60_000;

/** Answers how many cases were accepted and refused. Throws, naming the case, at a crash, a hang or too much memory. */
export async function fuzz(name, first, count) {
  const child = fork(fileURLToPath(new URL('one-target.ts', import.meta.url)), [name, first, count].map(String), {
    execArgv: ['--import', 'tsx', `--max-old-space-size=${MAX_HEAP_MIB}`],
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'ipc'],
  });
  let [seed, stdout, stderr] = ['none', '', ''];
  const hang = () => child.kill('SIGKILL') && (stderr += 'it hung');
  let timer = setTimeout(hang, START_MS);
  child.stdout.on('data', (text) => (stdout += text));
  child.stderr.on('data', (text) => (stderr += text));
  child.stdio[3].on('data', (text) => {
    seed = String(text).trim().split('\n').at(-1);
    clearTimeout(timer);
    timer = setTimeout(hang, CASE_MS);
  });
  const [status] = await once(child, 'close');
  clearTimeout(timer);
  if (status !== 0) throw new Error(`${name}, case ${seed}: ${stderr.slice(-3000)}`);
  const tally = JSON.parse(stdout);
  if (tally.mostMib > MAX_RESIDENT_MIB) throw new Error(`${name} took ${tally.mostMib} MiB`);
  return tally;
}
