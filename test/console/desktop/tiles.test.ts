import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PNG } from 'pngjs';
import { openGpu } from '../../../console/desktop/display/dawn.ts';
import { gpuRecipes } from '../../../console/desktop/display/choose-path.ts';
import { Screen } from '../../../console/desktop/display/screen.ts';
import { builtFile } from '../../../console/package-paths.ts';
import { skipOutsideCi, test } from '../../support/test.ts';
import { colorOf, layer, loadMap, tmj } from '../../support/tiles-maps.ts';
import { pixel, writeProject } from '../../support/tiles-project.ts';

const MAP = tmj({ width: 300, height: 300, layers: [layer(Array.from({ length: 90_000 }, (_, i) => 1 + (i % 7)))] });

const GAME = `
import { assets, defineCart, Node2D, TileMapRenderer } from 'rgame-console/sdk';
class Digger extends Node2D {
  map = assets.tilemap('map.tmj');
  tiles = new TileMapRenderer(this.map);
  ticks = 0;
  constructor() { super(); console.log(this.map.getTile(0, 299, 299)); this.map.setTile(0, 0, 1, 32); }
  onUpdate() { this.map.setTile(0, this.ticks++, 0, 20); }
  onDraw(r) { this.tiles.draw(r, 0, 0, 640, 360, 0); }
}
export default defineCart({ root: () => new Digger() });`;

test('a cart reads its cells, and what it writes at start-up and in undrawn ticks shows', () => {
  const folder = writeProject({ ...MAP, 'src/main.ts': GAME });
  const [cart, screenshot] = ['game.rgc', 'shot.png'].map((name) => path.join(folder, name));
  const run = (command, ...args) => execFileSync(process.execPath, [builtFile(command), ...args], { encoding: 'utf8' });
  run('rgame-cart.js', 'build', folder, '-o', cart);
  assert.equal(run('rgame-console.js', cart, '--headless', '--frames', '40', '--screenshot', screenshot), '1\n');
  const { data } = PNG.sync.read(readFileSync(screenshot));
  const shown = [
    [0, 8],
    [0, 0],
    [39 * 8, 0],
    [40 * 8, 0],
  ].map((at) => pixel(data, ...at));
  assert.deepEqual(
    shown,
    [32, 20, 20, 6].map((gid) => colorOf(gid)),
  );
});

test('changed cells outlive the GPU', async () => {
  const { map, tiles, frame } = await loadMap(MAP);
  const screen = new Screen(null);
  let gpu;
  await screen
    .open(gpuRecipes(false), 'gpu', async (recipe) => (gpu = await openGpu(recipe)))
    .catch(() => skipOutsideCi('there is no GPU adapter'));
  const capture = () => screen.capture(frame((r) => tiles.draw(r, 0, 0, 640, 360, 0)));
  map.setTile(0, 1, 1, 30);
  assert.deepEqual([pixel(await capture(), 8, 8), screen.path], [colorOf(30), 'readback']);
  gpu.device.destroy();
  await gpu.device.lost;
  assert.deepEqual([pixel(await capture(), 8, 8), screen.path], [colorOf(30), 'software']);
  screen.close();
});
