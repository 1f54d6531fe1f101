// Small Tiled maps for tests. Their tileset is a ruler image of 8 × 4 tiles, each 8 pixels square.
import { assets, TileMapRenderer } from '../../cartridge-sdk/index.ts';
import { load, ruler } from './tiles-project.ts';

export const FLIP_X = 0x8000_0000;
export const FLIP_Y = 0x4000_0000;
export const FLIP_DIAGONAL = 0x2000_0000;

export const TILES_PNG = ruler(64, 32);
export const TILESET = { firstgid: 1, name: 'ruler', tilewidth: 8, tileheight: 8, image: 'tiles.png' };
export const TILESET_XML =
  '<tileset firstgid="1" name="ruler" tilewidth="8" tileheight="8"><image source="tiles.png"/></tileset>';

/** The colour of a pixel of a tile. */
export const colorOf = (gid, x = 0, y = 0) => [((gid - 1) % 8) * 8 + x, Math.floor((gid - 1) / 8) * 8 + y, 255];

export const layer = (data, more = {}) => ({ type: 'tilelayer', name: 'Ground', data, ...more });
export const property = (name, type, value) => ({ name, type, value });

/** The files of a project with one JSON map, 2 × 2 unless `map` says otherwise. */
export function tmj(map, files = {}) {
  const base = { type: 'map', orientation: 'orthogonal', width: 2, height: 2, tilewidth: 8, tileheight: 8 };
  return { 'assets/tiles.png': TILES_PNG, 'assets/map.tmj': { ...base, tilesets: [TILESET], ...map }, ...files };
}

export function tmx(inner, files = {}, attributes = 'width="2" height="2"') {
  const map = `<map orientation="orthogonal" tilewidth="8" tileheight="8" ${attributes}>${inner}</map>`;
  return { 'assets/tiles.png': TILES_PNG, 'assets/map.tmx': `<?xml version="1.0"?>\n${map}\n`, ...files };
}

export async function loadMap(files) {
  const cart = await load(files);
  const map = assets.tilemap('assets/map.tmx' in files ? 'map.tmx' : 'map.tmj');
  const tiles = new TileMapRenderer(map);
  const view = (x = 0, y = 0, elapsed = 0) => cart.picture((r) => tiles.draw(r, x, y, 640, 360, elapsed));
  return { ...cart, map, tiles, view };
}

/** A zstd frame of one stored block, with a window of 2 ** windowBits. */
export function zstdFrame(bytes, windowBits = 10) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, (windowBits - 10) << 3, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}
