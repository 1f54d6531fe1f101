import assert from 'node:assert/strict';
import fc from 'fast-check';
import { dice } from '../../support/display-lists.ts';
import { BoxCollider, CircleCollider, CollisionWorld, Node2D, record, start, Targeting } from '../../support/engine.ts';
import { forAll } from '../../support/property.ts';
import { test } from '../../support/test.ts';

function arena(options) {
  const game = start();
  const world = game.root.addComponent(new CollisionWorld(options));
  const add = (component, x, y) => game.root.addChild(new Node2D({ x, y })).addComponent(component);
  return { ...game, world, add };
}

/** By trying each lap, unlike the engine. */
const apart = (a, b, lap = 0) => Math.min(...Array.from({ length: 61 }, (_, i) => Math.abs(a - b + (i - 30) * lap)));

test('contacts and queries agree with brute force, for shapes of any size in any lap', () => {
  const laps = fc.constantFrom([300, 200], [64, 900], [300, undefined], [undefined, 50]);
  forAll(
    [fc.nat(), laps, fc.constantFrom(undefined, 16)],
    (seed, [wrapWidth, wrapHeight], cellSize) => {
      const { int, pick } = dice(seed);
      const { world, add, tick } = arena({ wrapWidth, wrapHeight, cellSize });
      const gaps = (a, b) => [apart(a.node.x, b.node.x, wrapWidth), apart(a.node.y, b.node.y, wrapHeight)];
      const touches = (a, b) => {
        const [dx, dy] = gaps(a, b);
        const across = dx - ((a.width ?? 0) + (b.width ?? 0)) / 2;
        const down = dy - ((a.height ?? 0) + (b.height ?? 0)) / 2;
        const reach = (a.radius ?? 0) + (b.radius ?? 0);
        return reach > 0 ? Math.max(0, across) ** 2 + Math.max(0, down) ** 2 < reach ** 2 : across < 0 && down < 0;
      };
      const size = () => int(1, pick([10, 10, 40, 350]));
      const hits = [];
      let colliders = [];
      for (let round = 0, id = 0; round < 3; round++) {
        const probe = { node: { x: int(-600, 600), y: int(-600, 600) }, radius: pick([size(), size(), Infinity]) };
        const query = (method) => world[method](probe.node.x, probe.node.y, probe.radius);
        // So that the grid is built before this round's colliders join.
        if (round === 1) query('queryCircle');
        for (let i = 0; i < 15; i++) {
          const shape = pick([new CircleCollider(size()), new BoxCollider(size(), size())]);
          const collider = Object.assign(add(shape, int(-600, 600), int(-600, 600)), { id: id++ });
          collider.onHit.connect((other) => collider.id < other.id && hits.push(`${collider.id},${other.id}`));
          colliders.push(collider);
        }
        const gone = pick(colliders);
        gone.node.parent.removeChild(gone.node);
        colliders = colliders.filter((each) => each !== gone);

        const inRange = colliders.filter((each) => touches(probe, each));
        const distance = (each) => gaps(probe, each).reduce((sum, gap) => sum + gap * gap, 0);
        assert.deepEqual(
          query('queryCircle').map((each) => each.id),
          inRange.map((each) => each.id),
        );
        assert.equal(query('nearest')?.id, inRange.toSorted((a, b) => distance(a) - distance(b))[0]?.id);
        tick();
        assert.deepEqual(
          hits.splice(0),
          colliders.flatMap((a) => colliders.flatMap((b) => (a.id < b.id && touches(a, b) ? `${a.id},${b.id}` : []))),
        );
      }
    },
    100,
  );
});

test('a contact lasts while a node jumps from one edge to the other', () => {
  const { add, tick } = arena({ wrapWidth: 640 });
  const [rock, ship] = [635, 639].map((x) => add(new CircleCollider(5), x, 0));
  const [entered, left] = [record(rock.onEnter), record(rock.onExit)];
  const countsAt = (x) => {
    ship.node.x = x;
    tick();
    return `${entered.length} ${left.length}`;
  };
  assert.deepEqual([639, 1, 5].map(countsAt), ['1 0', '1 0', '1 1']);
});

test('Targeting aims across an edge, and only a direction that wraps has a shorter way', () => {
  const { add, tick, world } = arena({ wrapWidth: 640 });
  const eyes = add(new Targeting(50), 10, 0);
  add(new CircleCollider(1), 630, 20);
  tick();
  assert.equal(eyes.angle, Math.atan2(20, -20));
  assert.deepEqual([world.gapX(630, 1290), world.gapY(0, 630)], [20, 630]);
  assert.throws(() => new CollisionWorld({ wrapHeight: 0 }), /wrapHeight must be a number above 0/);
});
