import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  assets,
  CharacterBody,
  CollisionBox,
  Color,
  Controls as C,
  Game,
  Navigator,
  Node2D,
  Platform,
  PlatformerBody,
  PlayerController,
  solidGridOf,
  spawnObjects,
  TileFlip,
  TileMapNode,
  TileWorld,
  Velocity,
  WanderController,
  WorldView,
} from '../../../cartridge-sdk/index.ts';
import { InputLatch } from '../../../console/machine/input-latch.ts';
import { dice } from '../../support/display-lists.ts';
import { near } from '../../support/near.ts';
import { forAll } from '../../support/property.ts';
import { test } from '../../support/test.ts';
import { load, pixel, png } from '../../support/tiles-project.ts';

const flag = (name, value = true) => [{ name, type: typeof value === 'string' ? 'string' : 'bool', value }];
const shapes = (...objects) => ({
  type: 'objectgroup',
  objects: objects.map((object, i) => ({ id: i + 1, x: 0, y: 0, ...object })),
});
const GIDS = { '.': 0, '#': 1, '-': 2, o: 3, '/': 4, g: 5, T: 6 };
const TILESETS = [
  {
    firstgid: 1,
    name: 'tiles',
    image: 'tiles.png',
    imagewidth: 80,
    imageheight: 16,
    tilewidth: 16,
    tileheight: 16,
    columns: 5,
    tilecount: 5,
    tiles: [
      { id: 0, properties: flag('solid') },
      { id: 1, properties: flag('platform', 'true') },
      { id: 2, objectgroup: shapes({ x: 7, y: 13, width: 2, height: 2, ellipse: true }) },
      {
        id: 3,
        objectgroup: shapes({
          polygon: [
            { x: 16, y: 0 },
            { x: 16, y: 16 },
            { x: 0, y: 15.5 },
          ],
        }),
      },
    ],
  },
  {
    firstgid: 6,
    name: 'trees',
    image: 'tree.png',
    imagewidth: 48,
    imageheight: 48,
    tilewidth: 48,
    tileheight: 48,
    columns: 1,
    tilecount: 1,
    tiles: [{ id: 0, objectgroup: shapes({ x: 30, y: 18, width: 18, height: 30 }) }],
  },
];

const layerOf = (rows, extra = {}) => ({
  type: 'tilelayer',
  name: 'main',
  width: rows[0].length,
  height: rows.length,
  data: [...rows.join('')].map((mark) => GIDS[mark]),
  ...extra,
});

async function level(rows, { layers = [], solid = undefined, tilesets = TILESETS } = {}) {
  const tiled = {
    type: 'map',
    orientation: 'orthogonal',
    width: rows[0].length,
    height: rows.length,
    tilewidth: 16,
    tileheight: 16,
    tilesets,
    layers: [layerOf(rows), ...layers],
  };
  const loaded = await load({
    'assets/map.tmj': tiled,
    'assets/tiles.png': png(80, 16, (x) => [(x >> 4) * 50, 200, 0]),
    'assets/tree.png': png(48, 48, () => [0, 0, 200]),
  });
  const map = assets.tilemap('map.tmj');
  const game = new Game({ root: () => new Node2D() });
  const world = game.root.addComponent(new TileWorld(map, { solid }));
  const input = new InputLatch();
  const tick = (count = 1) => {
    for (let i = 0; i < count; i++) game.tick(loaded.port.input.set(input.take()));
  };
  const add = (x, y, ...components) => {
    const node = new Node2D({ x, y });
    for (const component of components) node.addComponent(component);
    return game.root.addChild(node);
  };
  return { ...loaded, game, map, world, tick, add, key: (id, isDown = true) => input.setButton(0, id, isDown) };
}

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
const FEET = new CollisionBox({ width: 10, height: 10 });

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

async function platformer(x = 3, y = 86) {
  const scene = await level([
    '........',
    '........',
    '........',
    '........',
    '--......',
    '........',
    '####....',
    '........',
  ]);
  const body = new PlatformerBody(FEET, { jumpHeight: 40 });
  const node = scene.add(x, y, new PlayerController(), body);
  const jumps = [];
  body.onJump.connect(() => jumps.push(node.y));
  const highestIn = (ticks) => Math.min(...Array.from({ length: ticks }, () => [scene.tick(), node.y][1]));
  return { ...scene, body, node, jumps, highestIn };
}

test('a jump is as high as it says, passes up through a platform, lands on it, and drops back through', async () => {
  const { tick, key, body, node, highestIn, jumps } = await platformer();
  tick(2);
  key(C.KEY_SPACE);
  near(highestIn(60), 86 - 40, 0.1);
  assert.deepEqual([node.y, body.isOnFloor, jumps.length], [54, true, 1]);
  for (const expectedJumps of [1, 2]) {
    key(C.KEY_SPACE, false);
    key(C.KEY_DOWN);
    key(C.KEY_SPACE);
    tick(expectedJumps === 1 ? 40 : 3);
    // On solid ground the same keys jump.
    assert.equal(jumps.length, expectedJumps);
  }
  near(jumps[1], 86);
});

test('a tap is a short hop', async () => {
  const { tick, key, highestIn } = await platformer(40);
  tick(2);
  key(C.KEY_SPACE);
  key(C.KEY_SPACE, false);
  near(highestIn(40), 86 - 12, 2);
});

test('a jump works for a moment after a ledge, and a moment before landing, and no longer', async () => {
  for (const [ticks, expected] of [
    [5, 1],
    [6, 0],
  ]) {
    const late = await platformer(50);
    late.tick(2);
    late.key(C.KEY_RIGHT);
    while (late.body.isOnFloor) late.tick();
    late.tick(ticks);
    late.key(C.KEY_SPACE);
    late.tick(3);
    assert.equal(late.jumps.length, expected, `${ticks} ticks after the ledge`);
  }
  // The fall from here takes 24 ticks.
  for (const [ticks, expected] of [
    [19, 1],
    [15, 0],
  ]) {
    const early = await platformer(40, 8);
    early.tick(ticks);
    early.key(C.KEY_SPACE);
    early.tick(15);
    assert.equal(early.jumps.length, expected, `asked at tick ${ticks}`);
  }
});

test('a launch is as high as it says, whatever the jump button does', async () => {
  const { tick, key, body, highestIn, jumps } = await platformer(40);
  tick(2);
  key(C.KEY_SPACE);
  tick();
  key(C.KEY_SPACE, false);
  const { y } = body.node;
  body.launch(60);
  near(highestIn(60), y - 60, 0.1);
  body.launch(10);
  key(C.KEY_SPACE);
  near(highestIn(30), 86 - 10, 0.1);
  assert.equal(jumps.length, 1);
  assert.throws(() => body.launch(-1), /height/);
});

test('pushes add up, and last one update', async () => {
  const { tick, body } = await platformer();
  for (let i = 0; i < 10; i++) {
    body.push(50);
    body.push(-20);
    tick();
  }
  near(body.velocityX, 30);
  tick(2);
  near(body.velocityX, 0);
});

const SHAFT = ['....####', '........', '........', '........', '........', '.......#', '........', '########'];

/** A body just above a platform. `order` is that of the updates of the Mover, the Platform and the Body. */
async function lift(x, speedX, speedY, order = 'MPB') {
  const scene = await level(SHAFT);
  const body = new PlatformerBody(FEET);
  const platform = new Platform(new CollisionBox({ width: 30, height: 4 }));
  const parts = { M: new Velocity(speedX, speedY), P: platform };
  if (order.startsWith('B')) scene.add(x + 10, 48, body);
  scene.add(x, 60, ...Array.from(order.replace('B', ''), (letter) => parts[letter]));
  if (order.endsWith('B')) scene.add(x + 10, 48, body);
  const boarded = [];
  platform.onBoard.connect((rider) => boarded.push(rider));
  return { ...scene, body, platform, boarded, node: body.node, deck: platform.node };
}

test('a platform catches and carries a body, whichever way it goes and whichever updates first', async () => {
  for (const order of ['MPB', 'PMB', 'BMP', 'BPM']) {
    for (const speedY of [-90, 0, 45]) {
      const { tick, body, platform, boarded, node, deck } = await lift(10, 21, speedY, order);
      tick(12);
      const along = node.x - deck.x;
      tick(20);
      const lag = order.startsWith('B') ? speedY / 60 : 0;
      near([node.x - deck.x, node.y + 10 + lag], [along, deck.y]);
      assert.deepEqual([body.platform === platform, body.isOnFloor, boarded.length], [true, true, 1], order);
    }
  }
});

test('a body jumps up through a platform, lands on it, and drops through one that sinks', async () => {
  const { tick, body, platform, node, deck } = await lift(10, 0, 0);
  node.y = 102;
  tick(2);
  body.jump();
  tick(50);
  near(node.y, 50);
  const sink = (ticks) => {
    for (let i = 0; i < ticks; i++) {
      deck.y++;
      tick();
    }
  };
  sink(2);
  assert.ok(body.isOnPlatform && body.platform === platform);
  body.dropThrough();
  sink(30);
  near(node.y, 102);
  body.jump();
  tick(60);
  assert.ok(body.platform === platform);
});

test('a platform takes no rider into a wall, a ceiling or a floor', async () => {
  const walled = await lift(70, 0, 0);
  walled.deck.y = 94;
  walled.tick(30);
  walled.deck.x += 28;
  walled.tick();
  near([walled.node.x, walled.node.y], [102, 84]);

  const roofed = await lift(70, 0, -60);
  near(Math.min(...Array.from({ length: 100 }, () => [roofed.tick(), roofed.node.y][1])), 16);
  near(roofed.node.y, 102);

  const floored = await lift(10, 0, 60);
  floored.tick(100);
  near(floored.node.y, 102);
  assert.deepEqual([floored.body.platform, floored.boarded.length], [null, 1]);
});

test('a rider falls from a platform that is not solid, or is gone', async () => {
  for (const end of [(platform) => (platform.isSolid = false), (platform) => platform.node.removeComponent(platform)]) {
    const { tick, body, platform, node } = await lift(10, 0, 0);
    tick(10);
    end(platform);
    tick(40);
    near(node.y, 102);
    assert.equal(body.platform, null);
  }
});

test('tileAt answers the tile under a point', async () => {
  const { map } = await level(['.-', '#.']);
  const gids = [map.tileAt('main', 16, 15.9), map.tileAt(0, 15.9, 16), map.tileAt(0, 0, 0), map.tileAt(0, -0.1, 16)];
  assert.deepEqual(gids, [map.tile(GIDS['-']), map.tile(GIDS['#']), null, null]);
});

test('a class of objects may have an anchor of its own', async () => {
  const objects = shapes(...['Ledge', 'Coin'].map((type) => ({ type, width: 20, height: 10 })));
  const { map, game } = await level(['.'], { layers: [objects] });
  const makers = { Ledge: () => new Node2D(), Coin: () => new Node2D() };
  const spawn = (anchors) => spawnObjects(map.objects, game.root, makers, { anchor: 'bottom', anchors });
  assert.deepEqual(
    spawn({ Ledge: 'center' }).map(({ y }) => y),
    [5, 10],
  );
  assert.throws(() => spawn({ Legde: 'center' }), /'Legde' has an anchor but no maker/);
});

function traveller({ add, tick }, x, y, box = FEET, speed = 120) {
  const navigator = new Navigator();
  const node = add(x, y, navigator, new CharacterBody(box, { speed }));
  const events = [];
  navigator.onArrived.connect(() => events.push('arrived'));
  navigator.onLost.connect(() => events.push('lost'));
  const finish = () => {
    let ticks = 0;
    for (; !navigator.isFinished && ticks < 5000; ticks++) tick();
    return ticks;
  };
  return { navigator, node, events, finish };
}

test('in the open a Navigator walks a straight line, and ends on the point', async () => {
  const { navigator, node, events, finish } = traveller(await level(Array(8).fill('.'.repeat(20))), 5, 5);
  assert.ok(navigator.goTo(280.5, 90));
  near(finish(), Math.hypot(275.5, 85) / 2, 2);
  near([node.x, node.y], [280.5, 90], 1e-6);
  assert.deepEqual(events, ['arrived']);
});

test('a Navigator arrives wherever there is a route, on random maps', async () => {
  const scene = await level(Array(14).fill('.'.repeat(14)));
  forAll([fc.nat()], (seed) => {
    const { int, float, pick } = dice(seed);
    for (let i = 0; i < 196; i++) scene.map.setTile(0, i % 14, Math.floor(i / 14), Number(i > 0 && int(0, 3) === 0));
    const size = pick([4, 10, 15, 16]);
    const { navigator, node, events, finish } = traveller(
      scene,
      8,
      8,
      CollisionBox.centered(size, size),
      pick([50, 120, 400]),
    );
    const [x, y] = [float(0, 224), float(0, 224)];
    const hasRoute = scene.world.routes.find(0, 0, Math.floor(x / 16), Math.floor(y / 16)) !== null;
    assert.equal(navigator.goTo(x, y), hasRoute);
    finish();
    assert.deepEqual(events, hasRoute ? ['arrived'] : []);
    if (hasRoute) near([node.x, node.y], [x, y], size / 2 + 1e-6);
    node.queueFree();
  });
});

test('a Navigator goes round a door that shuts, and gives up when there is no way or it does not fit', async () => {
  const scene = await level(['....#....', '.........', '....#....', '....#....', '.........']);
  const { navigator, node, events, finish } = traveller(scene, 3, 19);
  navigator.goTo(130, 19);
  scene.tick(5);
  scene.map.setTile(0, 4, 1, 1);
  finish();
  near(node.x, 130, 1e-6);
  const wide = traveller(scene, 3, 19, new CollisionBox({ width: 20, height: 20 }));
  wide.navigator.goTo(120, 19);
  wide.finish();
  navigator.goTo(3, 19);
  scene.map.setTile(0, 4, 4, 1);
  finish();
  assert.deepEqual([events, wide.events], [['arrived', 'lost'], ['lost']]);
});

test('objects become nodes by class, tiles become sprites, and an unknown class is an error', async () => {
  const objects = [
    { id: 1, type: 'Coin', x: 10, y: 20, width: 8, height: 4, rotation: 90 },
    { id: 2, x: 40, y: 32, width: 32, height: 16, gid: 5 },
    { id: 3, x: 1, y: 1, point: true },
    { id: 4, type: 'Zone', x: 0, y: 0 },
  ];
  const { map, game, picture } = await level(['....'], { layers: [{ type: 'objectgroup', name: 'things', objects }] });
  const [coin, ...rest] = spawnObjects(map.objects, game.root, { Coin: () => new Node2D(), Zone: null });
  near([coin.x, coin.y, coin.angle, rest.length], [8, 24, Math.PI / 2, 1]);
  const shown = picture((r) => game.root.draw(r));
  assert.deepEqual(
    [
      [40, 16],
      [71, 31],
      [72, 31],
    ].map(([x, y]) => pixel(shown, x, y)[0]),
    [200, 200, 0],
  );
  assert.throws(
    () => spawnObjects(map.objects, game.root, { Coins: null }),
    /object 1 has the class 'Coin'.*Did you mean 'Coins'/,
  );
});

test('a TileMapNode draws below and above the actors, bounds the cameras, and is one primitive a layer', async () => {
  const canopy = layerOf(
    Array.from({ length: 40 }, (_, row) => (row === 39 ? '#' : '.').padStart(60, '.')),
    { properties: flag('above') },
  );
  const { map, game, picture, frame } = await level(Array(40).fill('g'.repeat(60)), { layers: [canopy] });
  const view = game.root.addChild(new WorldView({ ySort: true }));
  view.addChild(Object.assign(new Node2D({ y: -1 }), { onDraw: (r) => r.rect(930, 630, 30, 30, Color.RED) }));
  view.addChild(new TileMapNode(map));
  view.cameraFor(0).centerOn(5000, 5000);
  const shown = picture((r) => game.root.draw(r));
  assert.deepEqual(
    [0, 615, 639].map((x) => pixel(shown, x, 359)),
    [
      [200, 200, 0],
      [255, 0, 0],
      [0, 200, 0],
    ],
  );
  assert.equal(frame((r) => game.root.draw(r)).primitives, 3);
});
