import { evaluate, factorial, productError, registers, series } from './exact-arithmetic.ts';

const HALF_PI = Math.PI / 2;
/** The true π / 2, less HALF_PI. */
const HALF_PI_REST = 6.123233995736766e-17;
/** Beyond this, neighbouring numbers are too far apart to name an angle. */
const LARGEST_EXACT_ANGLE = 35_184_372_088_832;

const alternating = (power: number): number => (power % 2 === 0 ? -1 : 1);
const SINE = series(8, (power) => alternating(power) / factorial(2 * power + 3));
const COSINE = series(8, (power) => alternating(power) / factorial(2 * power + 2));
const ARCTANGENT = series(21, (power) => alternating(power) / (2 * power + 3));

/** Replaces register 0 by the sine of it plus so many quarter turns. */
function sineInPlace(extraQuarters: number): Float64Array {
  const x = Math.abs(registers[0]) < LARGEST_EXACT_ANGLE ? registers[0] : registers[0] % (2 * Math.PI);
  const quarters = Math.floor(x / HALF_PI + 0.5);
  const whole = quarters * HALF_PI;
  const rest = x - whole - productError(quarters, HALF_PI, whole) - quarters * HALF_PI_REST;
  const quadrant = (quarters + extraQuarters) & 3;
  const square = rest * rest;
  const tail = square * evaluate(quadrant & 1 ? COSINE : SINE, square);
  const value = quadrant & 1 ? 1 + tail : rest === 0 ? rest : rest + rest * tail;
  registers[0] = quadrant & 2 ? -value : value;
  return registers;
}

const sine = (): Float64Array => sineInPlace(0);
const cosine = (): Float64Array => sineInPlace(1);

/** Replaces register 0 by the angle of the point (register 1, register 0). */
function angleInPlace(): void {
  const y = registers[0];
  const x = registers[1];
  const rise = Math.abs(y);
  const run = Math.abs(x);
  const ratio = rise === run ? Number(rise !== 0) : Math.min(rise, run) / Math.max(rise, run);
  const isLarge = ratio > Math.SQRT2 - 1;
  const small = isLarge ? (ratio - 1) / (ratio + 1) : ratio;
  let angle = small + small * small * small * evaluate(ARCTANGENT, small * small);
  if (isLarge) angle = HALF_PI / 2 + (angle + HALF_PI_REST / 2);
  if (rise > run) angle = HALF_PI - (angle - HALF_PI_REST);
  if (x < 0 || 1 / x < 0) angle = Math.PI - (angle - 2 * HALF_PI_REST);
  registers[0] = y < 0 || 1 / y < 0 ? -angle : angle;
}

export function sin(x: number): number {
  registers[0] = x;
  return sine()[0];
}

export function cos(x: number): number {
  registers[0] = x;
  return cosine()[0];
}

export function tan(x: number): number {
  return sin(x) / cos(x);
}

export function atan2(y: number, x: number): number {
  registers[0] = y;
  registers[1] = x;
  angleInPlace();
  return registers[0];
}

export function atan(x: number): number {
  return atan2(x, 1);
}

export function asin(x: number): number {
  return atan2(x, Math.sqrt((1 - x) * (1 + +x)));
}

export function acos(x: number): number {
  return atan2(Math.sqrt((1 - x) * (1 + +x)), x);
}
