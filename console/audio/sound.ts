import type { SoundInfo } from '../spec/index.ts';

/** A sound as the cart file holds it, once checked. */
export interface StoredSound extends SoundInfo {
  /** The same bytes three ways. */
  readonly samples: Int16Array;
  readonly words: Int32Array;
  readonly floats: Float32Array;
}

/** The most frames that a reader gives at once. */
export const READ_FRAMES = 120;

/** Decodes one sound from its start, as pairs of left and right. */
export interface SoundReader {
  open(sound: StoredSound, loops: boolean): void;
  /** Writes the next frames from frame `at` of `out` on, and answers how many: none when the sound is over. */
  read(out: Float32Array, at: number): number;
}

export function storedSound(info: SoundInfo, bytes: Uint8Array): StoredSound {
  const { buffer, byteOffset, length } = bytes;
  return {
    ...info,
    samples: new Int16Array(buffer, byteOffset, length >> 1),
    words: new Int32Array(buffer, byteOffset, length >> 2),
    floats: new Float32Array(buffer, byteOffset, length >> 2),
  };
}

export const NO_SOUND: StoredSound = storedSound(
  { encoding: 'pcm', frames: 0, rate: 1, channels: 1 },
  new Uint8Array(),
);

/** Reads both samples before it writes either, since a read after a write is slow. */
export function addFrame(out: Float32Array, at: number, left: number, right: number): void {
  const first = out[at] + left;
  const second = out[at + 1] + right;
  out[at] = first;
  out[at + 1] = second;
}
