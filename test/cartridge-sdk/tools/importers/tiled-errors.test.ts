import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { buildCart } from '../../../../cartridge-sdk/tools/bundler/build-cart.ts';
import { test } from '../../../support/test.ts';
import { layer, property, TILES_PNG, TILESET, TILESET_XML, tmj, tmx, zstdFrame } from '../../../support/tiles-maps.ts';
import { assertRefused, load, ruler, writeProject } from '../../../support/tiles-project.ts';

const packed = (bytes, compression) =>
  tmj({ layers: [layer(bytes.toString('base64'), { encoding: 'base64', compression })] });
const csv = (text) => tmx(`${TILESET_XML}<layer name="Ground"><data encoding="csv">${text}</data></layer>`);
const withTileset = (more, files) => tmj({ tilesets: [{ ...TILESET, ...more }] }, files);
const emptyLayers = (count) => Array.from({ length: count }, () => layer([0, 0, 0, 0]));
const chunk = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });
const TOO_MUCH = Buffer.alloc(1 << 16);
const HUGE_PNG = Buffer.from(TILES_PNG).fill(Buffer.from([0, 0, 0x7f, 0]), 16, 24);

const REFUSALS = {
  'a staggered map': [tmj({ orientation: 'staggered' }), /^assets\/map.tmj: is staggered/],
  'a missing image': [withTileset({ image: 'gone.png' }), /^assets\/map.tmj: its image gone.png is missing/],
  'a missing tileset': [
    withTileset({ source: '../art/gone.tsx' }),
    /its tileset .* is missing. Put it at art\/gone.tsx/,
  ],
  'a missing template': [tmx('<objectgroup><object template="x.tx"/></objectgroup>'), /its template x.tx is missing/],
  'an image that is no PNG': [withTileset({ image: 'a.jpg' }, { 'assets/a.jpg': 'x' }), /a.jpg is not a PNG/],
  'a map as a tileset': [tmx('<tileset firstgid="1" source="map.tmx"/>'), /map.tmx: is not a Tiled tileset/],
  'a file above the project': [
    withTileset({ image: '../../x.png' }, { '../x.png': TILES_PNG }),
    /map.tmj: .* lies outside/,
  ],
  'an absolute path': [withTileset({ image: 'C:\\art\\tiles.png' }), /map.tmj: .* lies outside/],
  'a tile past its tileset': [
    csv('1,1,1,33'),
    /layer 'Ground': cell 1, 1 has the tile id 33, but tileset 'ruler' has no tile 32/,
  ],
  'a tile with no tileset': [tmj({ tilesets: [], layers: [layer([1, 0, 0, 0])] }), /tile id 1, but no tileset has it/],
  'an object with a bad tile': [
    tmx(`${TILESET_XML}<objectgroup><object id="4" gid="99"/></objectgroup>`),
    /object 4 has the tile id 99/,
  ],
  'a bad frame': [
    withTileset({ tiles: [{ id: 0, animation: [{ tileid: 50, duration: 1 }] }] }),
    /animated with tile 50/,
  ],
  'tiles larger than their image': [withTileset({ tilewidth: 100 }), /tileset 'ruler' must cut assets\/tiles.png/],
  'too few cells': [csv('1,1,1'), /layer 'Ground' is damaged \(it has 3 cells where 4 belong/],
  'too many cells': [csv('1,1,1,1,1'), /more than its 4 cells/],
  'a cell that is no number': [csv('1,x,1,1'), /cell 1 is 'x'/],
  'a negative cell': [tmj({ layers: [layer([1, 1, -1, 1])] }), /cell 2 is '-1'/],
  'a layer larger than its map': [tmj({ layers: [layer([], { width: 1e9 })] }), /is not inside the map/],
  'a zlib bomb': [packed(deflateSync(TOO_MUCH), 'zlib'), /more than its 4 cells/],
  'a gzip bomb': [packed(gzipSync(TOO_MUCH), 'gzip'), /more than its 4 cells/],
  'a zstd bomb': [packed(zstdFrame(TOO_MUCH, 17), 'zstd'), /more than its 4 cells/],
  'a huge zstd window': [packed(zstdFrame(Buffer.alloc(16), 30), 'zstd'), /more than its 4 cells/],
  'cut-off zstd': [packed(zstdFrame(Buffer.alloc(16)).subarray(0, 15), 'zstd'), /is damaged/],
  'an unknown compression': [packed(TOO_MUCH, 'lzma'), /layer 'Ground': compression must be one of/],
  'too wide a map': [tmj({ width: 4097 }), /is 4097×2 cells/],
  'chunks too far apart': [
    tmj({ infinite: true, layers: [layer([], { chunks: [chunk(-3000), chunk(3000)] })] }),
    /is 6001×1 cells/,
  ],
  'repeated chunks': [
    tmj({ infinite: true, layers: [layer([], { chunks: [chunk(0), chunk(0)] })] }),
    /chunks that overlap/,
  ],
  'too many layers': [tmj({ layers: emptyLayers(65) }), /has 65 tile layers/],
  'too many cells in all': [tmj({ width: 4096, height: 4096, layers: emptyLayers(5) }), /limit of 67108864 cells/],
  'a huge declared image': [withTileset({}, { 'assets/tiles.png': HUGE_PNG }), /tiles.png: is 32512×32512/],
  'a large image that no map names': [tmj({}, { 'assets/wide.png': ruler(2049, 1) }), /wide.png: is 2049×1/],
  'malformed XML': [tmx('\n<layer>'), /^assets\/map.tmx:3: is not valid XML/],
  'XML entities': [{ 'assets/a.tmx': '<!DOCTYPE map [<!ENTITY a "aa">]><map/>' }, /defines XML entities/],
  'malformed JSON': [
    { 'assets/a.json': '{"type":\n"map",' },
    /^assets\/a.json:2:7: is not valid JSON: expected a name in double quotes, and found the end of the file$/,
  ],
  'malformed JSON after blank lines': [
    { 'assets/a.tmj': '\n\n {"type": map}' },
    /^assets\/a.tmj:3:11: is not valid JSON/,
  ],
  'an empty file': [{ 'assets/a.tmx': '' }, /^assets\/a.tmx: is empty/],
  'a missing size': [tmx('', {}, 'width="2"'), /^assets\/map.tmx: height is missing/],
  'a mistyped property': [
    tmj({ properties: [property('hp', 'int', 'many')] }),
    /property 'hp'.* must be a number, and is "many"/,
  ],
};

for (const [name, [files, message]] of Object.entries(REFUSALS))
  test(`refuses ${name}`, () => assertRefused(files, message));

test('refuses a link that leads out of the project', async () => {
  const folder = writeProject(withTileset({ image: '../art/x.png' }, { '../elsewhere/x.png': TILES_PNG }));
  symlinkSync(path.join(folder, '../elsewhere'), path.join(folder, 'art'), 'junction');
  await assert.rejects(buildCart(folder), /art\/x.png: lies outside the cart's folder/);
});

test('warns of a blend mode that the console lacks', async () => {
  const { warnings } = await load(tmj({ layers: [layer([1, 1, 1, 1], { mode: 'multiply' })] }));
  assert.match(warnings.join(), /layer 'Ground' blends by multiply/);
});
