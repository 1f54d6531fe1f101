// Colour arithmetic on one word a pixel: the bytes R, G, B, A, premultiplied. The shader rounds the same way.

export const OPAQUE_BLACK = 0xff00_0000 | 0;
export const OPAQUE_WHITE = -1;

/** Multiplies all four channels by `factor / 255`, to the nearest value. */
export function fade(color: number, factor: number): number {
  const redBlue = (Math.imul(color & 0x00ff_00ff, factor) + 0x0080_0080) | 0;
  const greenAlpha = (Math.imul((color >>> 8) & 0x00ff_00ff, factor) + 0x0080_0080) | 0;
  return (
    (((redBlue + ((redBlue >>> 8) & 0x00ff_00ff)) >>> 8) & 0x00ff_00ff) |
    ((greenAlpha + ((greenAlpha >>> 8) & 0x00ff_00ff)) & 0xff00_ff00)
  );
}

export function premultiply(color: number): number {
  const alpha = color >>> 24;
  return alpha === 255 ? color : fade(color | OPAQUE_BLACK, alpha);
}
