import assert from 'node:assert/strict';
import fc from 'fast-check';
import { assets, cellFlips, cellGid, TileFlip } from '../../../../cartridge-sdk/index.ts';
import { forAll } from '../../../support/property.ts';
import { test } from '../../../support/test.ts';
import { colorOf, layer, loadMap, tmj } from '../../../support/tiles-maps.ts';
import { assertSamePicture, BLACK, pixel } from '../../../support/tiles-project.ts';

const small = () => loadMap(tmj({ width: 3, backgroundcolor: '#102030', layers: [layer([1, 2, 3, 4, 5, 0])] }));

test('it knows its size, and is the same map each time', async () => {
  const { map } = await small();
  assert.deepEqual([map.columns, map.rows, map.pixelWidth, map.pixelHeight, map.tileCount], [3, 2, 24, 16, 33]);
  assert.deepEqual([map.columnAt(-0.5), map.rowAt(15.9), map.backgroundColor.packed], [-1, 1, 0x102030ff]);
  assert.equal(assets.tilemap('map.tmj'), map);
});

test('setTile changes the cell and the picture, and says so once', async () => {
  const { map, view } = await small();
  const heard = [];
  map.tileChanged.connect((changed, column, row) =>
    heard.push([changed.name, column, row, changed.getTile(column, row)]),
  );
  map.setTile('Ground', 2, 1, 20, TileFlip.X);
  map.setTile('Ground', 2, 1, 20, TileFlip.X);
  map.setTile(0, 0, 0, 0);
  assert.deepEqual(heard, [
    ['Ground', 2, 1, 20],
    ['Ground', 0, 0, 0],
  ]);
  assert.deepEqual([cellGid(map.layer(0).cells[5]), cellFlips(map.layer(0).cells[5])], [20, TileFlip.X]);
  assert.deepEqual([pixel(view(), 16, 8), pixel(view(), 0, 0)], [colorOf(20, 7, 0), BLACK]);
});

test('reset undoes any changes, and reports the cells that it changes', async () => {
  const { map, view } = await small();
  const before = view();
  const built = [...map.layer(0).cells];
  forAll(
    [fc.array(fc.tuple(fc.nat(2), fc.nat(1), fc.nat(32), fc.nat(7)))],
    (writes) => {
      for (const write of writes) map.setTile(0, ...write);
      view();
      let unreported = built.filter((cell, i) => cell !== map.layer(0).cells[i]).length;
      const disconnect = map.tileChanged.connect(() => unreported--);
      map.reset();
      disconnect();
      assert.deepEqual([[...map.layer(0).cells], unreported], [built, 0]);
      assertSamePicture(view(), before);
    },
    20,
  );
});

test('a mistake throws', async () => {
  const { map } = await small();
  assert.throws(() => assets.tilemap('map.tmx'), /Did you mean 'map.tmj'/);
  assert.throws(() => map.layer('Grund'), /Did you mean 'Ground'/);
  assert.throws(() => map.layer(1), /no tile layer 1/);
  assert.throws(() => map.object('hero'), /no object 'hero'/);
  assert.throws(() => map.gid('ruler', 32), /has no tile 32/);
  assert.throws(() => map.getTile(0, 0.5, 0), /whole numbers/);
  assert.throws(() => map.setTile(0, 3, 0, 1), /3, 0 is not a cell/);
  for (const gid of [33, -1, 1.5, undefined]) assert.throws(() => map.setTile(0, 0, 0, gid), /has no tile/);
  assert.throws(() => map.setTile(0, 0, 0, 1, 8), /TileFlip/);
});
