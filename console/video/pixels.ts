import { modulate } from '../spec/index.ts';

/**
 * How far into its buffer a screen's pixels start. Some processors copy many times slower between buffers that lie
 * alike in their pages of memory, as fresh large ones do.
 */
export const SKEW_BYTES = 2000;

/** Takes and answers the bytes R, G, B, A as one word. */
export function premultiply(color: number): number {
  const alpha = color >>> 24;
  return alpha === 255 ? color : modulate(color, Math.imul(alpha, 0x01_0101) | 0xff00_0000);
}
