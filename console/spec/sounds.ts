// A sound is stored in one of three encodings, all little-endian. A frame is one sample for each channel.
//
//   pcm     16-bit samples, frame by frame.
//   packed  3.2 bits a sample, by the predictor of the Quite OK Audio format. A slice is 20 samples of one channel in
//           two words; the channels' slices alternate. A word is ten 3-bit residuals from bit 0 up, then two bits of
//           the slice's scale, low bits first.
//   chip    notes for the console's synthesiser, in the order of their starts. See Note.

export type SoundEncoding = 'pcm' | 'packed' | 'chip';

export interface SoundInfo {
  readonly encoding: SoundEncoding;
  readonly frames: number;
  /** Frames a second, up to SAMPLE_RATE. A chip sound has that rate, and two channels. */
  readonly rate: number;
  readonly channels: number;
  /** The frames between which a chip sound loops. Any other loops whole. */
  readonly loop?: readonly [start: number, end: number] | undefined;
}

export const MIN_SOUND_RATE = 1000;

export const enum Slice {
  Samples = 20,
  Words = 2,
}

export function packedWords(frames: number, channels: number): number {
  return Math.ceil(frames / Slice.Samples) * channels * Slice.Words;
}

/** A note is 14 words. Those up to Release are whole numbers, with times in frames; the rest are f32. */
export const enum Note {
  Start,
  /** How long it is held. The release follows. */
  Held,
  Wave,
  Attack,
  Decay,
  Release,
  /** The level after the decay, from 0 to 1. */
  Sustain,
  Volume,
  Pan,
  /** The share of a pulse's period that is high. */
  Duty,
  Hertz,
  /** What the frequency is multiplied by after each CHIP_STEP frames while the note is held. */
  Slide,
  /** The share by which the frequency swings, and how often a second. */
  VibratoDepth,
  VibratoHertz,
  Words,
}

export const enum Wave {
  Pulse,
  Triangle,
  Saw,
  Sine,
  Noise,
}

/** Envelopes, slides and vibrato are worked out once in this many frames. A loop is at least this long. */
export const CHIP_STEP = 48;
/** The most notes of one sound that can be heard at once, or that may start within one CHIP_STEP. */
export const CHIP_NOTES = 16;
