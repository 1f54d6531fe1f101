// A scrolling map of a solid layer and three cut-out ones, in one view and in four.
import { deflateSync } from 'node:zlib';
import { buildNode, png } from '../support/carts.ts';
import { compareFrames } from './frames.ts';

const SIDE = 1024;
/** Eight solid tiles, then eight cut-out ones. */
const TILES = png(256, 16, (x, y) => [x, y * 16, 90, x < 128 || (x + y) % 7 < 3 ? 255 : 0]);

function layerOf(layer) {
  const gidAt = (x, y) => (layer === 0 ? 1 + ((x * y) % 8) : (x + 2 * y) % (layer + 2) ? 0 : 9 + (x % 8));
  const gids = Uint32Array.from({ length: SIDE * SIDE }, (_, i) => gidAt(i % SIDE, Math.floor(i / SIDE)));
  const data = deflateSync(gids).toString('base64');
  return {
    type: 'tilelayer',
    name: `${layer}`,
    width: SIDE,
    height: SIDE,
    encoding: 'base64',
    compression: 'zlib',
    data,
  };
}

const scroller = (across, width = 640 / across, height = 360 / across) => `
  tiles = new sdk.TileMapRenderer(sdk.assets.tilemap('map.tmj'));
  frame = 0;
  onUpdate() { this.frame++; }
  onDraw(r) {
    for (let i = 0; i < ${across * across}; i++) {
      r.push();
      r.translate((i % ${across}) * ${width}, Math.floor(i / ${across}) * ${height});
      r.clip(0, 0, ${width}, ${height});
      this.tiles.draw(r, i * 900 + this.frame * 3, i * 500 + this.frame * 2, ${width}, ${height});
      r.pop();
    }
  }`;

function tileCart(across) {
  const map = JSON.stringify({
    ...{ type: 'map', orientation: 'orthogonal', width: SIDE, height: SIDE, tilewidth: 16, tileheight: 16 },
    tilesets: [{ firstgid: 1, name: 'tiles', image: 'tiles.png', tilewidth: 16, tileheight: 16 }],
    layers: [0, 1, 2, 3].map(layerOf),
  });
  return buildNode(scroller(across), { 'assets/map.tmj': map, 'assets/tiles.png': TILES });
}

export async function* benchTiles(display) {
  for (const across of [1, 2]) {
    yield* compareFrames(display, {
      work: `Scrolling four layers of ${SIDE}×${SIDE} tiles${across > 1 ? ' in four views' : ''}`,
      cart: await tileCart(across),
      files: { 'tiles.png': TILES },
      scene: ['tiles', across],
      frames: 600,
      onGpuToo: across === 1,
    });
  }
}
