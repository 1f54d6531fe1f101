import { modulate } from '../spec/index.ts';

/** Takes and answers the bytes R, G, B, A as one word. */
export function premultiply(color: number): number {
  const alpha = color >>> 24;
  return alpha === 255 ? color : modulate(color, Math.imul(alpha, 0x01_0101) | 0xff00_0000);
}
