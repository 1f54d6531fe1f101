import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { assets, SCREEN_HEIGHT, SCREEN_WIDTH, TileMapRenderer } from '../../../../cartridge-sdk/index.ts';
import { SoftwareRenderer } from '../../../../console/video/software/software-renderer.ts';
import { sample } from '../../../support/samples.ts';
import { test } from '../../../support/test.ts';
import { gpuDrawer } from '../../../support/tiles-gpu.ts';
import { assertRefused, assertSamePicture, load } from '../../../support/tiles-project.ts';

/** The folder, the map, and where the map's pixel 0, 0 lies in expected.png. */
const MAPS = [
  ['desert', 'desert.tmx'],
  ['sewers', 'sewers.tmx'],
  ['outside', 'orthogonal-outside.tmx'],
  ['perspective-walls', 'perspective_walls.tmx'],
  ['city', 'example-city.tmx'],
  ['city-zstd', 'example-city-zstd.tmx'],
  ['city-infinite-gzip', 'example-city-infinite-base64-compressed.tmx'],
  ['infinite-json', 'orthogonal-infinite.tmj', 768, 512],
  ['acid', 'acid0.tmx'],
  ['group-offsets', 'map.tmx', 400, 0],
  ['all-flips-json', 'tests/fixtures/tilemaps/rotation.json'],
  ['platformer-json', 'tiled_maps/level_1.json'],
];

/** Tiled rounds a see-through layer its own way. */
const BLENDING_TOLERANCE = 2;

function screenOf({ width, height, data }, left, top) {
  const screen = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
  for (let at = 0; at < screen.length; at += 4) {
    const x = left + ((at / 4) % SCREEN_WIDTH);
    const y = top + Math.floor(at / 4 / SCREEN_WIDTH);
    const from = (y * width + x) * 4;
    screen[at + 3] = 255;
    if (x >= width || y >= height) continue;
    for (let channel = 0; channel < 3; channel++)
      screen[at + channel] = (data[from + channel] * data[from + 3] + 127) / 255;
  }
  return screen;
}

async function compare([folder, file, originX = 0, originY = 0], makeDrawer) {
  const expected = PNG.sync.read(readFileSync(sample('tiled', folder, 'expected.png')));
  // The reference picture must not take up video memory.
  const cart = await load(
    { 'assets/expected.png': PNG.sync.write(new PNG({ width: 1, height: 1 })) },
    sample('tiled', folder),
  );
  const draw = await makeDrawer();
  const map = assets.tilemap(file);
  // The reference has no image layers and no parallax.
  for (const layer of map.imageLayers) layer.visible = false;
  for (const layer of map.layers) layer.parallaxX = layer.parallaxY = 1;
  const blends = map.layers.some(({ opacity }) => opacity < 1) || expected.data.some((a, i) => i % 4 === 3 && a % 255);
  const tiles = new TileMapRenderer(map);
  for (let top = 0; top < expected.height; top += SCREEN_HEIGHT) {
    for (let left = 0; left < expected.width; left += SCREEN_WIDTH) {
      const width = Math.min(SCREEN_WIDTH, expected.width - left);
      const height = Math.min(SCREEN_HEIGHT, expected.height - top);
      const frame = cart.frame((r) => {
        r.clip(0, 0, width, height);
        tiles.draw(r, left - originX, top - originY, width, height, 0);
        tiles.drawOverlay(r, left - originX, top - originY, width, height, 1, 0);
      });
      const tolerance = blends ? BLENDING_TOLERANCE : 0;
      assertSamePicture(await draw(frame), screenOf(expected, left, top), tolerance, `from ${left}, ${top}:`);
    }
  }
}

function softwareDrawer() {
  const renderer = new SoftwareRenderer();
  return (frame) => renderer.draw(frame);
}

for (const map of MAPS) {
  test(`${map[0]} draws as Tiled does, in software`, () => compare(map, softwareDrawer));
  test(`${map[0]} draws as Tiled does, on the GPU`, () => compare(map, gpuDrawer));
}

for (const orientation of ['isometric', 'hexagonal']) {
  test(`the ${orientation} sample is refused by name`, () =>
    assertRefused({}, new RegExp(`^assets/\\S+\\.tmx: is ${orientation}`), sample('tiled-unsupported', orientation)));
}
