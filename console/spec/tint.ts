// Tinting, which the cart does when tints nest and the console does to each texel.

export function multiplyChannel(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** Multiplies two colours channel by channel. */
export function modulate(color: number, tint: number): number {
  return (
    multiplyChannel(color & 255, tint & 255) |
    (multiplyChannel((color >> 8) & 255, (tint >> 8) & 255) << 8) |
    (multiplyChannel((color >> 16) & 255, (tint >> 16) & 255) << 16) |
    (multiplyChannel(color >>> 24, tint >>> 24) << 24)
  );
}
