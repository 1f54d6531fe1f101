import assert from 'node:assert/strict';
import { zipCart } from '../../../cartridge-sdk/tools/bundler/cart-zip.ts';
import { readCart } from '../../../console/machine/cart-file.ts';
import { UserError } from '../../../console/machine/errors.ts';
import { packPicture } from '../../../console/spec/index.ts';
import { test } from '../../support/test.ts';

const PICTURE = packPicture(0, 8, 8);
const LAYER = { columns: 3, rows: 2, table: 0 };

async function read({ words = [0, PICTURE, -3, 2, 10, PICTURE, 20, 0], layers = [LAYER], cellBytes = 64 }) {
  const pages = [{ width: 16, height: 16 }];
  const tileTables = [{ tileWidth: 8, tileHeight: 8, tiles: 3 }];
  const manifest = { format: 1, spec: 1, id: 'a', title: 'A', players: 1, pages, tileTables, layers };
  const files = {
    'main.js': '',
    'assets.json': '{}',
    'pages/0.rgba': new Uint8Array(16 * 16 * 4),
    'tiles/0.table': new Uint8Array(Int32Array.from(words).buffer),
    'layers/0.cells': new Uint8Array(cellBytes),
  };
  return readCart(zipCart(manifest, files));
}

test('reads a layer and its table', async () => {
  const { tables, layers } = (await read({})).tiles;
  assert.deepEqual([tables[0].words[1], layers[0].columns, layers[0].bytes.length], [PICTURE, 3, 64]);
});

const BAD_TABLE = /tile table 0 is not valid/;
const REFUSALS = {
  'a picture past the edge of its page': [{ words: [0, 0, packPicture(0, 9, 8)] }, BAD_TABLE],
  'a picture on no page': [{ words: [0, 0, packPicture(1, 0, 0)] }, BAD_TABLE],
  'a short table': [{ words: [0, 0] }, BAD_TABLE],
  'an animation in the wrong place': [{ words: [0, 0, -1, 1, 10, 0] }, BAD_TABLE],
  'an animation with no frames': [{ words: [0, 0, -3, 0] }, BAD_TABLE],
  'an unfinished animation': [{ words: [0, 0, -3, 2, 10, 0] }, BAD_TABLE],
  'a frame of no length': [{ words: [0, 0, -3, 1, 0, 0] }, BAD_TABLE],
  'a frame that is an animation': [{ words: [0, 0, -3, 1, 10, -3] }, BAD_TABLE],
  'a layer of the wrong length': [{ cellBytes: 12 }, /tile layer 0 is not 3×2/],
  'a layer with no file': [{ layers: [LAYER, LAYER] }, /no layers\/1.cells/],
  'a layer with no table': [{ layers: [{ ...LAYER, table: 1 }] }, /has no tile table/],
  'too wide a layer': [{ layers: [{ ...LAYER, columns: 4097 }] }, /layers.0.columns/],
  'too many cells': [
    { layers: Array.from({ length: 5 }, () => ({ columns: 4096, rows: 4096, table: 0 })) },
    /more than 67108864 cells/,
  ],
};

for (const [name, [changes, message]] of Object.entries(REFUSALS)) {
  test(`refuses ${name}`, () =>
    assert.rejects(read(changes), (error) => error instanceof UserError && message.test(error.message)));
}
