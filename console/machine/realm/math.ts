// Engines may round these functions as they like, and do differ. A cart gets versions that give the same bits anywhere.
import { exp, expm1, log, log1p, log2, log10, pow } from '../../spec/math/exponentials.ts';
import { acos, asin, atan, atan2, cos, sin, tan } from '../../spec/math/trigonometry.ts';

/** Above this, 1 is nothing beside x * x, and exp(-x) is nothing beside exp(x). */
const HUGE = 1e9;
const LARGE_EXPONENT = 22;

function halfExp(x: number): number {
  const root = exp(x / 2);
  return (root / 2) * root;
}

function sinh(x: number): number {
  const size = Math.abs(x);
  const grown = expm1(size);
  return Math.sign(x) * (size > LARGE_EXPONENT ? halfExp(size) : (grown + grown / (grown + 1)) / 2);
}

function cosh(x: number): number {
  const size = Math.abs(x);
  return size > LARGE_EXPONENT ? halfExp(size) : (exp(size) + exp(-size)) / 2;
}

function tanh(x: number): number {
  const grown = expm1(2 * Math.min(Math.abs(x), LARGE_EXPONENT));
  return (Math.sign(x) * grown) / (grown + 2);
}

function asinh(x: number): number {
  const size = Math.abs(x);
  const square = size * size;
  return Math.sign(x) * (size > HUGE ? log(size) + Math.LN2 : log1p(size + square / (1 + Math.sqrt(1 + square))));
}

function acosh(x: number): number {
  if (x < 1) return NaN;
  return x > HUGE ? log(x) + Math.LN2 : log1p(x - 1 + Math.sqrt((x - 1) * (+x + 1)));
}

function atanh(x: number): number {
  const size = Math.abs(x);
  return (Math.sign(x) * log1p((2 * size) / (1 - size))) / 2;
}

function cbrt(x: number): number {
  const size = Math.abs(x);
  if (size === 0 || size === Infinity) return +x;
  const guess = pow(size, 1 / 3);
  const root = guess - (guess - size / (guess * guess)) / 3;
  const whole = Math.round(root);
  return Math.sign(x) * (whole * whole * whole === size ? whole : root);
}

function hypot(...values: number[]): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  if (sum > 1e-290 && sum < Infinity) return Math.sqrt(sum);
  let largest = 0;
  for (let i = 0; i < values.length; i++) if (Math.abs(values[i]) > largest) largest = Math.abs(values[i]);
  if (largest === Infinity) return largest;
  if (largest === 0) return sum;
  sum = 0;
  for (let i = 0; i < values.length; i++) sum += (values[i] / largest) * (values[i] / largest);
  return largest * Math.sqrt(sum);
}

// prettier-ignore
export const PORTABLE_MATH: Partial<Math> = {
  acos, acosh, asin, asinh, atan, atan2, atanh, cbrt, cos, cosh, exp, expm1, hypot, log, log10, log1p, log2, pow,
  sin, sinh, tan, tanh,
};
