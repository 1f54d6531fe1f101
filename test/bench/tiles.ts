// Whole frames of a scrolling two-layer map, which should cost the same whatever the map's size.
import { deflateSync } from 'node:zlib';
import { buildNode, png } from '../support/carts.ts';
import { startDisplay } from '../support/display.ts';
import { consoleStats, medians } from './shared.ts';

/** Eight solid tiles, then eight cut-out ones. */
const TILES = png(256, 16, (x, y) => [x, y * 16, 90, x < 128 || (x + y) % 7 < 3 ? 255 : 0]);

function mapOf(side) {
  const layer = (name, gidAt) => {
    const gids = Uint32Array.from({ length: side * side }, (_, i) => gidAt((i % side) % 61, Math.floor(i / side) % 59));
    return {
      type: 'tilelayer',
      name,
      width: side,
      height: side,
      encoding: 'base64',
      compression: 'zlib',
      data: deflateSync(gids).toString('base64'),
    };
  };
  const tilesets = [{ firstgid: 1, name: 'tiles', image: 'tiles.png', tilewidth: 16, tileheight: 16 }];
  const layers = [
    layer('ground', (x, y) => 1 + ((x * y) % 8)),
    layer('detail', (x, y) => ((x + 2 * y) % 3 ? 0 : 9 + (x % 8))),
  ];
  return JSON.stringify({
    type: 'map',
    orientation: 'orthogonal',
    width: side,
    height: side,
    tilewidth: 16,
    tileheight: 16,
    tilesets,
    layers,
  });
}

const SCROLLER = `tiles = new sdk.TileMapRenderer(sdk.assets.tilemap('map.tmj'));
  time = 0;
  onUpdate(dt) { this.time += dt; }
  onDraw(r) { this.tiles.draw(r, 190 + 190 * Math.sin(this.time), 300 + 300 * Math.cos(this.time), 640, 360, this.time); }`;

export async function* benchTiles() {
  const display = await startDisplay({ windowManager: false });
  for (const side of [64, 4096]) {
    const cart = await buildNode(SCROLLER, { 'assets/map.tmj': mapOf(side), 'assets/tiles.png': TILES });
    const { ms } = await medians({
      ms: async () => (await consoleStats(cart, ['--uncapped', '--scale', 1, '--frames', 1000], display.env)).frameMs,
    });
    yield { work: `Scrolling two layers of ${side}×${side} tiles, whole frame`, ms, peers: {} };
  }
  display.stop();
}
