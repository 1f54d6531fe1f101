import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dice } from '../../support/display-lists.ts';
import {
  BoxCollider,
  CircleCollider,
  CollisionBox,
  CollisionWorld,
  node,
  Node2D,
  record,
  SpatialHash,
  start,
} from '../../support/engine.ts';
import { forAll } from '../../support/property.ts';
import { test } from '../../support/test.ts';

const seeds = [fc.nat(), fc.constantFrom(undefined, undefined, 1, 16, 1000)];

test('a SpatialHash finds what brute force finds, in the order of inserting', () => {
  forAll(
    seeds,
    (seed, cellSize) => {
      const { int, pick } = dice(seed);
      const hash = new SpatialHash(cellSize);
      for (let round = 0; round < 2; round++) {
        const [spreadX, spreadY] = [pick([40, 400, 9000]), pick([40, 400])];
        const size = () => pick([int(0, 12), int(0, 12), int(0, 12), int(0, 60), pick([int(0, 900), 1e12])]);
        const make = () => [
          int(-spreadX, spreadX) + (int(0, 40) ? 0 : pick([1e7, -1e15, NaN])),
          int(-spreadY, spreadY),
          size(),
          size(),
        ];
        const boxes = Array.from({ length: pick([0, 3, 40, 250]) }, make);
        const overlaps = (a, b) =>
          [0, 1].every((axis) => a[axis] < b[axis] + b[axis + 2] && b[axis] < a[axis] + a[axis + 2]);
        hash.clear();
        boxes.forEach((box, i) => hash.insert(i, ...box));
        const pairs = [];
        hash.eachPair((a, b) => pairs.push(`${a},${b}`));
        assert.deepEqual(
          pairs,
          boxes.flatMap((a, i) => boxes.flatMap((b, j) => (i < j && overlaps(a, b) ? `${i},${j}` : []))),
        );
        for (const area of Array.from({ length: 10 }, make))
          assert.deepEqual(
            hash.query(...area),
            boxes.flatMap((box, i) => (overlaps(area, box) ? i : [])),
          );
      }
    },
    100,
  );
});

function arena(options) {
  const game = start();
  const world = game.root.addComponent(new CollisionWorld(options));
  const add = (collider, x = 0, y = 0) => game.root.addChild(new Node2D({ x, y })).addComponent(collider);
  return { ...game, world, add };
}

/** Written case by case, unlike the engine's one formula. */
function touches(a, b) {
  const [dx, dy] = [Math.abs(a.node.x - b.node.x), Math.abs(a.node.y - b.node.y)];
  if (a.radius && b.radius) return dx * dx + dy * dy < (a.radius + b.radius) ** 2;
  if (a.radius) return Math.max(0, dx - b.width / 2) ** 2 + Math.max(0, dy - b.height / 2) ** 2 < a.radius ** 2;
  return b.radius ? touches(b, a) : dx < (a.width + b.width) / 2 && dy < (a.height + b.height) / 2;
}

test('hits, enters, exits and queries agree with brute force as colliders move, come and go', () => {
  forAll(
    seeds,
    (seed, cellSize) => {
      const { int, pick } = dice(seed);
      const { world, add, tick } = arena({ cellSize });
      const heard = { onHit: [], onEnter: [], onExit: [] };
      let [colliders, before, nextId] = [[], [], 0];
      for (let round = 0; round < 6; round++) {
        for (let i = 0; i < 12; i++) {
          const layer = pick(['a', 'b']);
          const collider = pick([
            new CircleCollider(int(1, pick([12, 90])), { layer }),
            new BoxCollider(int(1, 40), int(1, pick([20, 400])), { layer }),
          ]);
          colliders.push(Object.assign(add(collider, int(-120, 120), int(-120, 120)), { id: nextId++ }));
          for (const name of Object.keys(heard))
            collider[name].connect((other) => heard[name].push(`${collider.id},${other.id}`));
        }
        const gone = pick(colliders);
        gone.node.parent.removeChild(gone.node);
        colliders = colliders.filter((each) => each !== gone);
        pick(colliders).enabled = pick([true, false]);
        for (const each of colliders) each.node.x += int(-6, 6);
        const live = colliders.filter(({ enabled }) => enabled);

        const probe = { node: { x: int(-150, 150), y: int(-150, 150) }, radius: int(1, 80) };
        const inRange = live.filter((each) => each.layer === 'a' && touches(probe, each));
        const distance = ({ node: { x, y } }) => (x - probe.node.x) ** 2 + (y - probe.node.y) ** 2;
        assert.deepEqual(
          world.queryCircle(probe.node.x, probe.node.y, probe.radius, 'a').map(({ id }) => id),
          inRange.map(({ id }) => id),
        );
        assert.equal(
          world.nearest(probe.node.x, probe.node.y, probe.radius, 'a')?.id,
          inRange.toSorted((a, b) => distance(a) - distance(b))[0]?.id,
        );

        for (const list of Object.values(heard)) list.length = 0;
        tick();
        const now = live.flatMap((a) =>
          live.flatMap((b) => (a.id < b.id && touches(a, b) ? [`${a.id},${b.id}`, `${b.id},${a.id}`] : [])),
        );
        assert.deepEqual(heard.onHit, now);
        assert.deepEqual(
          heard.onEnter,
          now.filter((pair) => !before.includes(pair)),
        );
        assert.deepEqual(
          heard.onExit.toSorted(),
          before.filter((pair) => !now.includes(pair) && !pair.startsWith(`${gone.id},`)).toSorted(),
        );
        assert.equal(world.size, colliders.length);
        before = now;
      }
    },
    60,
  );
});

test('one bullet breaks one rock', () => {
  const { add, tick } = arena();
  const rocks = [
    add(new CircleCollider(10, { layer: 'rock' }), -11),
    add(new CircleCollider(10, { layer: 'rock' }), 11),
  ];
  const bullet = add(new CircleCollider(2, { layer: 'bullet' }));
  for (const each of [...rocks, bullet]) each.onHit.connect(() => each.node.queueFree());
  const exits = record(rocks[1].onExit);
  tick(2);
  assert.deepEqual([rocks.map((rock) => rock.node.isInTree), exits.length], [[false, true], 0]);
});

test('a listener may remove, re-add and query in the middle of a step', () => {
  const { root, world, add, tick } = arena();
  const [first, second, third] = [0, 1, 2].map((x) => add(new CircleCollider(5), x));
  const found = [];
  first.onHit.once(() => {
    root.addChild(third.node);
    found.push(world.queryCircle(0, 0, 1).length);
  });
  const [hits, enters] = [record(third.onHit), record(third.onEnter)];
  tick(2);
  assert.deepEqual([found, hits.length, enters.length], [[3], 2, 2]);
  assert.ok(hits[0] === first && hits[1] === second);
});

test('a shape follows its offset, and the turn and scale of the nodes above it', () => {
  const { root, world } = arena();
  const arm = root.addChild(new Node2D({ x: 100, angle: Math.PI / 2, scale: 2 }));
  arm.addChild(node({ x: 10 })).addComponent(new CircleCollider(3, { offsetX: 5 }));
  root
    .addChild(node({ y: 200 }))
    .addComponent(
      new BoxCollider(CollisionBox.bottomAnchored({ spriteWidth: 32, spriteHeight: 32, width: 16, height: 16 })),
    );
  const hitsAt = ([x, y]) => world.queryCircle(x, y, 0.01).length;
  assert.deepEqual(
    [
      [100, 35.9],
      [100, 36.1],
      [8.1, 216.1],
      [7.9, 220],
      [23.9, 231.9],
    ].map(hitsAt),
    [1, 0, 1, 0, 1],
  );
  assert.ok(world.nearest(1e6, 1e6) instanceof BoxCollider);
});

test('a collider with no world says what to add', () => {
  assert.throws(
    () => start().root.addComponent(new CircleCollider(1)),
    /no CollisionWorld system; add one to the scene/,
  );
});
