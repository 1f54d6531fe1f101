import assert from 'node:assert/strict';
import {
  CollisionBox,
  Controls as C,
  Platform,
  PlatformerBody,
  PlayerController,
  Velocity,
} from '../../../../cartridge-sdk/index.ts';
import { near } from '../../../support/near.ts';
import { test } from '../../../support/test.ts';
import { FEET, level } from './level.ts';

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
