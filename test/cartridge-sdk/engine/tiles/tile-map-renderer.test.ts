import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Color, TileFlip, TileMapRenderer } from '../../../../cartridge-sdk/index.ts';
import { forAll } from '../../../support/property.ts';
import { test } from '../../../support/test.ts';
import {
  colorOf,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  layer,
  loadMap,
  property,
  TILESET,
  tmj,
} from '../../../support/tiles-maps.ts';
import { assertSamePicture, BLACK, pixel, ruler } from '../../../support/tiles-project.ts';

/** From gid 33 on: the same image as tiles of 16 × 16. */
const LARGE = { ...TILESET, firstgid: 33, name: 'large', tilewidth: 16, tileheight: 16 };
const filled = (width, height, more = {}) =>
  tmj({
    width,
    height,
    tilesets: [TILESET, LARGE],
    layers: [layer(Array.from({ length: width * height }, (_, i) => 1 + (i % 31)))],
    ...more,
  });

test('all eight flips, of a tile that fills its cell and of one that does not', async () => {
  const flags = [0, FLIP_X, FLIP_Y, FLIP_X + FLIP_Y].flatMap((flag) => [flag, flag + FLIP_DIAGONAL]);
  const spread = (gid) => flags.flatMap((flag) => [gid + flag, 0]);
  const empty = Array(16).fill(0);
  const layers = [layer([...spread(1), ...empty, ...empty]), layer([...empty, ...empty, ...spread(33)])];
  const picture = (await loadMap(tmj({ width: 16, height: 3, tilesets: [TILESET, LARGE], layers }))).view();
  for (const [top, last] of [
    [0, 7],
    [8, 15],
  ]) {
    const shown = flags.map((_, i) => pixel(picture, i * 16 + 1, top + 2).slice(0, 2));
    assert.deepEqual(shown, [
      [1, 2],
      [2, 1],
      [last - 1, 2],
      [2, last - 1],
      [1, last - 2],
      [last - 2, 1],
      [last - 1, last - 2],
      [last - 2, last - 1],
    ]);
  }
});

test('a layer is one primitive, until a tile overhangs, and again when none does', async () => {
  const { map, tiles, frame } = await loadMap(filled(200, 100));
  const primitives = () => frame((r) => tiles.draw(r, 400, 400, 80, 40, 0)).primitives;
  assert.equal(primitives(), 1);
  map.setTile(0, 0, 0, 33);
  assert.equal(primitives(), 10 * 6);
  map.reset();
  assert.equal(primitives(), 1);
  assert.equal(frame((r) => tiles.draw(r, 1600, 0, 640, 360, 0)).primitives, 0);
});

test('a wrapped map looks like its copies laid side by side, wherever the camera is', async () => {
  const { map, tiles, picture } = await loadMap(filled(30, 20));
  const wrapped = new TileMapRenderer(map, { wrap: true });
  const { pixelWidth, pixelHeight } = map;
  for (const gid of [1, 33]) {
    // The large tile hangs over the map's top and right edges.
    map.setTile(0, 29, 0, gid);
    for (const [x, y] of [
      [0, 0],
      [4, -3],
      [-77.5, 45],
    ]) {
      const copies = picture((r) => {
        for (let down = -1; down <= 3; down++)
          for (let across = -2; across <= 3; across++)
            tiles.draw(r, x - across * pixelWidth, y - down * pixelHeight, 640, 360);
      });
      assertSamePicture(
        picture((r) => wrapped.draw(r, x + 9 * pixelWidth, y - 5 * pixelHeight, 640, 360)),
        copies,
      );
    }
  }
  assert.throws(() => new TileMapRenderer(map, { warp: true }), /warp/);
});

test('it scrolls as sprites do, whichever way its cells are drawn', async () => {
  const { map, tiles, picture } = await loadMap(filled(12, 9));
  const position = fc.integer({ min: -200, max: 200 }).map((eighths) => eighths / 8);
  forAll(
    [position, position, position, fc.constantFrom(1, 1, 2, 3), fc.boolean()],
    (x, y, shift, scale, overhangs) => {
      map.setTile(0, 11, 8, overhangs ? 33 : 0);
      const through = (draw) =>
        picture((r) => {
          r.translate(shift, 0);
          r.scale(scale);
          r.clip(0, 0, 60, 40);
          draw(r);
        });
      const sprites = through((r) => {
        for (let i = 0; i < 107; i++)
          r.imageAt(map.tile(1 + (i % 31)).image, (i % 12) * 8 - x, Math.floor(i / 12) * 8 - y);
        if (overhangs) r.imageAt(map.tile(33).image, 88 - x, 56 - y);
      });
      assertSamePicture(
        through((r) => tiles.draw(r, x, y, 60, 40, 0)),
        sprites,
      );
    },
    60,
  );
});

test('no seam opens at any zoom', async () => {
  const { map, tiles, picture } = await loadMap(filled(100, 3));
  const check = (zoom, column, nudge, overhangs) => {
    map.setTile(0, 99, 2, overhangs ? 33 : 1);
    // Puts the edge between two tiles within rounding of where a pixel is sampled.
    const edge = (column * 8 * zoom) / 1000;
    const drawn = picture((r) => {
      r.translate(Math.floor(edge) - edge - 0.5 + 1 / 256 + nudge * 1e-6, 0);
      r.scale(zoom / 1000);
      tiles.draw(r, 0, 0, 800, 24, 0);
    });
    for (let x = 0; x < 640; x++) assert.equal(pixel(drawn, x, 4)[2], 255, `at ${x}`);
  };
  // Here 32-bit floats would end one tile just before the next begins.
  check(1326, 3, 1, true);
  const between = (min, max) => fc.integer({ min, max });
  forAll([between(1000, 3000), between(2, 20), between(-4, 4), fc.boolean()], check);
});

test('large tiles stand on their cells, overlap in the render order, and reach into the view', async () => {
  const tilesets = [TILESET, { ...LARGE, tileoffset: { x: 1, y: 2 } }];
  const layers = [layer([0, 0, 0, 0, 33, 34, 35, 36])];
  const winners = { 'right-down': [48, 0], 'left-down': [40, 0], 'right-up': [16, 8], 'left-up': [8, 8] };
  for (const [renderorder, texel] of Object.entries(winners)) {
    const { view, picture, tiles } = await loadMap(tmj({ height: 4, renderorder, tilesets, layers }));
    assert.deepEqual(pixel(view(), 9, 18), [...texel, 255], renderorder);
    assert.deepEqual(
      pixel(
        picture((r) => tiles.draw(r, 20, 10, 2, 2, 0)),
        0,
        0,
      ),
      [27, 0, 255],
    );
  }
});

test('a grid that is not square turns its tiles as Tiled does', async () => {
  const tilesets = [{ ...TILESET, tileheight: 4 }];
  const { map, view } = await loadMap(tmj({ tileheight: 4, tilesets, layers: [layer([0, 0, 1, 0])] }));
  assert.deepEqual(pixel(view(), 7, 5), [7, 1, 255]);
  map.setTile(0, 0, 1, 1, TileFlip.Diagonal);
  assert.deepEqual([pixel(view(), 3, 6), pixel(view(), 7, 5)], [[6, 3, 255], BLACK]);
});

test('tiles may be scaled to the grid', async () => {
  const wide = { ...TILESET, tilewidth: 4, tileheight: 2, tilerendersize: 'grid' };
  const tilesets = [wide, { ...wide, firstgid: 300, fillmode: 'preserve-aspect-fit' }];
  const picture = (await loadMap(tmj({ tilesets, layers: [layer([1, 300, 0, 0])] }))).view();
  assert.deepEqual(
    [
      [7, 7],
      [15, 1],
      [15, 2],
      [15, 5],
      [15, 6],
    ].map((at) => pixel(picture, ...at)),
    [[3, 1, 255], BLACK, [3, 0, 255], [3, 1, 255], BLACK],
  );
});

test('`elapsed` picks the frames of animated tiles', async () => {
  const animation = [
    [4, 100],
    [7, 0],
    [5, 200],
    [6, 50],
  ].map(([tileid, duration]) => ({ tileid, duration }));
  const tilesets = [{ ...TILESET, tiles: [{ id: 0, animation }] }, LARGE];
  const { map, view } = await loadMap(tmj({ width: 4, height: 1, tilesets, layers: [layer([1, 0, 0, 0])] }));
  const sixTicks = Array(6)
    .fill(1 / 60)
    .reduce((sum, tick) => sum + tick);
  for (const neighbour of [0, 33]) {
    map.setTile(0, 2, 0, neighbour);
    const shown = [0, 0.099, sixTicks, 0.3, 0.35, 3500.15, -1, NaN].map((elapsed) => pixel(view(0, 0, elapsed), 0, 0));
    assert.deepEqual(
      shown,
      [5, 5, 6, 7, 5, 6, 5, 5].map((gid) => colorOf(gid)),
    );
  }
});

test('actors stand between the two bands', async () => {
  const roof = layer([0, 2, 0, 0], { properties: [property('above', 'bool', true)] });
  const { tiles, picture } = await loadMap(
    tmj({ layers: [roof, layer([1, 1, 1, 1]), layer([3, 3, 3, 3], { visible: false })] }),
  );
  const drawn = picture((r) => {
    tiles.drawOverlay(r, 0, 0, 640, 360, 20, 0);
    r.rect(0, 0, 16, 8, Color.RED, 10);
    tiles.draw(r, 0, 0, 640, 360, 0);
  });
  assert.deepEqual([pixel(drawn, 0, 0), pixel(drawn, 8, 0), pixel(drawn, 0, 8)], [[255, 0, 0], colorOf(2), colorOf(1)]);
});

test('opacity, tint and additive blending', async () => {
  const layers = [layer([32, 0, 0, 0], { opacity: 0.5, tintcolor: '#ff00ff' }), layer([32, 0, 0, 0], { mode: 'add' })];
  const { tiles, picture } = await loadMap(tmj({ layers }));
  const drawn = picture((r) => {
    tiles.draw(r, 0, 0, 640, 360, 0);
    r.rect(1, 0, 1, 1, Color.GREEN);
  });
  assert.deepEqual(
    [pixel(drawn, 0, 0), pixel(drawn, 1, 0)],
    [
      [28 + 56, 24, 255],
      [0, 255, 0],
    ],
  );
});

test('parallax moves a layer by how far the middle of the view is from the origin', async () => {
  const layers = [layer([1, 0, 0, 0], { parallaxx: 0.5, parallaxy: 0, offsetx: 50, offsety: 7 })];
  const { view } = await loadMap(tmj({ parallaxoriginx: 320, parallaxoriginy: 180, layers }));
  assert.deepEqual([pixel(view(), 50, 7), pixel(view(40, 999), 30, 7)], [colorOf(1), colorOf(1)]);
});

test('an image layer repeats, and may be larger than a video page', async () => {
  const layers = [
    { type: 'imagelayer', image: 'wide.png', offsety: 20 },
    { type: 'imagelayer', image: 'dot.png', repeatx: true, offsetx: 1 },
    { type: 'imagelayer', image: '' },
  ];
  const { view } = await loadMap(
    tmj({ layers }, { 'assets/wide.png': ruler(2100, 4), 'assets/dot.png': ruler(3, 2, 9) }),
  );
  const picture = view(2000, 0);
  assert.deepEqual([pixel(picture, 99, 23), pixel(picture, 100, 23)], [[2099 & 255, 3, 255], BLACK]);
  assert.deepEqual([pixel(picture, 639, 1), pixel(picture, 0, 2)], [[2638 % 3, 1, 9], BLACK]);
  assert.deepEqual(pixel(view(-1, 0), 0, 0), [1, 0, 9]);
});
