import { SCREEN_HEIGHT, SCREEN_WIDTH, sharing } from '../../spec/index.ts';
import { blended, Ink, isOpaque, over, tinted } from './ink.ts';
import { MEMORY } from './memory.ts';

/** A call to `fill` or `copyWithin` takes as long as writing this many pixels. */
const CALL_PIXELS = 24;

/** The loops that write the screen's pixels. A position is y * SCREEN_WIDTH + x, and any other place a word of memory. */
export class Bitmap extends sharing(MEMORY) {
  readonly pixels: Int32Array<ArrayBuffer> = this.words.subarray(0, SCREEN_WIDTH * SCREEN_HEIGHT);

  fill(corner: number, width: number, height: number, ink: number): void {
    const { words } = this;
    for (let row = 0, start = corner; row < height; row++, start += SCREEN_WIDTH) {
      const end = start + width;
      if (!isOpaque(ink)) for (let i = start; i < end; i++) words[i] = over(ink, words[i]);
      else if (width > CALL_PIXELS) words.fill(ink, start, end);
      else for (let i = start; i < end; i++) words[i] = ink;
    }
  }

  copy(position: number, count: number, first: number): void {
    const { words } = this;
    if (count > CALL_PIXELS) words.copyWithin(position, first, first + count);
    else for (let i = 0; i < count; i++) words[(position + i) | 0] = words[(first + i) | 0];
  }

  layTexels(position: number, count: number, first: number, step: number, tint: number): void {
    const { words } = this;
    for (let i = position, at = first; i < position + count; i++, at = (at + step) | 0) {
      if (words[at] === Ink.Clear) continue;
      const ink = tinted(words[at], tint);
      words[i] = isOpaque(ink) ? ink : over(ink, words[i]);
    }
  }

  /** A dot is two words: its offset from the corner, and its ink. */
  layDots(corner: number, start: number, end: number): void {
    const { words } = this;
    for (let at = start; at < end; at = (at + 2) | 0) {
      const i = (corner + words[at]) | 0;
      const ink = words[(at + 1) | 0];
      words[i] = isOpaque(ink) ? ink : over(ink, words[i]);
    }
  }

  /** For dots that all have some alpha. It does not branch, so any mix of them is as quick as one kind. */
  blendDots(corner: number, start: number, end: number): void {
    const { words } = this;
    for (let at = start; at < end; at = (at + 2) | 0) {
      const i = (corner + words[at]) | 0;
      words[i] = blended(words[(at + 1) | 0], words[i]);
    }
  }

  /** A pair is four: its offset from the corner in bytes, a spare one, and two opaque inks. */
  layPairs(corner: number, start: number, end: number): void {
    const { bytes, words, doubles } = this;
    const offset = corner << 2;
    for (let at = start; at < end; at = (at + 4) | 0) {
      bytes.setFloat64((offset + words[at]) | 0, doubles[(at >> 1) | 1], true);
    }
  }
}
