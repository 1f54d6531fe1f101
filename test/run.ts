// `npm test [-- WORDS…]`: runs every *.test.ts whose path has one of the words, each in a process of its own.
import { fork } from 'node:child_process';
import { readdirSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const FILE_TIMEOUT_MS = Number(process.env.TEST_FILE_TIMEOUT_MS ?? 300_000);
/** These start first, so that none is left running alone at the end. */
const LONGEST = /(?:packaging|leaks|carts?)\.test\.ts$/;
const here = path.dirname(fileURLToPath(import.meta.url));
const root = process.env.TEST_ROOT ?? here;
const words = process.argv.slice(2).map(path.normalize);
const files = readdirSync(root, { recursive: true })
  .map((file) => path.join(root, file))
  .filter((file) => file.endsWith('.test.ts') && (words.length === 0 || words.some((word) => file.includes(word))))
  .sort()
  .sort((a, b) => Number(LONGEST.test(b)) - Number(LONGEST.test(a)));

function runFile(file) {
  const child = fork(path.join(here, 'support/run-file.ts'), [file], {
    silent: true,
    timeout: FILE_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  let output = '';
  let tally = null;
  child.stdout.on('data', (text) => (output += text));
  child.stderr.on('data', (text) => (output += text));
  child.on('message', (message) => (tally = message));
  return new Promise((resolve) =>
    child.on('close', (status) => resolve({ output, tally: status === 0 ? tally : null })),
  );
}

const total = { passed: 0, failed: 0, skipped: 0 };

function record(file, { output, tally }, seconds) {
  const { declared = 0, passed = 0, skipped = 0, failedHooks = 0 } = tally ?? {};
  const failed = declared === 0 ? 1 : declared - passed - skipped + failedHooks;
  total.passed += passed;
  total.failed += failed;
  total.skipped += skipped;
  console.log(`${failed > 0 ? 'FAIL' : 'ok  '} ${path.relative(root, file)} (${passed} in ${seconds.toFixed(1)} s)`);
  if (failed > 0) console.log(output);
  else for (const [line] of output.matchAll(/^SKIPPED .*/gm)) console.log(`     ${line}`);
  if (tally === null) console.log('It ended before all of its tests had run.');
  else if (declared === 0) console.log('It declares no test through support/test.ts.');
}

async function work(queue) {
  for (const file of queue) {
    const start = performance.now();
    record(file, await runFile(file), (performance.now() - start) / 1000);
  }
}

const queue = files.values();
await Promise.all(Array.from({ length: Math.min(4, os.availableParallelism()) }, () => work(queue)));
if (files.length === 0) console.log('No test file matches.');
console.log(`\n${total.passed} passed, ${total.failed} failed, ${total.skipped} skipped`);
process.exitCode = total.failed > 0 || files.length === 0 ? 1 : 0;
