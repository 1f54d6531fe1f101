import { Slice } from '../spec/index.ts';
import { Predictor, RESIDUALS, RESIDUALS_A_WORD, SCALE_SHIFT } from './predictor.ts';
import { NO_SOUND, READ_FRAMES, type SoundReader, type StoredSound } from './sound.ts';

const TO_FLOAT = 1 / 32_768;

/** Reads a recording, plain or packed. */
export class SampleReader implements SoundReader {
  /** Whether the last read went back to the start, where the waveform may jump. */
  hasWrapped = false;
  private sound = NO_SOUND;
  private loops = false;
  private position = 0;
  private readonly predictors = [new Predictor(), new Predictor()];

  open(sound: StoredSound, loops: boolean): void {
    this.sound = sound;
    this.loops = loops;
    this.rewind();
  }

  read(out: Float32Array, at: number): number {
    const { frames, channels, encoding } = this.sound;
    this.hasWrapped = this.loops && this.position === frames;
    if (this.hasWrapped) this.rewind();
    const count = Math.min(READ_FRAMES, frames - this.position);
    for (let channel = 0; channel < channels; channel++) {
      if (encoding === 'pcm') this.copy(out, at * 2 + channel, channel, count);
      else this.unpack(out, at * 2 + channel, channel, count);
    }
    if (channels === 1) for (let i = at * 2; i < (at + count) * 2; i += 2) out[i + 1] = out[i];
    this.position += count;
    return count;
  }

  private rewind(): void {
    this.position = 0;
    this.predictors[0].reset();
    this.predictors[1].reset();
  }

  private copy(out: Float32Array, to: number, channel: number, count: number): void {
    const { samples, channels } = this.sound;
    const from = this.position * channels + channel;
    for (let i = 0; i < count; i++) out[to + i * 2] = samples[from + i * channels] * TO_FLOAT;
  }

  /** Whole slices, which READ_FRAMES has room for. */
  private unpack(out: Float32Array, start: number, channel: number, count: number): void {
    const { words, channels } = this.sound;
    const predictor = this.predictors[channel];
    let from = (((this.position / Slice.Samples) | 0) * channels + channel) * Slice.Words;
    for (let to = start; to < start + count * 2; from += channels * Slice.Words) {
      const row = ((words[from] >>> SCALE_SHIFT) | ((words[from + 1] >>> SCALE_SHIFT) << 2)) * 8;
      for (let word = from; word < from + Slice.Words; word++) {
        for (let i = 0, bits = words[word]; i < RESIDUALS_A_WORD; i++, bits >>= 3, to += 2) {
          out[to] = predictor.learn(predictor.guess(), RESIDUALS[row + (bits & 7)]) * TO_FLOAT;
        }
      }
    }
  }
}
