/** From 0 up to `size`, for negative values too. */
export function modulo(value: number, size: number): number {
  return value - Math.floor(value / size) * size;
}

/** The shortest way to cover `gap` on a ring of this size. */
export function shortest(gap: number, size: number): number {
  return gap - Math.round(gap / size) * size;
}

/** The shorter turn from one angle to another. */
export function turnBetween(from: number, to: number): number {
  return shortest(to - from, 2 * Math.PI);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
