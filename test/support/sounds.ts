// Making sounds, playing them through the real mixer, and measuring what comes out.
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { compileMml } from '../../cartridge-sdk/tools/importers/sounds/mml/score.ts';
import { Mixer } from '../../console/audio/mixer.ts';
import { storedSound } from '../../console/audio/sound.ts';
import { VoiceCommand, VoiceOp } from '../../console/spec/index.ts';
import { tempFile } from './carts.ts';
import { skipOutsideCi } from './test.ts';

export const RATE = 48_000;

/** A mono recording, from a function of the time in seconds. */
export function recording(seconds, valueAt, rate = RATE) {
  const samples = Int16Array.from({ length: Math.round(seconds * rate) }, (_, i) =>
    Math.round(valueAt(i / rate) * 32_767),
  );
  return storedSound({ encoding: 'pcm', frames: samples.length, rate, channels: 1 }, new Uint8Array(samples.buffer));
}

export const sine =
  (hertz, level = 0.5) =>
  (time) =>
    level * Math.sin(2 * Math.PI * hertz * time);
export const stored = ({ info, bytes }) => storedSound(info, bytes);
export const tune = (mml) => stored(compileMml(mml, 'tune.mml'));

const command = (
  op,
  { voice = 0, sound = 0, volume = 1, pitch = 1, pan = 0, ramp = 0, loop = false, music = false } = {},
) => [
  op | (voice << VoiceCommand.VoiceShift) | (loop ? VoiceCommand.Loop : 0) | (music ? VoiceCommand.Music : 0),
  sound,
  ...new Int32Array(Float32Array.of(volume, pitch, pan).buffer),
  ramp,
];
export const [play, set, stop] = [VoiceOp.Play, VoiceOp.Set, VoiceOp.Stop].map(
  (op) => (options) => command(op, options),
);
export const send = (mixer, ...commands) => mixer.command(Int32Array.from(commands.flat()), 0, commands.flat().length);

export const sides = (pairs) =>
  [0, 1].map((side) => Float32Array.from({ length: pairs.length / 2 }, (_, i) => pairs[i * 2 + side]));

/** Left and right. `script` has, by tick, a list of commands or a function of the mixer. */
export function mix(sounds, seconds, script = { 0: [play()] }) {
  const mixer = new Mixer(sounds);
  const out = new Float32Array(Math.round(seconds * 60) * 1600);
  for (let tick = 0; tick * 1600 < out.length; tick++) {
    if (typeof script[tick] === 'function') script[tick](mixer);
    else send(mixer, ...(script[tick] ?? []));
    mixer.addTo(out.subarray(tick * 1600), 800);
  }
  return sides(out);
}

export const between = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));
export const peak = (samples) => samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
export const rms = (samples) => Math.sqrt(samples.reduce((sum, value) => sum + value * value, 0) / samples.length);
export const largestStep = (samples) => peak(samples.map((value, i) => value - (samples[i - 1] ?? 0)));

/** The seconds at which it rises above silence after at least `gap` seconds of it, and at which it falls silent. */
export function edges(samples, gap = 0.005) {
  const [starts, ends] = [[], []];
  let last = -Infinity;
  samples.forEach((value, i) => {
    if (Math.abs(value) < 1e-4) return;
    if (i - last > gap * RATE) starts.push(i / RATE);
    last = i;
    ends[starts.length - 1] = (i + 1) / RATE;
  });
  return { starts, ends };
}

/** By the first and last upward crossings of zero. */
export function hertzOf(samples) {
  const crossings = [];
  for (let i = 1; i < samples.length; i++) {
    if (samples[i - 1] < 0 && samples[i] >= 0) crossings.push(i - samples[i] / (samples[i] - samples[i - 1]));
  }
  return ((crossings.length - 1) * RATE) / (crossings.at(-1) - crossings[0]);
}

/** The amplitude of one frequency. */
export function strengthAt(samples, hertz) {
  let [x, y] = [0, 0];
  samples.forEach((value, i) => {
    const windowed = value * (1 - Math.cos((2 * Math.PI * i) / samples.length));
    x += windowed * Math.cos((2 * Math.PI * hertz * i) / RATE);
    y += windowed * Math.sin((2 * Math.PI * hertz * i) / RATE);
  });
  return (2 * Math.hypot(x, y)) / samples.length;
}

/** A file's bytes, made by SoX: `sox('a.ogg', '-r 44100', 'synth 1 sine 440')`. */
export function sox(name, format, effects) {
  if (spawnSync('sox', ['--version']).error) skipOutsideCi('sox is missing');
  const file = tempFile(name);
  execFileSync(
    'sox',
    ['-R', '-D', ...`${/-r \d+/.exec(format)} -n ${format}`.split(' '), file, ...effects.split(' ')],
    { stdio: 'ignore' },
  );
  return readFileSync(file);
}

/** Left and right of any sound file, as SoX reads it. */
export function readWithSox(file) {
  const raw = execFileSync('sox', [file, '-t', 'f32', '-c', '2', '-r', String(RATE), '-'], { maxBuffer: 1 << 30 });
  return sides(new Float32Array(new Uint8Array(raw).buffer));
}
