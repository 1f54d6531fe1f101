import { SCREEN_HEIGHT, SCREEN_WIDTH, sharing } from '../../spec/index.ts';
import { Ink, isOpaque, over, tinted } from './ink.ts';
import { STORE } from './store.ts';

/** A call to `fill` takes as long as writing this many pixels. */
const FILL_CALL_PIXELS = 24;

/** Some processors copy many times slower between buffers that lie alike in their pages, as fresh large ones do. */
const SKEW_BYTES = 2000;

const screen = new Int32Array(new ArrayBuffer(SKEW_BYTES + SCREEN_WIDTH * SCREEN_HEIGHT * 4), SKEW_BYTES);

/** The screen's pixels, and the loops that write them. A position is y * SCREEN_WIDTH + x. */
export class Bitmap extends sharing({
  pixels: screen,
  bytes: new DataView(screen.buffer, SKEW_BYTES),
  store: STORE,
  doubles: new Float64Array(STORE.buffer),
}) {
  fill(corner: number, width: number, height: number, ink: number): void {
    const { pixels } = this;
    for (let row = 0, start = corner; row < height; row++, start += SCREEN_WIDTH) {
      const end = start + width;
      if (!isOpaque(ink)) for (let i = start; i < end; i++) pixels[i] = over(ink, pixels[i]);
      else if (width > FILL_CALL_PIXELS) pixels.fill(ink, start, end);
      else for (let i = start; i < end; i++) pixels[i] = ink;
    }
  }

  /** Copies two or more opaque texels. */
  copy(position: number, count: number, texels: DataView, first: number): void {
    const { bytes } = this;
    const last = (first + count - 2) << 2;
    const move = (position - first) << 2;
    for (let at = first << 2; at < last; at = (at + 8) | 0) {
      bytes.setFloat64((at + move) | 0, texels.getFloat64(at, true), true);
    }
    bytes.setFloat64((last + move) | 0, texels.getFloat64(last, true), true);
  }

  layTexels(position: number, count: number, inks: Int32Array, first: number, step: number, tint: number): void {
    const { pixels } = this;
    for (let i = position, at = first; i < position + count; i++, at = (at + step) | 0) {
      if (inks[at] === Ink.Clear) continue;
      const ink = tinted(inks[at], tint);
      pixels[i] = isOpaque(ink) ? ink : over(ink, pixels[i]);
    }
  }

  /** A dot is two words of the store: its offset from the corner, and its ink. */
  layDots(corner: number, start: number, end: number): void {
    const { pixels, store: dots } = this;
    for (let at = start; at < end; at = (at + 2) | 0) {
      const i = (corner + dots[at]) | 0;
      const ink = dots[(at + 1) | 0];
      pixels[i] = isOpaque(ink) ? ink : over(ink, pixels[i]);
    }
  }

  /** A pair is four: its offset from the corner in bytes, a spare one, and two opaque inks. */
  layPairs(corner: number, start: number, end: number): void {
    const { bytes, store: words, doubles } = this;
    const offset = corner << 2;
    for (let at = start; at < end; at = (at + 4) | 0) {
      bytes.setFloat64((offset + words[at]) | 0, doubles[(at >> 1) | 1], true);
    }
  }
}
