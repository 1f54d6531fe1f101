import assert from 'node:assert/strict';
import {
  CharacterBody,
  Controls as C,
  Node2D,
  PlayerController,
  solidGridOf,
  TileFlip,
  WanderController,
} from '../../../../cartridge-sdk/index.ts';
import { near } from '../../../support/near.ts';
import { test } from '../../../support/test.ts';
import { FEET, flag, GIDS, layerOf, level, shapes, TILESETS } from './level.ts';

const MARKS = {
  open: '.',
  solid: '#',
  platform: '-',
  'half-bottom-right': '◢',
  'half-bottom-left': '◣',
  'half-top-right': '◥',
  'half-top-left': '◤',
};
const drawing = ({ grid }) =>
  Array.from({ length: grid.height }, (_, row) =>
    Array.from({ length: grid.width }, (_, col) => MARKS[grid.kindAt(col, row)]).join(''),
  );

test('solidGridOf answers the walls as they are now, and does not listen to the map', async () => {
  const { map } = await level(['#-/g']);
  const grid = solidGridOf(map, { solid: (tile) => tile.gid === GIDS.g || undefined });
  map.setTile(0, 0, 0, 0);
  assert.deepEqual([drawing({ grid }), drawing({ grid: solidGridOf(map) })], [['#-◢#'], ['.-◢.']]);
  assert.throws(() => solidGridOf('map.tmj'), /solidGridOf needs a map/);
});

test("solidity comes from tiles' properties and shapes, and from layers' properties", async () => {
  const layers = [
    layerOf(['.....g..'], { properties: flag('solid'), visible: false }),
    layerOf(['......#.'], { properties: flag('solid', false) }),
    layerOf(['.......#'], { parallaxx: 0.5 }),
  ];
  const { world } = await level(['#-o/g...'], { layers });
  assert.deepEqual(
    [drawing(world), world.isSolidAt(15.9, 0), world.isSolidAt(16, 0), world.isSolidAt(-1, 0)],
    [['#-#◢.#..'], true, false, false],
  );
});

test('the shapes of a tile that is fitted to its cell lie where it is drawn', async () => {
  // Drawn 8 wide in the middle of its cell, the tile has this shape from 13 to 21 pixels: mostly over the next cell.
  const tiles = [{ id: 0, objectgroup: shapes({ x: 9, width: 8, height: 16 }) }];
  const fitted = { ...TILESETS[0], tilewidth: 8, columns: 10, tilecount: 10, tiles };
  const tilesets = [{ ...fitted, tilerendersize: 'grid', fillmode: 'preserve-aspect-fit' }];
  assert.deepEqual(drawing((await level(['#..'], { tilesets })).world), ['.#.']);
});

test("the cart's own rule comes first", async () => {
  const { world } = await level(['#-og'], { solid: ({ id }) => [false, undefined, 'platform', undefined, true][id] });
  assert.deepEqual(drawing(world), ['.--#']);
});

test('the grid follows setTile, flips and large tiles included, and catches up after time out of the tree', async () => {
  const { world, map, game } = await level(['.....', '.....', 'T..#.']);
  assert.deepEqual(drawing(world), ['.....', '..#..', '..##.']);
  map.setTile(0, 0, 2, GIDS.T, TileFlip.X);
  [0, TileFlip.X, TileFlip.Y, TileFlip.X | TileFlip.Y | TileFlip.Diagonal].forEach((flips, i) =>
    map.setTile(0, i + 1, 0, GIDS['/'], flips),
  );
  assert.deepEqual(drawing(world), ['.◢◣◥◤', '#....', '#..#.']);
  const { revision } = world.grid;
  map.setTile(0, 2, 1, GIDS.g);
  assert.equal(world.grid.revision, revision);
  game.root.removeComponent(world);
  map.reset();
  assert.equal(map.tileChanged.hasListeners, false);
  assert.deepEqual(drawing(game.root.addComponent(world)), ['.....', '..#..', '..##.']);
});

test("a character slides along a wall of many tiles without snagging, and stops at the map's edge", async () => {
  const { add, tick, key } = await level(['##########', '..........', '..........']);
  const body = new CharacterBody(FEET, { speed: 61.7 });
  const node = add(0.1, 17.3, new PlayerController(), body);
  key(C.KEY_UP);
  key(C.KEY_RIGHT);
  tick(120);
  near([node.x, node.y], [0.1 + 2 * 61.7 * Math.SQRT1_2, 16]);
  assert.deepEqual([body.isBlockedX, body.isBlockedY, body.facing], [false, true, 'right']);
  tick(120);
  near(node.x, 150);
  assert.deepEqual([body.isBlockedX, body.isMoving], [true, false]);
});

test('a body never tunnels, also below a parent that is not at the origin', async () => {
  const { game } = await level(['.....#....']);
  const node = game.root.addChild(new Node2D({ x: 20 })).addChild(new Node2D());
  node.addComponent(new CharacterBody(FEET)).move(1e6, 0);
  near([node.x, node.worldX], [50, 70]);
});

test('a wanderer gets about, keeps near home and out of walls, and stops when told', async () => {
  const { add, tick, world } = await level([
    '.........',
    '...#.....',
    '.........',
    '.....#...',
    '.........',
    '.........',
  ]);
  const wander = new WanderController({ radius: 30, rest: 0.1 });
  const node = add(67, 40, wander, new CharacterBody(FEET));
  const visited = new Set();
  for (let i = 0; i < 6000; i++) {
    tick();
    visited.add(`${node.x >> 4},${node.y >> 4}`);
    assert.ok(Math.hypot(node.x - 67, node.y - 40) < 36 && !world.isSolidAt(node.x + 5, node.y + 5));
  }
  wander.enabled = false;
  const { x, y } = node;
  tick(200);
  assert.deepEqual([node.x, node.y, visited.size > 8], [x, y, true]);
});

test('tileAt answers the tile under a point', async () => {
  const { map } = await level(['.-', '#.']);
  const gids = [map.tileAt('main', 16, 15.9), map.tileAt(0, 15.9, 16), map.tileAt(0, 0, 0), map.tileAt(0, -0.1, 16)];
  assert.deepEqual(gids, [map.tile(GIDS['-']), map.tile(GIDS['#']), null, null]);
  map.setTile(0, 0, 0, GIDS['/'], TileFlip.X);
  assert.deepEqual(
    [map.tileAt(0, 0, 0), map.tileAt(0, 32, 0), map.tileAt(0, 0, 32)],
    [map.tile(GIDS['/']), null, null],
  );
  assert.throws(() => map.tileAt(0, NaN, 0), /NaN/);
  assert.throws(() => map.tileAt('mian', -1, 0), /no tile layer 'mian'/);
});
