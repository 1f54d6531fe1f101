// The bundled games go through the commands that any author's would.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { assembleCart } from '../cartridge-sdk/tools/bundler/assemble.ts';
import { findTypeErrors } from '../cartridge-sdk/tools/types/type-check.ts';
import { packageFile } from '../console/package-paths.ts';
import { run, tempFile } from './support/carts.ts';
import { test } from './support/test.ts';

async function passes(...args) {
  const { status, stdout, stderr } = await run('rgame-cart', args, { env: { CI: 'true' } });
  assert.deepEqual([status, stderr], [0, ''], stdout + stderr);
}

for (const name of readdirSync(packageFile('carts'))) {
  const folder = packageFile('carts', name);
  test(`${name} lints clean, and builds with its own names for types`, async () => {
    await passes('lint', folder);
    await passes('build', folder, '-o', tempFile('a.rgc'));
  });
  test(`${name} passes its tests, and stands up to the monkey`, () =>
    passes('test', folder, '--monkey', 1, '--timeout', 90));
}

test("the firmware's asset names and keys are all there", async () => {
  assert.equal(await findTypeErrors(await assembleCart(packageFile('firmware'))), null);
});
