import assert from 'node:assert/strict';
import { FrameStats } from '../../../console/machine/frame-stats.ts';
import { runLoop } from '../../../console/machine/game-loop.ts';
import { MAX_CATCH_UP_TICKS } from '../../../console/machine/pacer.ts';
import { dice } from '../../support/display-lists.ts';
import { near } from '../../support/near.ts';
import { test } from '../../support/test.ts';

/** Runs the real loop against a clock that moves only when it sleeps, works or waits for the display. */
async function simulate(ticks, { hertz = null, stallAtFrame = -1 }) {
  const { float } = dice(1);
  const log = { now: 0, slept: 0, batches: [], frames: 0 };
  const clock = {
    now: () => log.now,
    async sleep(ms) {
      const taken = ms + float(-0.5, 1.5);
      log.now += Math.max(0.01, taken);
      log.slept += taken;
    },
  };
  const session = {
    ticks: 0,
    prepareMs: 0,
    run: (count) => log.batches.push(count) && (session.ticks += count),
    settled: async () => void (log.now += float(0.2, 1)),
  };
  const show = () => {
    log.now += log.frames++ === stallAtFrame ? 3000 : 1;
    if (hertz) log.now = Math.ceil((log.now * hertz) / 1000) * (1000 / hertz);
  };
  await runLoop(session, { pollInput() {}, show }, { ticks, clock, stats: new FrameStats() });
  return log;
}

for (const hertz of [48, 50, 59.94, 60, 75, 120, 144, 165, 240, null]) {
  test(`a minute is 3600 ticks with ${hertz ? `a ${hertz} Hz display` : 'no vertical sync'}`, async () => {
    const { now, batches, frames } = await simulate(3600, { hertz });
    near(now, 60_000, 45);
    assert.ok(Math.max(...batches) <= 2);
    // No more frames are skipped than the display forces.
    near(frames, Math.min(60, hertz ?? 60) * 60, 3);
  });
}

test('it sleeps between frames', async () => {
  const { now, slept } = await simulate(600, {});
  assert.ok(slept > now * 0.85);
});

test('after a stall it catches up a little, and lets the rest go', async () => {
  const { now, batches } = await simulate(600, { stallAtFrame: 100 });
  assert.deepEqual(
    batches.filter((count) => count > 1),
    [MAX_CATCH_UP_TICKS],
  );
  near(now, 13_000 - (MAX_CATCH_UP_TICKS * 1000) / 60, 40);
});
