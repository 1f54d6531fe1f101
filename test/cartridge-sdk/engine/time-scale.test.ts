import assert from 'node:assert/strict';
import {
  CircleCollider,
  CollisionWorld,
  component,
  node,
  SceneStack,
  start,
  TICK_SECONDS,
  TimerComponent,
  TimeScale,
  Velocity,
} from '../../support/engine.ts';
import { near } from '../../support/near.ts';
import { test } from '../../support/test.ts';

/** A scaled node that keeps the length of each of its steps, in ticks. */
function stepper(parent, scale, onStep = () => {}) {
  const steps = [];
  const scaled = parent.addChild(node({ onUpdate: (dt) => onStep(steps.push(dt / TICK_SECONDS)) }));
  return { scaled, steps, time: scaled.addComponent(new TimeScale(scale)) };
}

test('time is shared out in steps of a tick at most, and control runs once', () => {
  const { root, tick } = start();
  let controls = 0;
  const steppers = [0, 0.25, 1, 1.5, 3].map((scale) => stepper(root, scale));
  for (const { scaled } of steppers) scaled.addComponent(component({ onControl: () => controls++ }));
  tick();
  assert.deepEqual(
    steppers.map(({ steps }) => steps),
    [[], [0.25], [1], [0.75, 0.75], [1, 1, 1]],
  );
  assert.equal(controls, 5);
  for (const scale of [-1, NaN, Infinity]) assert.throws(() => new TimeScale(scale), /a time scale must be/);
  assert.throws(() => steppers[0].scaled.addComponent(new TimeScale(), 'second'), /has a TimeScale already/);
});

test('nested scales multiply, from the root down, and end with their component', () => {
  const { root, tick } = start();
  root.addComponent(new TimeScale(2));
  const [fast, slow] = [3, 0.5].map((scale) => stepper(root, scale));
  tick();
  assert.deepEqual([fast.steps.splice(0), slow.steps], [Array(6).fill(1), [0.5, 0.5]]);
  fast.scaled.removeComponent(fast.time);
  tick();
  assert.deepEqual(fast.steps, [1, 1]);
});

test('a whole scale plays the same game: spawning, colliding and freeing included', () => {
  const [usual, fast] = [1, 4].map((scale) => {
    const { root, tick } = start();
    const log = [];
    const field = root.addChild(node({ isScene: true, onUpdate: () => log.push(field.children.length) }));
    field.addComponent(new TimeScale(scale));
    field.addComponent(new CollisionWorld());
    field.addChild(node({ x: 100 })).addComponent(new CircleCollider(5));
    field.addComponent(new TimerComponent(0.11)).onTimeout.connect(() => {
      const shot = field.addChild(node());
      shot.addComponent(new Velocity(333, 0));
      shot.addComponent(new CircleCollider(1)).onHit.connect(() => shot.queueFree(log.push(`hit at ${shot.x}`)));
    });
    tick(120 / scale);
    return log;
  });
  assert.ok(usual.length > 130);
  assert.deepEqual(fast, usual);
});

test("a freeze lasts its time by the parent's clock, and a shorter one does not end it", () => {
  const { root, tick } = start();
  const { time, steps } = stepper(root, 0.5);
  time.freeze(0.1);
  time.freeze(0.01);
  tick(6);
  assert.deepEqual(steps, []);
  tick();
  near(steps, [0.5]);
});

test('the steps of a tick end once the node is paused, covered, stopped or gone', () => {
  for (const end of [
    ({ scaled }) => (scaled.paused = true),
    ({ scaled }) => scaled.system(SceneStack).push(node()),
    ({ scaled }) => scaled.queueFree(),
    ({ scaled }) => scaled.parent.removeChild(scaled),
    ({ time }) => time.freeze(1),
    ({ time }) => (time.scale = 0),
  ]) {
    const { root, tick } = start();
    const scene = root.addComponent(new SceneStack()).push(node());
    const fast = stepper(scene, 5, (count) => count === 2 && end(fast));
    tick(2);
    assert.equal(fast.steps.length, 2, String(end));
  }
});
