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

/** Lays `color` over an opaque pixel. A colour with no alpha adds its light, which is how additive blending is done. */
export function over(color: number, below: number): number {
  const kept = fade(below, 255 - (color >>> 24));
  // No premultiplied channel is above its alpha, so only added light can overflow.
  if (color >>> 24 !== 0) return (color + kept) | 0;
  const redBlue = (color & 0x00ff_00ff) + (kept & 0x00ff_00ff);
  const green = (color & 0xff00) + (kept & 0xff00);
  const carries = (redBlue & 0x0100_0100) | (green & 0x1_0000);
  return (redBlue & 0x00ff_00ff) | (green & 0xff00) | (carries - (carries >> 8)) | OPAQUE_BLACK;
}
