import assert from 'node:assert/strict';
import { test } from '../support/test.ts';
import { fuzz, TARGET_NAMES } from './fuzz.ts';

for (const name of TARGET_NAMES) {
  test(`a spoilt ${name} gives a result or a clear error`, async () => {
    const { accepted, refused } = await fuzz(name, Number(process.env.TEST_SEED ?? 1) * 1e6, 500);
    // Or the cases would be reaching only one side of the reader. Settings are never refused.
    assert.ok(accepted > 10 && (refused > 10 || name === 'settings'), `${accepted} accepted, ${refused} refused`);
  });
}
