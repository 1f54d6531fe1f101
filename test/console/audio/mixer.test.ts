import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Limiter } from '../../../console/audio/limiter.ts';
import { Mixer } from '../../../console/audio/mixer.ts';
import { checkVoiceCommands } from '../../../console/audio/voice-commands.ts';
import { BadOutput } from '../../../console/machine/errors.ts';
import { near } from '../../support/near.ts';
import { forAll } from '../../support/property.ts';
import {
  between,
  edges,
  hertzOf,
  largestStep,
  mix,
  peak,
  play,
  recording,
  send,
  set,
  sine,
  stop,
  tune,
} from '../../support/sounds.ts';
import { test } from '../../support/test.ts';

const A = recording(1, sine(440));
const steady = recording(0.25, () => 0.8);
/** A step this small over 4 ms cannot be heard as a click; an untreated one here would be 0.8. */
const SMOOTH = 0.01;

test('a sound starts on the first sample of its tick, and is then its own samples exactly', () => {
  const [left, right] = mix([A], 2, { 30: [play()] });
  near(edges(left).starts, [0.5], 2 / 48_000);
  near(edges(left).ends, [1.5], 0.005);
  assert.deepEqual(
    between(left, 0.6, 1.4),
    Float32Array.from(between(A.samples, 0.1, 0.9), (value) => value / 32_768),
  );
  assert.deepEqual(left, right);
});

test('pitch and the rate of the recording set the frequency and the length', () => {
  for (const [rate, pitch] of [
    [8000, 1],
    [11_025, 0.5],
    [22_050, 2],
    [44_100, 1],
    [44_100, 1.26],
    [48_000, 8],
    [48_000, 0.125],
  ]) {
    const [left] = mix([recording(0.4, sine(440), rate)], 3.5, { 0: [play({ pitch })] });
    near(hertzOf(between(left, 0.02 / pitch, 0.38 / pitch)) / (440 * pitch), 1, 1e-4);
    near(edges(left, 0.1).ends[0], 0.4 / pitch, 0.025 / pitch);
  }
});

test('volume and pan set each side, and the two buses are apart', () => {
  const levels = (options, volumes = [1, 1]) =>
    mix([A], 0.5, { 0: (mixer) => mixer.setVolumes(...volumes), 1: [play(options)] }).map(peak);
  near(levels({ volume: 0.5 }), [0.25, 0.25], 1e-3);
  near(levels({ pan: -1 }), [0.5, 0], 1e-3);
  near(levels({ pan: 0.5 }), [0.25, 0.5], 1e-3);
  near(levels({}, [0.5, 0]), [0.25, 0.25], 1e-3);
  near(levels({ music: true }, [0, 0.2]), [0.1, 0.1], 1e-3);
});

test('nothing clicks: not a start, an end, a stop, a replacement, a change of level or a pause', () => {
  const scripts = {
    'start and end': { 1: [play()] },
    stop: { 1: [play()], 5: [stop()] },
    replacement: { 1: [play()], 5: [play({ pan: 1 }), play({ pan: -1 })], 6: [play({ volume: 0.1 })] },
    level: { 1: [play()], 5: [set({ volume: 0 })], 6: [set({ pan: 1 })], 8: (mixer) => mixer.setVolumes(0, 0) },
    pause: { 1: [play()], 5: (mixer) => mixer.setPaused(true), 9: (mixer) => mixer.setPaused(false) },
  };
  for (const [name, script] of Object.entries(scripts)) {
    for (const side of mix([steady], 0.6, script)) {
      assert.ok(largestStep(side) < SMOOTH && peak(side) > 0.7, `${name}: ${largestStep(side)}`);
      assert.equal(side.at(-1), 0, name);
    }
  }
});

test('a loop that does not meet itself is smoothed, and one that does is left alone', () => {
  const [rough] = mix([recording(0.1, (time) => time * 8)], 1, { 0: [play({ loop: true })] });
  assert.ok(largestStep(rough) < SMOOTH && peak(between(rough, 0.9, 1)) > 0.79);
  for (const hertz of [100, 5000]) {
    const [left] = mix([recording(0.01, sine(hertz))], 1, { 0: [play({ loop: true })] });
    assert.ok(peak(left.map((value, i) => value - sine(hertz)(i / 48_000))) < 1e-4);
  }
});

test('a pause holds a sound where it is, and a fade takes as long as it says', () => {
  const paused = mix([A], 2, {
    0: [play()],
    30: (mixer) => mixer.setPaused(true),
    60: (mixer) => mixer.setPaused(false),
  });
  near(edges(paused[0]).ends, [0.505, 1.495], 0.005);
  const [faded] = mix([steady], 2, { 0: [play({ loop: true })], 30: [stop({ ramp: 48_000 })] });
  near([faded[48_000], edges(faded).ends[0]], [0.4, 1.5], 0.002);
});

test('32 loud voices are turned down and keep their shape, and a quiet mix is untouched', () => {
  const mixer = new Mixer([recording(1, sine(200, 1))]);
  const limiter = new Limiter();
  send(mixer, ...Array.from({ length: 32 }, (_, voice) => play({ voice })));
  const out = new Float32Array(96_000);
  mixer.addTo(out, 48_000);
  near(peak(out), 32, 0.01);
  limiter.apply(out, 48_000);
  assert.equal(peak(out), 1);
  assert.ok(peak(out.subarray(2000).map((value, i) => value - sine(200, 1)(((i + 2000) >> 1) / 48_000))) < 0.04);

  const quiet = Float32Array.from({ length: 96_000 }, (_, i) => Math.sin(i));
  const limited = quiet.slice();
  limiter.apply(limited, 48_000);
  assert.deepEqual(limited.subarray(48_000), quiet.subarray(48_000));
});

test('the samples do not depend on how many are asked for at a time', () => {
  const sounds = [
    recording(0.03, sine(700), 22_050),
    tune('t300 l32 @vib(50,9) cd $ @noise e @saw f, o2 @triangle c8'),
  ];
  const render = (sizes) => {
    const mixer = new Mixer(sounds);
    send(mixer, play({ loop: true, pitch: 1.3 }), play({ voice: 1, sound: 1, loop: true }));
    const out = new Float32Array(24_000);
    for (let at = 0, i = 0; at < 12_000; at += sizes[i++ % sizes.length]) {
      mixer.addTo(out.subarray(at * 2), Math.min(sizes[i % sizes.length], 12_000 - at));
    }
    return out;
  };
  const whole = render([12_000]);
  forAll(
    [fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 1 })],
    (sizes) => assert.deepEqual(render(sizes), whole),
    20,
  );
});

test('commands that break the contract are refused', () => {
  const check = (words) => checkVoiceCommands(Int32Array.from(words), 0, words.length, 1);
  check([...play({ voice: 31, pitch: 8, pan: -1 }), ...set(), ...stop({ pitch: 0 })]);
  const wrong = [
    { voice: 32 },
    { sound: 1 },
    { sound: -1 },
    { volume: NaN },
    { volume: 2 },
    { pitch: 0 },
    { pitch: 9 },
    { pan: 1.5 },
    { ramp: -1 },
  ];
  for (const words of [...wrong.map(play), play().slice(0, 5), [9, 0, 0, 0, 0, 0]])
    assert.throws(() => check(words), BadOutput);
});
