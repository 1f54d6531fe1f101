// Files that were stored with version 1. They are never made again: every later build must open them as they are.
import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SettingsFile } from '../../console/desktop/settings-file.ts';
import { packageFile } from '../../console/package-paths.ts';
import { headless, readPng, run, tempFile, tempFolder } from '../support/carts.ts';
import { sides, strengthAt } from '../support/sounds.ts';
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

test('a version 1 replay gives its hash, with notes, samples and packed samples all heard', async () => {
  const wav = tempFile('sound.wav');
  const args = [fixture('sound.rgc'), '--headless', '--replay', fixture('sound.replay'), '--hash', '--wav', wav];
  const { status, stdout } = await run('rgame-console', args);
  assert.deepEqual([status, stdout], [0, `fire\nfire\n${readFileSync(fixture('sound-hash.txt'), 'utf8')}`]);
  const samples = new Int16Array(new Uint8Array(readFileSync(wav).subarray(44)).buffer);
  const [left] = sides(Float32Array.from(samples, (sample) => sample / 32_768));
  // The packed tone lasts for the first second, and the tune opens on a C.
  assert.ok(strengthAt(left.subarray(0, 48_000), 200) > 0.1);
  assert.ok(strengthAt(left.subarray(0, 4000), 523.25) > 0.02);
  assert.ok(
    left.some((_, at) => at % 4800 === 0 && at > 96_000 && strengthAt(left.subarray(at, at + 4800), 660) > 0.1),
  );
});

test('version 1 settings are read whole', async () => {
  const folder = tempFolder();
  cpSync(fixture('settings'), folder, { recursive: true });
  const { music, effects, fullscreen, locale, recent, bindings } = (await SettingsFile.open(folder)).current;
  assert.deepEqual([music, effects, fullscreen, locale, recent], [0.8, 0.9, false, 'de', ['fixture-sound']]);
  assert.deepEqual(bindings, [['fixture-sound', { fire: { key: 4, pad: 4096 } }]]);
});
