import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { Controls as C } from '../../../cartridge-sdk/index.ts';
import { History } from '../../../console/desktop/capture/history.ts';
import { TickOutput } from '../../../console/machine/tick-output.ts';
import { pixelAt, project, readPng } from '../../support/carts.ts';
import { cartBytes, openConsole, userFile } from '../../support/console.ts';
import { near } from '../../support/near.ts';
import { skipOutsideCi, test } from '../../support/test.ts';
import { colorOf, layer, tmj } from '../../support/tiles-maps.ts';

const { 'assets/map.tmj': map, ...art } = tmj({ layers: [layer([1, 1, 1, 1])] });
const cart = await cartBytes(
  'aaa',
  `ticks = 0; map = sdk.assets.tilemap('map.tmj'); tiles = new sdk.TileMapRenderer(this.map);
  onUpdate() { if (++this.ticks % 300 === 0) this.map.setTile('Ground', 0, 0, 1 + this.ticks / 300); }
  onDraw(r) { this.tiles.draw(r, 0, 0, 640, 360, 0); r.rect(this.ticks >> 1, 100, 1, 1, sdk.Color.RED); }`,
  { ...art, 'assets/map.tmj': JSON.stringify(map) },
);

/** Plays 1000 ticks with the overlay on, presses the key, and answers the file that was saved. */
async function capture(key) {
  rmSync(userFile('captures'), { recursive: true, force: true });
  const { shell, press, tick, close } = await openConsole({ folders: [project({ 'a.rgc': cart })] });
  shell.showShelf('shelf');
  await tick(3);
  await press(0, C.KEY_RETURN, C.KEY_F1);
  await tick(1000 - shell.game.session.ticks);
  await press(0, key);
  await close();
  return userFile('captures', ...readdirSync(userFile('captures')));
}

test('F8 saves the frame, without the overlay', async () => {
  const image = readPng(await capture(C.KEY_F8));
  assert.deepEqual(
    [pixelAt(image, 500, 100), pixelAt(image, 0, 0), pixelAt(image, 30, 30)],
    [[255, 0, 0], colorOf(4), [0, 0, 0]],
  );
});

test('F9 saves the last ten seconds, with the tiles as they were at each moment', async () => {
  if (spawnSync('gifsicle', ['--version']).error) skipOutsideCi('gifsicle is missing');
  const file = await capture(C.KEY_F9);
  const delays = Array.from(
    execFileSync('gifsicle', ['--info', file], { encoding: 'utf8' }).matchAll(/delay ([\d.]+)s/g),
    ([, delay]) => Number(delay),
  );
  near([delays.length, delays.reduce((a, b) => a + b)], [300, 10], 0.001);
  const colorIn = (frame, x, y) => {
    const whole = execFileSync('gifsicle', ['-w', '--colors', '255', file], { maxBuffer: 1 << 26 });
    const pixel = execFileSync('gifsicle', ['-w', '-O2', '--crop', `${x},${y}+1x1`], {
      input: execFileSync('gifsicle', ['-w', '-U', `#${frame}`], { input: whole }),
    });
    return execFileSync('gifsicle', ['--color-info'], { input: pixel, encoding: 'utf8' })
      .match(/0: #(\w+)/)[1]
      .match(/../g)
      .map((hex) => parseInt(hex, 16));
  };
  assert.deepEqual(
    [0, 150, 299].map((frame) => colorIn(frame, 0, 0)),
    [colorOf(2), colorOf(3), colorOf(4)],
  );
  assert.deepEqual(
    [colorIn(0, 200, 100), colorIn(299, 499, 100), colorIn(299, 200, 100)],
    [
      [255, 0, 0],
      [255, 0, 0],
      [0, 0, 0],
    ],
  );
});

test('a game with huge frames still gets ten seconds, in fewer frames and bounded memory', () => {
  const history = new History();
  const output = Object.assign(new TickOutput(), { words: new Int32Array(200_020) });
  for (let tick = 0; tick < 2000; tick++) {
    output.words[0] = tick < 500 ? 100 : 200_000;
    history.add(output.words.fill(tick, 6) && output);
  }
  const ticks = history.take();
  const shown = ticks.flatMap(({ list }, i) => (list ? [[list[0], list.at(-1), 1400 + i]] : []));
  assert.ok(ticks.length === 600 && shown.length > 15 && history.lists.words.byteLength <= 24 << 20);
  assert.ok(shown.every(([first, last, tick]) => first === tick && last === tick));
});
