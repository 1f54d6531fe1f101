// The arithmetic of the `packed` encoding, which the bundler's packer and the mixer's reader share.
import { Slice } from '../spec/index.ts';

export const SCALES: readonly number[] = [1, 7, 21, 45, 84, 138, 211, 304, 421, 562, 731, 928, 1157, 1419, 1715, 2048];
const STEPS = [0.75, -0.75, 2.5, -2.5, 4.5, -4.5, 7, -7];

/** What each residual stands for, at scale * 8 + residual. */
export const RESIDUALS: Int32Array = Int32Array.from(
  SCALES.flatMap((scale) => STEPS.map((step) => Math.sign(step) * Math.round(Math.abs(step) * scale))),
);

export const RESIDUALS_A_WORD: number = Slice.Samples / Slice.Words;
export const SCALE_SHIFT = 30;

/** Guesses a channel's next sample from its last four, and learns from each miss. */
export class Predictor {
  private h0 = 0;
  private h1 = 0;
  private h2 = 0;
  private h3 = 0;
  private w0 = 0;
  private w1 = 0;
  private w2 = 0;
  private w3 = 0;

  reset(): void {
    this.h0 = this.h1 = this.h2 = this.h3 = this.w0 = this.w1 = 0;
    this.w2 = -(1 << 13);
    this.w3 = 1 << 14;
  }

  copy(other: Predictor): void {
    this.h0 = other.h0;
    this.h1 = other.h1;
    this.h2 = other.h2;
    this.h3 = other.h3;
    this.w0 = other.w0;
    this.w1 = other.w1;
    this.w2 = other.w2;
    this.w3 = other.w3;
  }

  /** The sum of the squared weights. Large ones make it unstable. */
  get strain(): number {
    return this.w0 * this.w0 + this.w1 * this.w1 + this.w2 * this.w2 + this.w3 * this.w3;
  }

  guess(): number {
    const { imul } = Math;
    return (imul(this.w0, this.h0) + imul(this.w1, this.h1) + imul(this.w2, this.h2) + imul(this.w3, this.h3)) >> 13;
  }

  /** Takes the guess and its correction, and answers the sample. */
  learn(guess: number, residual: number): number {
    const sample = Math.max(-32_768, Math.min(32_767, guess + residual));
    const nudge = residual >> 4;
    this.w0 = (this.w0 + withSignOf(this.h0, nudge)) | 0;
    this.w1 = (this.w1 + withSignOf(this.h1, nudge)) | 0;
    this.w2 = (this.w2 + withSignOf(this.h2, nudge)) | 0;
    this.w3 = (this.w3 + withSignOf(this.h3, nudge)) | 0;
    this.h0 = this.h1;
    this.h1 = this.h2;
    this.h2 = this.h3;
    return (this.h3 = sample);
  }
}

/** With no branch, since a waveform's sign cannot be predicted. */
function withSignOf(sample: number, value: number): number {
  return (value ^ (sample >> 31)) - (sample >> 31);
}
