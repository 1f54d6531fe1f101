import assert from 'node:assert/strict';
import {
  ActionTrigger,
  AnimatedSprite,
  AnimationSet,
  Animator,
  assets,
  BLUE,
  box,
  CameraView,
  CircleCollider,
  CollisionWorld,
  Color,
  Controls,
  DespawnOffscreen,
  GREEN,
  node,
  Node2D,
  ParticleEmitter,
  Path,
  PathFollow,
  picture,
  PoolComponent,
  record,
  RED,
  ScreenWrap,
  Sprite,
  start,
  Targeting,
  ThrustController,
  TimerComponent,
  Untinted,
  Velocity,
} from '../../support/engine.ts';
import { near } from '../../support/near.ts';
import { test } from '../../support/test.ts';
import { carrying, ticksOf } from './carrying.ts';

test('Velocity moves and turns', () => {
  const { carrier, tick } = carrying([new Velocity(30, -60, { spin: 2 })]);
  tick(30);
  near([carrier.x, carrier.y, carrier.angle], [15, -30, 1]);
});

test('a Sprite draws by its anchor, flips, and lends its size', () => {
  const cases = [
    [{}, [96, 98], RED],
    [{ anchor: 'top-left', flipX: true }, [100, 100], GREEN],
    [{ anchor: 'bottom', flipY: true }, [96, 96], BLUE],
  ];
  for (const [options, corner, color] of cases) {
    const { carrier, tick } = carrying([new Sprite(assets.image('quarters.png'), options)], { x: 100, y: 100 });
    tick();
    assert.deepEqual([picture().boxOf(), picture().at(...corner), carrier.width], [[...corner, 8, 4], color, 8]);
  }
});

const animations = () => {
  const tiles = assets.image('quarters.png').tiles(4, 2);
  const trimmed = { image: tiles[0], seconds: 1, offsetX: 1, offsetY: 2 };
  return new AnimationSet({
    walk: { frames: tiles, fps: 10 },
    hit: { frames: tiles.slice(1, 3), fps: 20, loop: false },
    left: { frames: [trimmed], width: 10, height: 10, flipX: true },
  });
};

test('an Animator loops, holds its last frame, and does not restart what is playing', () => {
  const animator = new Animator(animations());
  const step = (name, seconds) => [animator.play(name), animator.update(seconds), animator.frameIndex][2];
  assert.deepEqual([step('walk', 0.09), step('walk', 0.01), step('walk', 0.3), step('walk', 4000.25)], [0, 1, 0, 2]);
  const finished = record(animator.onFinished);
  assert.deepEqual(
    [step('hit', 0), step('hit', 0.09), finished.length, step('hit', 5), step('hit', 5), finished],
    [0, 1, 0, 1, 1, ['hit']],
  );
  assert.throws(() => animator.play('wlak'), /Did you mean 'walk'/);
});

test('an AnimatedSprite shows its frame, and mirrors a trimmed one inside its box', () => {
  const sprite = new AnimatedSprite(animations(), { anchor: 'top-left' });
  const { tick } = carrying([sprite]);
  tick(6);
  assert.deepEqual(picture().boxOf(GREEN), [0, 0, 4, 2]);
  sprite.play('left');
  tick();
  assert.deepEqual(picture().boxOf(RED), [5, 2, 4, 2]);
});

test('ScreenWrap and DespawnOffscreen wait until the node is out of sight', () => {
  const wrapping = carrying([new ScreenWrap()], { x: 649, y: -11, width: 20 });
  wrapping.tick();
  assert.deepEqual([wrapping.carrier.x, wrapping.carrier.y], [649, 369]);
  const leaving = carrying([new Velocity(60, 0), new DespawnOffscreen({ margin: 5 })], { x: 640.5 });
  assert.deepEqual(
    [4, 1].map((count) => [leaving.tick(count), leaving.carrier.isInTree][1]),
    [true, false],
  );
});

test('ThrustController turns, pushes along the nose, caps the speed and drags', () => {
  const [velocity, engine] = [
    new Velocity(),
    new ThrustController({ turnSpeed: Math.PI, acceleration: 120, maxSpeed: 100 }),
  ];
  const { tick, hold, release } = carrying([engine, velocity]);
  hold(Controls.KEY_RIGHT);
  tick(30);
  release(Controls.KEY_RIGHT);
  hold(Controls.KEY_UP);
  tick(30);
  near([velocity.x, velocity.y], [0, 60]);
  tick(60);
  near(velocity.speed, 100);
  release(Controls.KEY_UP);
  engine.drag = 1;
  tick(60);
  near(velocity.speed, 100 / Math.E, 0.5);
  assert.throws(() => carrying([new ThrustController()]), /no component Velocity/);
});

test('ActionTrigger repeats at its cooldown while held, or fires once a press', () => {
  for (const [options, expected] of [
    [{ cooldown: 0.1 }, [1, 7, 13]],
    [{}, [1]],
  ]) {
    const trigger = new ActionTrigger('fire', options);
    const { tick, hold, release } = carrying([trigger]);
    hold(Controls.KEY_SPACE);
    assert.deepEqual(ticksOf(trigger.onTrigger, tick, 15), expected);
    release(Controls.KEY_SPACE);
    tick();
  }
});

test('PathFollow rounds corners without losing distance, and finishes once or laps', () => {
  const path = new Path([
    [10, 0],
    [100, 0],
    [100, 0],
    [100, 30],
  ]);
  const follow = new PathFollow(path, 240, { rotate: true });
  const { carrier, tick } = carrying([follow]);
  assert.equal(carrier.x, 10);
  tick(25);
  near([carrier.x, carrier.y, carrier.angle, follow.progress], [100, 10, Math.PI / 2, 100 / 120]);
  assert.deepEqual([ticksOf(follow.onFinished, tick, 20), carrier.y], [[5], 30]);
  const lapping = new PathFollow(path, 240, { loop: true });
  assert.deepEqual(ticksOf(lapping.onFinished, carrying([lapping]).tick, 70), [30, 60]);
});

const CORNER = new Path([
  [0, 0],
  [100, 0],
  [100, 30],
]);

test('PathFollow starts from a distance set outside the tree, and otherwise afresh', () => {
  const follow = new PathFollow(CORNER, 60);
  follow.distance = 40;
  const { root, carrier, tick } = carrying([follow]);
  assert.equal(carrier.x, 40);
  tick(10);
  near([carrier.x], [50]);
  follow.distance = 70;
  root.addChild(root.removeChild(carrier));
  assert.equal(carrier.x, 0);
  root.removeChild(carrier);
  follow.distance = 25;
  assert.equal(root.addChild(carrier).x, 25);
});

test('PathFollow restarts anywhere on the path, and has a heading without turning its node', () => {
  for (const [distance, loop, expected] of [
    [-5, false, [0, 0, 0]],
    [110, false, [100, 10, Math.PI / 2]],
    [500, false, [100, 30, Math.PI / 2]],
    [150, true, [20, 0, 0]],
  ]) {
    const follow = new PathFollow(CORNER, 60, { loop });
    const { carrier } = carrying([follow]);
    follow.restart(CORNER, distance);
    near([carrier.x, carrier.y, follow.heading, carrier.angle], [...expected, 0]);
  }
});

test('Targeting keeps the preferred of its layer in range, the first of equals, and never itself', () => {
  const { root, tick } = start();
  root.addComponent(new CollisionWorld());
  const add = (x, threat, layer = 'foe') =>
    root.addChild(node({ x, threat })).addComponent(new CircleCollider(1, { layer })).node;
  const prefer = (a, b) => a.threat > b.threat;
  const targeting = add(0, 9).addComponent(new Targeting(50, { layer: 'foe', prefer }));
  const [, first] = [add(10, 1), add(40, 2), add(30, 2), add(5, 9, 'friend'), add(60, 9)];
  const changes = record(targeting.onChange);
  tick(2);
  first.queueFree();
  tick();
  targeting.prefer = null;
  tick();
  assert.deepEqual(
    changes.map((target) => target.x),
    [40, 30, 10],
  );
});

test('timesSpawned tells a reused node from one that only changed parents', () => {
  const pool = new PoolComponent(() => new Node2D());
  const { root, tick } = carrying([pool]);
  const shot = root.addChild(pool.spawn());
  assert.deepEqual([root.timesSpawned, shot.timesSpawned], [0, 1]);
  shot.queueFree();
  tick();
  assert.deepEqual([pool.spawn() === shot, shot.timesSpawned], [true, 2]);
});

test('Targeting keeps the nearest of its layer in range, and never itself or the dead', () => {
  const { root, tick } = start();
  root.addComponent(new CollisionWorld());
  const add = (x, layer) => root.addChild(node({ x })).addComponent(new CircleCollider(1, { layer })).node;
  const targeting = add(0, 'foe').addComponent(new Targeting(50, { layer: 'foe' }));
  const [far, close] = [add(40, 'foe'), add(-20, 'foe'), add(5, 'friend'), add(60, 'foe')];
  const changes = record(targeting.onChange);
  tick(2);
  assert.ok(targeting.target === close && targeting.angle === Math.PI);
  close.queueFree();
  assert.equal(targeting.target, null);
  tick();
  far.x = 55;
  tick();
  assert.deepEqual(
    changes.map((target) => target?.x),
    [-20, 55, undefined],
  );
});

test('a TimerComponent signals each interval, or once', () => {
  for (const [timer, expected] of [
    [new TimerComponent(0.1), [6, 12]],
    [new TimerComponent(0.1, { repeat: false }), [6]],
    [new TimerComponent(0.1, { autostart: false }), []],
  ]) {
    assert.deepEqual(ticksOf(timer.onTimeout, carrying([timer]).tick, 14), expected);
  }
  const fast = new TimerComponent(1 / 120);
  assert.deepEqual(ticksOf(fast.onTimeout, carrying([fast]).tick, 2), [1, 1, 2, 2]);
});

test('a PoolComponent reuses freed nodes, and never one that is still in use', () => {
  let made = 0;
  const pool = new PoolComponent(() => node({ id: made++ }));
  const { root, tick } = carrying([pool]);
  const [freed, moved] = [pool.spawn(), pool.spawn()];
  freed.queueFree();
  tick();
  root.addChild(moved);
  const again = pool.spawn(3, 4);
  assert.deepEqual([again.id, again.x, again.isInTree, pool.spawn().id, pool.activeCount], [0, 3, true, 2, 3]);
});

test('particles stay behind in the world, keep to their capacity, and die on time', () => {
  const emitter = new ParticleEmitter({
    capacity: 10,
    life: 0.5,
    speed: 60,
    angle: 0,
    colors: [Color.RED, Color.BLUE],
    fade: false,
  });
  const { root, tick } = start(new CameraView());
  root.camera.centerOn(420, 180);
  const carrier = root.addChild(new Node2D({ x: 200, y: 50, angle: Math.PI / 2, scale: 3 }));
  carrier.addComponent(emitter).burst(25);
  carrier.x = 400;
  tick(10);
  assert.deepEqual([emitter.count, picture().boxOf(RED)], [10, [99, 59, 2, 2]]);
  tick(19);
  assert.deepEqual(picture().boxOf(BLUE), [99, 78, 2, 2]);
  tick();
  assert.equal(emitter.count, 0);
  const steady = new ParticleEmitter({ rate: 25, life: 9 });
  carrying([steady]).tick(120);
  assert.equal(steady.count, 50);
});

test('particles start all over an area round their source', () => {
  const { root, tick } = start();
  const options = { capacity: 2000, speed: 0, fade: false };
  const emitter = (more) =>
    root.addChild(new Node2D({ x: 100, y: 50 })).addComponent(new ParticleEmitter({ ...options, ...more }));
  emitter({ area: [40, 10], rate: 120_000, colors: [Color.RED] });
  emitter({ area: [0, 30], colors: [Color.BLUE] }).burstAt(300, 200, 2000);
  tick();
  assert.deepEqual(picture().boxOf(RED), [79, 44, 42, 12]);
  assert.deepEqual(picture().boxOf(BLUE), [299, 184, 2, 32]);
  assert.throws(() => emitter({ area: [40] }), /the area's height must be/);
});

test('particles move with r.translate, in their own node and no other', () => {
  const { root, tick } = start(new CameraView());
  root.camera.centerOn(420, 180);
  const shifted = root.addChild(node({ x: 7, onDraw: (r) => r.translate(30, -20) }));
  const dot = (color) => new ParticleEmitter({ speed: 0, colors: [color], fade: false });
  const carrier = shifted.addChild(new Node2D({ x: 9, angle: 1, scale: 3 }));
  carrier.addComponent(dot(Color.RED)).burstAt(200, 50, 1);
  root.addChild(new Node2D()).addComponent(dot(Color.BLUE)).burstAt(200, 50, 1);
  tick();
  assert.deepEqual(picture().boxOf(RED), [129, 29, 2, 2]);
  assert.deepEqual(picture().boxOf(BLUE), [99, 49, 2, 2]);
});

test('an Untinted node and its children escape the tint above them, but not the fade', () => {
  const { root, tick } = start(node({ onDraw: (r) => [r.tint(Color.RED), r.fade(0.5)] }));
  const [lamp] = [0, 10].map((x) => root.addChild(box(Color.WHITE, { x })));
  lamp.addComponent(new Untinted());
  lamp.addChild(box(Color.BLUE, { x: 20 }));
  tick();
  const { at } = picture();
  near([...at(0, 0), ...at(10, 0), ...at(20, 0)], [128, 128, 128, 128, 0, 0, 0, 0, 128], 1);
});
