// uvu, wrapped so that it cannot pass by accident. A file only declares tests; run-file.ts runs them and reports.
// There is no `.only` and no `run()` to forget.
import { inspect } from 'node:util';
import { suite } from 'uvu';

const TIMEOUT_MS = Number(process.env.TEST_TIMEOUT_MS ?? 120_000);

export const tests = suite();
export const tally = { declared: 0, passed: 0, skipped: 0, failedHooks: 0 };

class Skip extends Error {}

async function withDeadline(work) {
  let timer;
  const deadline = new Promise((_, reject) => {
    timer = setTimeout(() => reject(new Error(`did not finish in ${TIMEOUT_MS} ms`)), TIMEOUT_MS);
  });
  try {
    await Promise.race([work(), deadline]);
  } catch (thrown) {
    // Under its own name, an AssertionError gets a second comparison from uvu, in full, below Node's.
    if (thrown?.name === 'AssertionError') thrown.name = 'Failure';
    throw thrown instanceof Error ? thrown : new Error(`threw ${inspect(thrown)}`);
  } finally {
    clearTimeout(timer);
  }
}

export function test(name, body) {
  tally.declared++;
  tests(name, async () => {
    try {
      await withDeadline(body);
      tally.passed++;
    } catch (error) {
      if (!(error instanceof Skip)) throw error;
      tally.skipped++;
      console.log(`\nSKIPPED ${name}: ${error.message}`);
    }
  });
}

const guarded = (hook) => () =>
  withDeadline(hook).catch((error) => {
    tally.failedHooks++;
    console.error(error);
  });

export const before = (hook) => tests.before(guarded(hook));
export const beforeEach = (hook) => tests.before.each(guarded(hook));
export const after = (hook) => tests.after(guarded(hook));
export const afterEach = (hook) => tests.after.each(guarded(hook));

export function skip(reason) {
  throw new Skip(reason);
}

/** For a window, a GPU or a browser: a developer's machine may lack one, but CI may not. */
export function skipOutsideCi(reason) {
  if (process.env.CI) throw new Error(`${reason}, and CI may not skip this`);
  skip(reason);
}
