import assert from 'node:assert/strict';
import { node, Script, Signal, Tweens, until, wait, waitFor } from '../../support/engine.ts';
import { near } from '../../support/near.ts';
import { test } from '../../support/test.ts';
import { carrying, ticksOf } from './carrying.ts';

test('a tween eases, waits, goes back and forth, and ends exactly', () => {
  const tweens = new Tweens();
  const { carrier, tick } = carrying([tweens], { x: 0.1 });
  const glow = { amount: 0 };
  const move = tweens.to(carrier, { x: 100.3, scale: 3 }, 1, { ease: 'inQuad' });
  tweens.to(glow, { amount: 1 }, 0.5, { delay: 0.25, yoyo: true, times: 2 });
  tick(30);
  near([carrier.x, carrier.scaleY, glow.amount], [25.15, 1.5, 0.5]);
  assert.deepEqual(ticksOf(move.onFinished, tick, 60), [30]);
  assert.deepEqual([carrier.x, glow.amount], [100.3, 0]);
  assert.throws(() => tweens.to(carrier, { xx: 1 }, 1), /cannot tween 'xx'/);
});

test('a new tween takes a property over from the old one', () => {
  const tweens = new Tweens();
  const { carrier, tick } = carrying([tweens]);
  tweens.to(carrier, { x: 60, y: 60 }, 1);
  tick(10);
  tweens.to(carrier, { x: 0 }, 0);
  tick(20);
  near([carrier.x, carrier.y], [0, 30]);
});

test('a script waits for time, conditions, signals and tweens', () => {
  const [log, signal, tweens, clock] = [[], new Signal(), new Tweens(), { ticks: 0, onControl: () => clock.ticks++ }];
  const script = new Script(function* () {
    log.push(clock.ticks);
    yield wait(0.5);
    log.push(clock.ticks);
    yield;
    yield until(() => clock.ticks >= 40);
    log.push(clock.ticks, (yield* waitFor(signal))[0], clock.ticks);
    yield tweens.to(script.node, { x: 1 }, 0.1);
    log.push(clock.ticks);
  });
  const { root, tick } = carrying([tweens, script]);
  root.addChild(node({ onControl: clock.onControl }));
  tick(50);
  signal.emit('news');
  tick(20);
  assert.deepEqual([log, script.isFinished], [[1, 31, 40, 'news', 51, 57], true]);
});

test('a loop of waits does not drift, and a script ends cleanly when it removes its own node', () => {
  const log = [];
  const script = new Script(function* () {
    try {
      for (let i = 0; i < 40; i++) yield wait(0.025);
      script.node.parent.removeChild(script.node);
      yield;
      log.push('went on');
    } finally {
      log.push('cleaned up');
    }
  });
  const { tick } = carrying([script]);
  tick(60);
  assert.deepEqual(log, []);
  tick();
  assert.deepEqual(log, ['cleaned up']);
});
