// The ground that the portable Math functions stand on. They use only +, -, *, / and sqrt, which every engine must
// round the same way.

/** Cuts a number into two halves whose products are exact. */
export const SPLITTER = 134_217_729;

/** What rounding lost from `product = a * b`. */
export function productError(a: number, b: number, product: number): number {
  const aHigh = a * SPLITTER - (a * SPLITTER - a);
  const bHigh = b * SPLITTER - (b * SPLITTER - b);
  return aHigh * bHigh - product + aHigh * (b - bHigh) + (a - aHigh) * bHigh + (a - aHigh) * (b - bHigh);
}

/** What rounding lost from `sum = a + b`. */
export function sumError(a: number, b: number, sum: number): number {
  const bPart = sum - a;
  return a - (sum - bPart) + (b - bPart);
}

export function factorial(n: number): number {
  return n < 2 ? 1 : n * factorial(n - 1);
}

/** The coefficients of a power series, lowest power first. */
export function series(terms: number, coefficient: (power: number) => number): Float64Array {
  return Float64Array.from({ length: terms }, (_, power) => coefficient(power));
}

export function evaluate(coefficients: Float64Array, x: number): number {
  let sum = 0;
  for (let i = coefficients.length - 1; i >= 0; i--) sum = sum * x + coefficients[i];
  return sum;
}

/**
 * Arguments and results pass through here, because a number that crosses a call that is not inlined is allocated.
 * The engine uses the in-place functions directly, so that it never depends on inlining.
 */
export const registers: Float64Array = new Float64Array(2);
