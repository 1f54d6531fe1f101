import { evaluate, factorial, registers, series, SPLITTER } from './exact-arithmetic.ts';

const HALF_PI = Math.PI / 2;
/** The true π / 2, less HALF_PI. */
const HALF_PI_REST = 6.123233995736766e-17;
const HALF_PI_HIGH = HALF_PI * SPLITTER - (HALF_PI * SPLITTER - HALF_PI);
const HALF_PI_LOW = HALF_PI - HALF_PI_HIGH;
/** Beyond this, neighbouring numbers are too far apart to name an angle. */
const LARGEST_EXACT_ANGLE = 35_184_372_088_832;

const alternating = (power: number): number => (power % 2 === 0 ? -1 : 1);
const SINE = series(8, (power) => alternating(power) / factorial(2 * power + 3));
const COSINE = series(8, (power) => alternating(power) / factorial(2 * power + 2));
const ARCTANGENT = series(21, (power) => alternating(power) / (2 * power + 3));

/** Replaces the angle in register 0 by its sine, and puts its cosine in register 1. */
export function sinCosInPlace(): Float64Array {
  registers[1] = 1;
  if (registers[0] === 0) return registers;
  const x = Math.abs(registers[0]) < LARGEST_EXACT_ANGLE ? registers[0] : registers[0] % (2 * Math.PI);
  const quarters = Math.floor(x / HALF_PI + 0.5);
  const whole = quarters * HALF_PI;
  // productError, written out: as a call that V8 might not inline, it would allocate.
  const high = quarters * SPLITTER - (quarters * SPLITTER - quarters);
  const low = quarters - high;
  const lost = high * HALF_PI_HIGH - whole + high * HALF_PI_LOW + low * HALF_PI_HIGH + low * HALF_PI_LOW;
  const rest = x - whole - lost - quarters * HALF_PI_REST;
  const q = rest * rest;
  const s = SINE;
  const c = COSINE;
  // Written out, which is quicker than a loop and lets the processor work on both at once.
  const sineTail = q * (s[0] + q * (s[1] + q * (s[2] + q * (s[3] + q * (s[4] + q * (s[5] + q * (s[6] + q * s[7])))))));
  const cosine =
    1 + q * (c[0] + q * (c[1] + q * (c[2] + q * (c[3] + q * (c[4] + q * (c[5] + q * (c[6] + q * c[7])))))));
  const sine = rest + rest * sineTail;
  registers[quarters & 1] = (quarters + 1) & 2 ? -sine : sine;
  registers[~quarters & 1] = quarters & 2 ? -cosine : cosine;
  return registers;
}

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
  return sinCosInPlace()[0];
}

export function cos(x: number): number {
  registers[0] = x;
  return sinCosInPlace()[1];
}

export function tan(x: number): number {
  return sin(x) / registers[1];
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
