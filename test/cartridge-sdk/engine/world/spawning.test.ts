import assert from 'node:assert/strict';
import { Color, Node2D, spawnObjects, TileMapNode, WorldView } from '../../../../cartridge-sdk/index.ts';
import { near } from '../../../support/near.ts';
import { test } from '../../../support/test.ts';
import { pixel } from '../../../support/tiles-project.ts';
import { flag, layerOf, level, shapes } from './level.ts';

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
