import assert from 'node:assert/strict';
import { deflateSync, gzipSync } from 'node:zlib';
import { assets, TileFlip } from '../../../../cartridge-sdk/index.ts';
import { buildCart } from '../../../../cartridge-sdk/tools/bundler/build-cart.ts';
import { describeCart } from '../../../../cartridge-sdk/tools/inspect.ts';
import { test } from '../../../support/test.ts';
import {
  colorOf,
  FLIP_DIAGONAL,
  FLIP_X,
  FLIP_Y,
  layer,
  loadMap,
  property,
  TILES_PNG,
  TILESET,
  TILESET_XML,
  tmj,
  tmx,
  zstdFrame,
} from '../../../support/tiles-maps.ts';
import { BLACK, load, pixel, png, ruler, writeProject } from '../../../support/tiles-project.ts';

const GIDS = [1, 0, 10 + FLIP_X, 32 + FLIP_Y + FLIP_DIAGONAL];
const BYTES = Buffer.from(Uint32Array.from(GIDS).buffer);
const PACKED = { '': BYTES, zlib: deflateSync(BYTES), gzip: gzipSync(BYTES), zstd: zstdFrame(BYTES) };

test('every encoding gives the same cells, in both formats', async () => {
  const xmlData = [
    `<data encoding="csv">\r\n${GIDS.slice(0, 2)},\r\n${GIDS.slice(2)}\r\n</data>`,
    `<data>${GIDS.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('\n')}</data>`,
  ];
  const jsonLayers = [layer(GIDS)];
  for (const [compression, bytes] of Object.entries(PACKED)) {
    xmlData.push(`<data encoding="base64" compression="${compression}">\n  ${bytes.toString('base64')}\n </data>`);
    jsonLayers.push(layer(bytes.toString('base64'), { encoding: 'base64', compression }));
  }
  const xmlLayers = xmlData.map((data) => `<layer width="2" height="2">${data}</layer>`).join('');
  await load({ ...tmx(TILESET_XML + xmlLayers), 'assets/map.json': tmj({ layers: jsonLayers })['assets/map.tmj'] });
  const layers = [...assets.tilemap('map.tmx').layers, ...assets.tilemap('map.json').layers];
  assert.equal(layers.length, 11);
  for (const each of layers) {
    const cells = [0, 1, 2, 3].map((i) => [each.getTile(i % 2, i >> 1), each.getFlips(i % 2, i >> 1)]);
    assert.deepEqual(cells, [
      [1, 0],
      [0, 0],
      [10, TileFlip.X],
      [32, TileFlip.Y | TileFlip.Diagonal],
    ]);
  }
});

test('several tilesets: margin and spacing, a colour key, a collection with gaps and part of an image', async () => {
  const { view, map } = await loadMap(
    tmx(
      `<tileset firstgid="1" source="sets/spaced.tsx"/><tileset firstgid="20" source="sets/things.tsj"/>
       <layer><data encoding="csv">4,1,25,20</data></layer>`,
      {
        'assets/sets/spaced.tsx': `<tileset name="spaced" tilewidth="8" tileheight="8" margin="2" spacing="3">
          <image source="small.png" trans="0202ff"/></tileset>`,
        'assets/sets/small.png': ruler(23, 23),
        'assets/sets/things.tsj': {
          name: 'things',
          tiles: [
            { id: 0, image: 'one thing.png' },
            { id: 5, image: '../tiles.png', x: 30, y: 20, width: 8, height: 8 },
          ],
        },
        'assets/sets/one thing.png': ruler(8, 8, 77),
      },
    ),
  );
  const picture = view();
  assert.deepEqual(pixel(picture, 0, 0), [13, 13, 255]);
  assert.deepEqual([pixel(picture, 8, 0), pixel(picture, 9, 0)], [BLACK, [3, 2, 255]]);
  assert.deepEqual(pixel(picture, 1, 9), [31, 21, 255]);
  assert.deepEqual(pixel(picture, 9, 9), [1, 1, 77]);
  assert.deepEqual([map.gid('things', 5), map.tile(22), map.tile(5)], [25, null, null]);
});

test('an infinite map keeps Tiled’s coordinates, negative ones too', async () => {
  const chunk = (x, y, csv) => `<chunk x="${x}" y="${y}" width="2" height="2">${csv}</chunk>`;
  const layers = [chunk(-4, -2, '1,2,3,4'), chunk(2, 0, '5,6,7,8')].map(
    (inner) => `<layer width="9" height="9"><data encoding="csv">${inner}</data></layer>`,
  );
  const { map, view } = await loadMap(tmx(TILESET_XML + layers.join(''), {}, 'width="9" height="9" infinite="1"'));
  assert.deepEqual([map.firstColumn, map.firstRow, map.columns, map.rows, map.left, map.top], [-4, -2, 8, 4, -32, -16]);
  assert.deepEqual([map.getTile(0, -3, -1), map.getTile(1, 3, 0), map.getTile(0, -5, 0)], [4, 6, 0]);
  assert.deepEqual(pixel(view(-32, -16), 9, 10), colorOf(4, 1, 2));
  assert.deepEqual(pixel(view(), 24, 0), colorOf(6));
});

test('groups fold into their layers', async () => {
  const look = { opacity: 0.5, offsetx: 3, offsety: -1, parallaxx: 0.5 };
  const inner = layer([1, 1, 1, 1], { ...look, tintcolor: '#ff8000', properties: [property('depth', 'int', 2)] });
  const properties = [property('above', 'bool', true), property('depth', 'int', 1)];
  const group = {
    type: 'group',
    name: 'Roofs',
    ...look,
    tintcolor: '#8080ffff',
    visible: false,
    properties,
    layers: [inner],
  };
  const { map } = await loadMap(tmj({ layers: [layer([0, 0, 0, 0]), group] }));
  const { index, opacity, offsetX, offsetY, parallaxX, parallaxY, visible, above, tint } = map.layer('Roofs/Ground');
  assert.deepEqual(
    [index, opacity, offsetX, offsetY, parallaxX, parallaxY, visible, above],
    [1, 0.25, 6, -2, 0.25, 1, false, true],
  );
  assert.equal(tint.packed, 0x80800080);
  assert.deepEqual(map.layer(1).properties, { above: true, depth: 2 });
  assert.equal(map.layer('Ground').index, 0);
});

test('properties have the same types from XML, JSON and the JSON of Tiled 1.0', async () => {
  const xml = `<properties>
    <property name="count" type="int" value="3"/><property name="zip" value="007"/>
    <property name="on" type="bool" value="false"/><property name="glow" type="color" value="#80ff0000"/>
    <property name="next" type="file" value="..\\assets\\TILES.png"/><property name="door" type="object" value="7"/>
    <property name="sign">a &amp; b&#10;c\nd</property>
    <property name="loot" type="class" propertytype="Loot"><properties><property name="odds" type="float" value="0.5"/></properties></property>
    <property name="steps" type="list"><item type="int" value="1"/><item value="two"/></property>
  </properties>`;
  const properties = [
    property('count', 'int', 3),
    property('zip', 'string', '007'),
    property('on', 'bool', false),
    property('glow', 'color', '#80ff0000'),
    property('next', 'file', 'tiles.png'),
    property('door', 'object', 7),
    property('sign', 'string', 'a & b\nc\nd'),
    property('loot', 'class', { odds: 0.5 }),
    property('steps', 'list', [
      { type: 'int', value: 1 },
      { type: 'string', value: 'two' },
    ]),
  ];
  const old = {
    ...tmj({})['assets/map.tmj'],
    properties: Object.fromEntries(properties.map(({ name, value }) => [name, value])),
    propertytypes: Object.fromEntries(properties.map(({ name, type }) => [name, type])),
    tilesets: [{ ...TILESET, tiles: { 2: { type: 'Wall' } }, tileproperties: { 3: { solid: true } } }],
  };
  await load({ ...tmx(xml), ...tmj({ properties }), 'assets/old.json': old });
  for (const name of ['map.tmx', 'map.tmj', 'old.json']) {
    assert.deepEqual(assets.tilemap(name).properties, {
      count: 3,
      zip: '007',
      on: false,
      glow: '#ff000080',
      next: 'tiles.png',
      door: 7,
      sign: 'a & b\nc\nd',
      loot: { odds: 0.5 },
      steps: [1, 'two'],
    });
  }
  const map = assets.tilemap('old.json');
  assert.deepEqual([map.tile(3).className, map.tile(4).properties], ['Wall', { solid: true }]);
});

test('objects have their shapes, in map pixels', async () => {
  const { map } = await loadMap(
    tmx(`${TILESET_XML}<objectgroup name="Things" offsetx="100">
      <object id="1" name="gate" class="Door" x="1" y="2" width="3" height="4" rotation="90" visible="0"/>
      <object id="2" type="Pond" width="5" height="6"><ellipse/></object>
      <object id="3" x="7.5"><point/></object>
      <object id="4"><polygon points="0,0 4,0 2,-3.5"/></object>
      <object id="5"><polyline points="0,0 1,1"/></object>
      <object id="6"><text wrap="1" pixelsize="9">Hello</text></object>
      <object id="7" gid="${2 + FLIP_X}" x="10" y="30" width="16" height="24"/>
      <object id="8" gid="2" x="10" y="30" rotation="90"/>
    </objectgroup>`),
  );
  assert.deepEqual(
    map.objects.map(({ shape }) => shape),
    ['rectangle', 'ellipse', 'point', 'polygon', 'polyline', 'text', 'tile', 'tile'],
  );
  const { className, x, y, width, height, rotation, visible, layer: owner } = map.object('gate');
  assert.deepEqual([className, x, y, width, height, rotation, visible], ['Door', 101, 2, 3, 4, Math.PI / 2, false]);
  assert.equal(owner, map.objectLayer('Things'));
  assert.equal(map.object(2).className, 'Pond');
  assert.deepEqual(map.object(4).points.at(-1), { x: 2, y: -3.5 });
  assert.deepEqual(map.object(6).text, { text: 'Hello', wrap: true, pixelsize: 9 });
  const [flipped, turned] = map.objects.slice(6);
  assert.deepEqual([flipped.x, flipped.y, flipped.gid, flipped.flips], [110, 6, 2, TileFlip.X]);
  assert.equal(flipped.image, map.tile(2).image);
  assert.deepEqual([turned.x, turned.y, turned.width], [118, 30, 8]);
});

test('an object takes from its template and its tile what it does not say itself', async () => {
  const objects = [
    { id: 1, template: '../parts/coin.tx', x: 20, y: 20, properties: [property('worth', 'int', 9)] },
    { id: 2, template: '../parts/coin.tx', name: 'Big', type: 'Prize', gid: 3, width: 16, x: 0, y: 8 },
    { id: 3, template: '../parts/zone.tj', x: 5, y: 5 },
  ];
  const { map } = await loadMap(
    tmj(
      { layers: [{ type: 'objectgroup', objects }] },
      {
        'parts/coin.tx': `<template><tileset firstgid="1" source="coins.tsx"/><object name="Coin" gid="2" width="8" height="8">
          <properties><property name="worth" type="int" value="1"/><property name="spins" value="yes"/></properties></object></template>`,
        'parts/coins.tsx': `<tileset name="coins" tilewidth="8" tileheight="8" objectalignment="center"><image source="coins.png"/>
          <tile id="1" type="Pickup"><properties><property name="spins" value="no"/><property name="metal" value="gold"/></properties>
          <objectgroup><object id="1" x="1" y="2" width="6" height="5"><ellipse/></object></objectgroup></tile></tileset>`,
        'parts/coins.png': ruler(16, 8),
        'parts/zone.tj': {
          type: 'template',
          object: {
            polygon: [
              { x: 0, y: 0 },
              { x: 1, y: 2 },
            ],
            class: 'Zone',
          },
        },
      },
    ),
  );
  const [coin, big, zone] = map.objects;
  assert.deepEqual(
    [coin.name, coin.className, coin.x, coin.y, coin.gid],
    ['Coin', 'Pickup', 16, 16, map.gid('coins', 1)],
  );
  assert.deepEqual(coin.properties, { worth: 9, spins: 'yes', metal: 'gold' });
  assert.deepEqual(
    coin.tile.shapes.map(({ shape, x, height }) => [shape, x, height]),
    [['ellipse', 1, 5]],
  );
  assert.deepEqual(
    [big.name, big.className, big.tile.tileset.name, big.width, big.height],
    ['Big', 'Prize', 'ruler', 16, 8],
  );
  assert.deepEqual([zone.shape, zone.className, zone.points.length], ['polygon', 'Zone', 2]);
});

test('files may lie outside assets/, whatever their letter case and slashes, and builds are the same anywhere', async () => {
  const files = {
    'assets/levels/map.tmj': tmj({
      tilesets: [{ firstgid: 1, source: '..\\..\\ART\\Set.TSX' }],
      layers: [layer([1, 2, 3, 4])],
      properties: [property('music', 'file', 'C:/Users/ada/song.ogg')],
    })['assets/map.tmj'],
    'art/set.tsx': '<tileset name="s" tilewidth="8" tileheight="8"><image source=".\\Tiles.PNG"/></tileset>',
    'art/tiles.png': TILES_PNG,
  };
  const { bytes, cart, warnings } = await load(files);
  assert.equal(assets.tilemap('levels/map.tmj').getTile(0, 1, 1), 4);
  assert.deepEqual((await buildCart(writeProject(files))).bytes, bytes);
  assert.doesNotMatch(cart.assets, /Users|rgame-tiles/);
  assert.match(warnings.join(), /property 'music' names a file outside/);
  assert.match(describeCart(cart, bytes.length), /tile layers +1 of \d+\n +tile cells +4 of 67108864/);
});

test('a tileset may be larger than a video page, and have more tiles than 16 bits can flip', async () => {
  const image = png(2112, 160, (x, y) => [x & 255, y, x >> 8]);
  const last = (2112 / 4) * (160 / 4);
  const tilesets = [{ ...TILESET, tilewidth: 4, tileheight: 4 }];
  const { view, map } = await loadMap(
    tmj(
      { tilewidth: 4, tileheight: 4, tilesets, layers: [layer([last + FLIP_X, 0, 0, 0])] },
      { 'assets/tiles.png': image },
    ),
  );
  assert.deepEqual(pixel(view(), 0, 0), [2111 & 255, 156, 8]);
  map.setTile(0, 1, 1, last - 1);
  assert.deepEqual(pixel(view(), 4, 4), [2104 & 255, 156, 8]);
});

test('a tileset in assets/ shares its video memory with the image', async () => {
  await load(tmj({ layers: [layer([1, 2, 3, 4])] }));
  assert.deepEqual(assets.tilemap('map.tmj').tile(10).image, assets.image('tiles.png').sub(8, 8, 8, 8));
});

test('tiles that nothing uses are left out, with a warning, when video memory runs short', async () => {
  // Each of these takes a page to itself.
  const tiles = Array.from({ length: 9 }, (_, id) => ({ id, image: '../big.png', x: id, width: 1025, height: 1025 }));
  const { map, warnings } = await loadMap(
    tmj(
      { tilesets: [{ firstgid: 1, name: 'big', tiles }], layers: [layer([9, 0, 0, 0])] },
      { 'big.png': png(1040, 1025, (x) => [x & 255, 0, 0]) },
    ),
  );
  assert.match(warnings.join(), /big\.png: 4 tiles that no map uses are left out/);
  map.setTile(0, 1, 0, 1);
  assert.throws(() => map.setTile(0, 1, 0, 8), /tile 8 was left out/);
});

test('a cart with no maps has no tile files or keys', async () => {
  const { cart } = await load({ 'assets/notes.json': { layers: 'of an onion' } });
  assert.deepEqual(
    [...Object.keys(cart.manifest), ...cart.files.keys()].filter((name) => /^(?:layer|tile)/.test(name)),
    [],
  );
});
