import { modulate } from '../spec/index.ts';

/**
 * How far into its buffer a screen's pixels start. Some processors copy many times slower between buffers that lie
 * alike in their pages of memory, as fresh large ones do.
 */
export const SKEW_BYTES = 2000;

/** Takes and answers the bytes R, G, B, A as one word. */
export function premultiply(color: number): number {
  return color >> 24 === -1 ? color : faded(color);
}

/** Apart, which keeps the usual case small enough to be inlined. */
function faded(color: number): number {
  return modulate(color, Math.imul(color >>> 24, 0x01_0101) | 0xff00_0000);
}
