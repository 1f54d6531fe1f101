// From decoded samples to a sound as the cart holds it.
import { UserError } from '../../../../console/machine/errors.ts';
import { cos, sin } from '../../../../console/spec/math/trigonometry.ts';
import { MAX_SOUND_SECONDS, MIN_SOUND_RATE, SAMPLE_RATE, SOUND_CHANNELS } from '../../../../console/spec/index.ts';
import type { EncodedSound } from '../../bundler/asset-set.ts';
import { pack } from './pack.ts';

export interface Recording {
  readonly rate: number;
  readonly channels: readonly Int16Array[];
}

/** A sound up to this size keeps every bit. */
const MAX_PLAIN_BYTES = 512 * 1024;
const MAX_RATE = 8 * SAMPLE_RATE;
/** How far the low-pass filter reaches each way, in samples of the result. */
const FILTER_REACH = 24;

export function toSamples(channel: Float32Array): Int16Array {
  const samples = new Int16Array(channel.length);
  for (let i = 0; i < channel.length; i++) samples[i] = clamped(channel[i] * (channel[i] < 0 ? 32_768 : 32_767));
  return samples;
}

const clamped = (sample: number): number => Math.max(-32_768, Math.min(32_767, Math.round(sample)));

/** Call this with what a file's header says, before decoding it. */
export function checkFormat(name: string, rate: number, channels: number, frames: number): void {
  if (channels < 1 || channels > SOUND_CHANNELS)
    throw new UserError(`${name}: has ${channels} channels. Mix it down to mono or stereo`);
  if (rate < MIN_SOUND_RATE || rate > MAX_RATE)
    throw new UserError(`${name}: has ${rate} samples a second. Export it at ${MIN_SOUND_RATE} to ${MAX_RATE} Hz`);
  if (frames > rate * MAX_SOUND_SECONDS)
    throw new UserError(`${name}: is longer than the ${MAX_SOUND_SECONDS / 60} minutes that a sound may be. Split it`);
}

export function encodeRecording(name: string, recording: Recording): EncodedSound {
  if (!recording.channels[0]?.length) throw new UserError(`${name}: holds no sound. Export it again, or remove it`);
  const factor = Math.ceil(recording.rate / SAMPLE_RATE);
  const distinct = isMono(recording.channels) ? recording.channels.slice(0, 1) : recording.channels;
  const channels = factor === 1 ? distinct : distinct.map((channel) => thinOut(channel, factor));
  const format = { frames: channels[0].length, rate: Math.round(recording.rate / factor), channels: channels.length };
  if (format.frames * format.channels * 2 > MAX_PLAIN_BYTES) {
    return { info: { encoding: 'packed', ...format }, bytes: new Uint8Array(pack(channels).buffer) };
  }
  const interleaved = Int16Array.from(
    { length: format.frames * format.channels },
    (_, i) => channels[i % format.channels][Math.floor(i / format.channels)],
  );
  return { info: { encoding: 'pcm', ...format }, bytes: new Uint8Array(interleaved.buffer) };
}

function isMono([left, right]: readonly Int16Array[]): boolean {
  return right === undefined || Buffer.from(left.buffer).equals(Buffer.from(right.buffer));
}

/** Keeps one sample in `factor`, after filtering out the pitches that so few cannot carry. */
function thinOut(samples: Int16Array, factor: number): Int16Array {
  const reach = FILTER_REACH * factor;
  const taps = Float64Array.from({ length: 2 * reach + 1 }, (_, i) => {
    const angle = (0.9 * Math.PI * (i - reach)) / factor;
    const edge = (Math.PI * (i - reach)) / reach;
    return (angle === 0 ? 1 : sin(angle) / angle) * (0.42 + 0.5 * cos(edge) + 0.08 * cos(2 * edge));
  });
  const gain = taps.reduce((sum, tap) => sum + tap);
  return new Int16Array(Math.ceil(samples.length / factor)).map((_, i) => {
    const first = i * factor - reach;
    let sum = 0;
    for (let at = Math.max(0, first), end = Math.min(samples.length, first + taps.length); at < end; at++)
      sum += samples[at] * taps[at - first];
    return clamped(sum / gain);
  });
}
