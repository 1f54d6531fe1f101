// The real stream and mixer, between a simulated game and a simulated sound card whose clocks differ.
import assert from 'node:assert/strict';
import { Mixer } from '../../../console/audio/mixer.ts';
import { SoundStream, TOP_UP_MS } from '../../../console/audio/sound-stream.ts';
import { DEVICE_FRAMES } from '../../../console/desktop/speakers.ts';
import { dice } from '../../support/display-lists.ts';
import { play, recording, send, sine } from '../../support/sounds.ts';
import { test } from '../../support/test.ts';

const TICK_MS = 1000 / 60;

/** `lateness(tick)` is how long after its time a tick comes. The card stops taking frames during `stall`. */
function simulate(seconds, { drift = 0, lateness, stall = [0, 0], sounds = [] }) {
  const log = { gaps: 0, longestDelay: 0, largestStep: 0, furthestApart: 0 };
  let [last, mixed] = [0, 0];
  const card = {
    queuedFrames: 0,
    write(samples, frames) {
      card.queuedFrames += frames;
      for (let i = 0; sounds.length > 0 && i < frames; last = samples[2 * i++])
        log.largestStep = Math.max(log.largestStep, Math.abs(samples[2 * i] - last));
    },
  };
  const mixer = new Mixer(sounds);
  if (sounds.length > 0) send(mixer, play({ loop: true }));
  const stream = new SoundStream(card);
  // How far a piece of music that began with the game has got.
  stream.play([mixer, { addTo: (_, frames, speed) => (mixed += frames * speed[0]) }]);

  const period = DEVICE_FRAMES / 48 / (1 + drift);
  let [tick, nextTick, nextPull, nextTopUp, start] = [0, 0, period, 0, null];
  while (tick < seconds * 60) {
    const now = Math.min(nextTick, nextPull, nextTopUp);
    const isStalled = now >= stall[0] && now < stall[1];
    if (now === nextTopUp) {
      stream.topUp();
      nextTopUp += TOP_UP_MS + 1;
    } else if (now === nextPull) {
      if (card.queuedFrames < DEVICE_FRAMES) log.gaps++;
      if (!isStalled) card.queuedFrames = Math.max(0, card.queuedFrames - DEVICE_FRAMES);
      nextPull += period;
    } else {
      // What this tick starts is heard after the queue, and after the rest of what the card is playing.
      const delay = card.queuedFrames / 48 + (nextPull - now);
      log.longestDelay = Math.max(log.longestDelay, delay);
      stream.tick();
      const apart = (mixed - card.queuedFrames) / 48 - now;
      if (tick === 600) start = apart;
      if (start !== null) log.furthestApart = Math.max(log.furthestApart, Math.abs(apart - start));
      nextTick = Math.max(now, ++tick * TICK_MS + lateness(tick));
    }
  }
  return log;
}

for (const drift of [0, 0.0015, -0.0015]) {
  test(`for an hour of jittering frames, with clocks ${drift * 100}% apart, sound keeps with the picture and has no gap`, () => {
    const { float } = dice(3);
    const { gaps, longestDelay, furthestApart } = simulate(3600, {
      drift,
      lateness: (tick) => float(0, tick % 97 === 0 ? 60 : 8),
    });
    assert.equal(gaps, 0);
    assert.ok(longestDelay <= 60, `${longestDelay} ms behind`);
    assert.ok(furthestApart <= 25, `${furthestApart} ms adrift`);
  });
}

const tone = [recording(1, sine(100))];
const TONE_STEP = (2 * Math.PI * 100 * 0.5) / 48_000;

test('a game at half speed, or one that stands still for a second, has unbroken sound', () => {
  for (const lateness of [(tick) => tick * TICK_MS, (tick) => (tick > 100 ? 1000 : 0)]) {
    const { gaps, longestDelay, largestStep } = simulate(10, { lateness, sounds: tone });
    assert.deepEqual([gaps, longestDelay <= 60, largestStep < TONE_STEP * 1.01], [0, true, true]);
  }
});

test('the queue does not grow when the card stalls or runs far too slow, and what is left out does not click', () => {
  for (const options of [{ stall: [2000, 5000] }, { drift: -0.05 }]) {
    const { longestDelay, largestStep } = simulate(20, { ...options, lateness: () => 0, sounds: tone });
    assert.ok(longestDelay < 80 && largestStep < TONE_STEP * 3, `${longestDelay} ms, a step of ${largestStep}`);
  }
});
