import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CharacterBody, CollisionBox, Navigator } from '../../../../cartridge-sdk/index.ts';
import { dice } from '../../../support/display-lists.ts';
import { near } from '../../../support/near.ts';
import { forAll } from '../../../support/property.ts';
import { test } from '../../../support/test.ts';
import { FEET, level } from './level.ts';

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
