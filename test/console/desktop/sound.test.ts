// Sound through the built command: to a file, and through SDL's own audio thread.
import assert from 'node:assert/strict';
import { EventEmitter } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Speakers } from '../../../console/desktop/speakers.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { buildNode, handMade, headless, run, tempFile } from '../../support/carts.ts';
import { near } from '../../support/near.ts';
import { otherNode } from '../../support/other-node.ts';
import { between, edges, hertzOf, peak, readWithSox, rms, sides } from '../../support/sounds.ts';
import { test } from '../../support/test.ts';

const beeper = await buildNode(
  `tick = 0; onUpdate() { if (this.tick++ % 60 === 30) sdk.AudioBus.playSound('é 1.mml', 1, 1, -1); }`,
  { 'assets/é 1.MML': '\ufeff@sine @env(0,0,100,0) v15 a500ms\r\n' },
);

test('--wav has the pitch and the timing that the cart asked for, to the sample', async () => {
  const file = tempFile('a folder/é.wav');
  assert.equal((await headless(beeper, 180, ['--wav', file])).status, 0);
  const [left, right] = readWithSox(file);
  assert.deepEqual([left.length, peak(right), readdirSync(path.dirname(file))], [144_000, 0, ['é.wav']]);
  near(edges(left).starts, [0.5, 1.5, 2.5], 3 / 48_000);
  near(hertzOf(between(left, 1.55, 1.95)), 440, 0.01);
});

test('--wav is the same on every run and on another Node, and the bundled games have music', async () => {
  for (const name of ['asteroids', 'island']) {
    const files = [];
    for (const node of [process.execPath, process.execPath, otherNode()]) {
      files.push(tempFile('a.wav'));
      await headless(builtFile('carts', `${name}.rgc`), 600, ['--wav', files.at(-1)], { node });
    }
    assert.ok(files.every((file) => readFileSync(file).equals(readFileSync(files[0]))));
    assert.ok(rms(readWithSox(files[0])[0]) > 0.03);
  }
});

test('a cart that puts out a bad voice command crashes, and leaves no half of a WAV', async () => {
  const file = tempFile('a.wav');
  const cart = await handMade(
    'rgame.onTick = () => { rgame.sections[2].set([1, 5, 0, 0, 0, 0]); rgame.header[2] = 6; };',
  );
  const { status, stderr } = await headless(cart, 5, ['--wav', file]);
  assert.match(stderr, /played a sound that it does not have/);
  assert.deepEqual([status, readdirSync(path.dirname(file))], [1, []]);
});

const inWindow = (env) =>
  run('rgame-console', [beeper, '--frames', 200, '--renderer', 'software'], {
    env: { SDL_VIDEODRIVER: 'dummy', ...env },
  });

test("SDL's disk driver gets the sound, in stereo and in tune", async () => {
  const file = tempFile('played.raw');
  assert.equal((await inWindow({ SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: file })).status, 0);
  const [left, right] = sides(new Float32Array(new Uint8Array(readFileSync(file)).buffer));
  // The driver keeps time by sleeping, and a busy machine may make it wait; so this goes by the middle one of many parts.
  const parts = Array.from({ length: Math.floor(left.length / 960) }, (_, i) => left.subarray(i * 960, i * 960 + 960));
  const loud = parts
    .filter((part) => rms(part) > 0.27)
    .map(hertzOf)
    .sort((a, b) => a - b);
  near(loud[loud.length >> 1], 440, 440 * 0.0035);
  near(loud.length * 0.02, 1.5, 0.3);
  assert.deepEqual([edges(left, 0.25).starts.length, peak(right)], [3, 0]);
});

test('with no sound device the game plays on', async () => {
  const file = tempFile('no such folder/played.raw');
  for (const env of [{ SDL_AUDIODRIVER: 'none-such' }, { SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: file }]) {
    assert.deepEqual([(await inWindow(env)).status, existsSync(file)], [0, false]);
  }
});

test('a device that is unplugged is let go, and one that turns up is used', () => {
  const devices = [];
  let isPluggedIn = true;
  const audio = Object.assign(new EventEmitter(), {
    openDevice() {
      if (!isPluggedIn) throw new Error('no device');
      const device = { queued: 0, closed: false, play() {}, close: () => (device.closed = true) };
      device.enqueue = (_, bytes) => (isPluggedIn ? (device.queued += bytes) : assert.fail('unplugged'));
      return devices[devices.push(device) - 1];
    },
  });
  const speakers = new Speakers().connect(audio);
  speakers.stream.tick();
  isPluggedIn = false;
  for (let i = 0; i < 100; i++) speakers.stream.tick();
  assert.deepEqual([speakers.queuedFrames, devices[0].closed], [null, true]);
  isPluggedIn = true;
  audio.emit('deviceAdd');
  speakers.stream.tick();
  near(speakers.queuedFrames, 800, 5);
  speakers.close();
  assert.deepEqual(
    devices.map(({ closed }) => closed),
    [true, true],
  );
});
