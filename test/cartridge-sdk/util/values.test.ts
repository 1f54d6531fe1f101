import assert from 'node:assert/strict';
import {
  CachedLabel,
  CollisionBox,
  Color,
  Controls,
  ease,
  Matrix,
  Path,
  Pool,
  Random,
  Resettable,
  Signal,
  Tensor,
  Timer,
} from '../../../cartridge-sdk/index.ts';
import { near } from '../../support/near.ts';
import { test } from '../../support/test.ts';

test('a Color is a frozen value', () => {
  const color = Color.fromPacked(0xff8000c8);
  assert.deepEqual([color.r, color.g, color.b, color.a, color.packed], [255, 128, 0, 200, 0xff8000c8]);
  assert.ok(
    color.equals(Color.rgba(255, 128, 0, 200)) &&
      color.equals(Color.fromHex('#FF8000c8')) &&
      !color.equals(new Color(255, 128, 0)),
  );
  assert.equal(new Map([[new Color(1, 2, 3).packed, 'hit']]).get(new Color(1, 2, 3).packed), 'hit');
  assert.equal(String(new Color(1, 2, 3, 4)), 'Color(r=1 g=2 b=3 a=4)');
  assert.throws(() => (color.r = 0), TypeError);
});

test('the named colours', () => {
  const named = Object.entries(Color).map(([name, { packed }]) => `${name} ${packed.toString(16).padStart(8, '0')}`);
  assert.equal(
    named.join(', '),
    'WHITE ffffffff, BLACK 000000ff, TRANSPARENT 00000000, RED ff0000ff, GREEN 00ff00ff, BLUE 0000ffff, YELLOW ffff00ff, ' +
      'CYAN 00ffffff, MAGENTA ff00ffff, ORANGE ffa500ff, PURPLE 800080ff, BROWN 8b4513ff, PINK ffc0cbff, GRAY 808080ff, ' +
      'LIGHT_GRAY c0c0c0ff, DARK_GRAY 404040ff',
  );
});

test('a Color refuses what is out of range, and coerces what drawing takes', () => {
  assert.throws(() => new Color(300, 0, 0), /red must be .* 0..255, got 300/);
  for (const make of [
    () => new Color(0, 0.5, 0),
    () => new Color(0, 0, 0, -1),
    () => Color.fromPacked(2 ** 32),
    () => Color.coerce([1, 2]),
  ])
    assert.throws(make, RangeError);
  assert.equal(Color.coerce(null), Color.WHITE);
  assert.equal(Color.coerce(Color.RED), Color.RED);
  assert.deepEqual([Color.coerce([255, 128, 0]).a, Color.coerce([255, 128, 0, 64]).a], [255, 64]);
  assert.throws(() => Color.coerce('red'), TypeError);
});

test('Controls tells devices and buttons apart', () => {
  assert.deepEqual(
    [Controls.gamepad(0), Controls.isGamepad(Controls.KEYBOARD), Controls.isGamepad(4)],
    [1, false, true],
  );
  assert.deepEqual([Controls.KEY_RALT, Controls.PAD_A, Controls.POINTER_LEFT].map(Controls.isPadButton), [
    false,
    true,
    false,
  ]);
  assert.deepEqual([Controls.nameOf(44), Controls.nameOf(50)], ['KEY_SPACE', null]);
});

test('Matrix and Tensor are flat, with x running fastest', () => {
  const matrix = new Matrix(3, 2, { initial: 0 });
  matrix.set(2, 1, 7);
  assert.deepEqual([matrix.cells, matrix.get(2, 1), matrix.contains(3, 0)], [[0, 0, 0, 0, 0, 7], 7, false]);
  const tensor = new Tensor(16, 8, 4);
  tensor.set(3, 4, 1, 'wall');
  assert.deepEqual(
    [tensor.get(3, 4, 1), tensor.get(4, 3, 1), tensor.cells.indexOf('wall'), tensor.depth],
    ['wall', null, 128 + 64 + 3, 4],
  );
  assert.throws(() => new Matrix(-1, 2), RangeError);
});

test('a CachedLabel formats only on change', () => {
  let calls = 0;
  const label = new CachedLabel((score) => `Score: ${score} #${++calls}`);
  assert.deepEqual(
    [undefined, 1, 1, 2].map((value) => label.get(value)),
    ['Score: undefined #1', 'Score: 1 #2', 'Score: 1 #2', 'Score: 2 #3'],
  );
});

test('a Pool reuses what it reclaims, and keeps the order of the rest', () => {
  let made = 0;
  const pool = new Pool(() => ({ id: made++ }));
  for (let i = 0; i < 5; i++) pool.acquire();
  pool.reclaimIf(({ id }) => id % 2 === 0);
  const visited = [];
  pool.each(({ id }) => visited.push(id) && pool.acquire());
  assert.deepEqual([visited, pool.size, made, new Set(pool.active).size], [[1, 3], 4, 5, 4]);
  assert.throws(() => pool.at(4), RangeError);
});

test('a Resettable changes only as a whole', () => {
  const Point = Resettable.define('x', 'y');
  const point = new Point(3, 4);
  assert.throws(() => (point.x = 1), TypeError);
  assert.equal(point.reset(5, 6), point);
  assert.throws(() => point.reset(9), /each of x, y/);
  assert.deepEqual(
    [point.x, point.y, point.equals(new Point(5, 6)), JSON.stringify(point)],
    [5, 6, true, '{"x":5,"y":6}'],
  );
  const Speed = Resettable.define('dx', 'dy', { keywordInit: true });
  assert.equal(new Speed({ dx: 1, dy: 0 }).reset({ dx: 2, dy: 0 }).dx, 2);
  assert.throws(() => new Speed({ dx: 1 }), /each of dx, dy/);
});

test('a Path measures itself, and distances to it', () => {
  const path = new Path([
    [0, 0],
    [100, 0],
    [100, 0],
    [100, 100],
  ]);
  assert.deepEqual([path.count, path.length, path.segmentLength(2), path.xAt(1), path.yAt(3)], [4, 200, 100, 100, 100]);
  assert.deepEqual([path.distanceTo(50, 10), path.distanceTo(-3, -4), path.distanceTo(110, 50)], [10, 5, 10]);
  assert.throws(() => new Path([[0, 0]]), /at least 2/);
});

test('a Timer stays loaded until consumed, and does not drift', () => {
  const timer = new Timer(0.8);
  timer.update(2);
  assert.ok(timer.isReady() && timer.isReady());
  timer.consume();
  timer.consume();
  near(timer.elapsed, 0.4);
  timer.reset();
  const readyAt = [];
  for (let tick = 1; tick <= 48_000; tick++) {
    timer.update(1 / 60);
    for (; timer.isReady(); timer.consume()) readyAt.push(tick);
  }
  assert.deepEqual([readyAt.length, readyAt.every((tick) => tick % 48 === 0)], [1000, true]);
  assert.throws(() => new Timer(0), RangeError);
});

test('Random repeats by seed, and is even', () => {
  const draws = (seed) => Array.from({ length: 6000 }, Random.prototype.int.bind(new Random(seed), 1, 6));
  assert.deepEqual(draws(1), draws(1));
  assert.notDeepEqual(draws(1), draws(2));
  near(
    [0, 1, 2, 3, 4, 5, 6, 7].map((face) => draws(1).filter((value) => value === face).length),
    [0, 1000, 1000, 1000, 1000, 1000, 1000, 0],
    100,
  );
  const random = new Random(5);
  assert.equal(new Set(Array.from({ length: 200 }, () => random.shuffle([1, 2, 3]).join())).size, 6);
  assert.deepEqual([random.chance(0), random.chance(1), random.pick(['only'])], [false, true, 'only']);
  assert.throws(() => random.pick([]), RangeError);
});

test('a CollisionBox sits at the feet', () => {
  const feet = CollisionBox.bottomAnchored({ spriteWidth: 32, spriteHeight: 32, width: 16, height: 16 });
  assert.deepEqual(feet.aabb(100, 200), [108, 216, 16, 16]);
  assert.deepEqual(CollisionBox.standing(8, 4).aabb(0, 0), [-4, -4, 8, 4]);
});

test('every easing runs from 0 to 1 without a jump', () => {
  for (const mode of ['in', 'out', 'inOut']) {
    for (const family of ['Quad', 'Cubic', 'Sine', 'Expo', 'Back', 'Elastic', 'Bounce']) {
      const values = Array.from({ length: 1001 }, (_, i) => ease(mode + family, i / 1000));
      assert.deepEqual([values[0], values[1000]], [0, 1]);
      assert.ok(
        values.every((value, i) => i === 0 || Math.abs(value - values[i - 1]) < 0.02),
        mode + family,
      );
    }
  }
  near(
    [
      ease('linear', 0.3),
      ease('inQuad', 0.5),
      ease('outCubic', 0.5),
      ease('inOutQuad', 0.25),
      ease('outBounce', 1 / 2.75),
    ],
    [0.3, 0.25, 0.875, 0.125, 1],
  );
  assert.ok(ease('outBack', 0.6) > 1.09);
  assert.throws(() => ease('outQaud', 0), /Did you mean 'outQuad'/);
});

test('a Signal calls in order, and takes changes during an emit', () => {
  const signal = new Signal();
  const heard = [];
  const late = (value) => heard.push(`late ${value}`);
  const dropped = () => heard.push('dropped');
  signal.once((a, b) => {
    heard.push(`once ${a} ${b}`);
    signal.disconnect(dropped);
    signal.connect(late);
  });
  signal.connect(dropped);
  const disconnect = signal.connect((value) => heard.push(`kept ${value}`));
  signal.emit(1, 'x');
  disconnect();
  signal.emit(2);
  assert.deepEqual(heard, ['once 1 x', 'kept 1', 'late 2']);
});
