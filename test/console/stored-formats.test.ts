// Files that were stored with version 1. They are never made again: every later build must open them as they are.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../console/package-paths.ts';
import { headless, readPng, tempFile, tempFolder } from '../support/carts.ts';
import { test } from '../support/test.ts';

const fixture = (name) => packageFile('test/fixtures/v1', name);

test('a version 1 cart reads a version 1 save, and gives the same hash and picture', async () => {
  const [saveDir, screenshot] = [tempFolder(), tempFile('frame.png')];
  cpSync(fixture('saves'), saveDir, { recursive: true });
  const { stdout } = await headless(fixture('cart.rgc'), 90, [
    '--save-dir',
    saveDir,
    '--hash',
    '--screenshot',
    screenshot,
  ]);
  const lines = stdout.trim().split('\n');
  assert.deepEqual([lines[0], lines.at(-1)], ['Zoë 41', readFileSync(fixture('hash-90.txt'), 'utf8').trim()]);
  assert.ok(readPng(screenshot).data.equals(readPng(fixture('frame-90.png')).data));
  assert.equal(JSON.parse(readFileSync(path.join(saveDir, 'fixture/v1/slot1.json.save'))).runs, 42);
});
