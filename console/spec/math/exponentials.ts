// Logarithms and powers, carried in pairs of numbers (a value and what rounding lost from it) so that results which
// can be exact, such as 10 ** 15 and log2(8), are.
import { evaluate, factorial, productError, registers, series, sumError } from './exact-arithmetic.ts';

const LN2_REST = 2.3190468138462996e-17;
const LOG2E_REST = 2.0355273740931033e-17;
const LOG10E_REST = 1.098319650216765e-17;
const EXPONENTIAL = series(14, (power) => 1 / factorial(power + 2));
const LOGARITHM = series(12, (power) => 2 / (2 * power + 3));

const bits = new DataView(new ArrayBuffer(8));

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** Replaces register 0 by its logarithm, as a pair. */
function logInPlace(): void {
  let x = registers[0];
  registers[1] = 0;
  if (!(x > 0 && x < Infinity)) {
    registers[0] = x === 0 ? -Infinity : x < 0 ? NaN : x;
    return;
  }
  const lift = x < 1e-300 ? 128 : x > 1e300 ? -128 : 0;
  x *= powerOfTwo(lift);
  bits.setFloat64(0, x * Math.SQRT2);
  const exponent = (bits.getUint32(0) >>> 20) - 1023;
  const mantissa = x * powerOfTwo(-exponent);

  // log(m) = 2 * artanh(s), where s = (m - 1) / (m + 1).
  const divisor = mantissa + 1;
  const s = (mantissa - 1) / divisor;
  const back = s * divisor;
  const sRest = (mantissa - 1 - back - productError(s, divisor, back) - s * sumError(mantissa, 1, divisor)) / divisor;
  const twos = exponent - lift;
  const whole = twos * Math.LN2;
  const head = whole + 2 * s;
  const rest =
    sumError(whole, 2 * s, head) +
    productError(twos, Math.LN2, whole) +
    twos * LN2_REST +
    2 * sRest * (1 + s * s) +
    s * s * s * evaluate(LOGARITHM, s * s);
  registers[0] = head + rest;
  registers[1] = sumError(head, rest, registers[0]);
}

/** Replaces the pair in the registers by e to its power. */
function expInPlace(): void {
  const x = registers[0];
  if (!(Math.abs(x) < 750)) {
    registers[0] = x < 0 ? 0 : x * Infinity;
    return;
  }
  const twos = Math.round(x * Math.LOG2E);
  const whole = twos * Math.LN2;
  const r = x - whole;
  const rRest = registers[1] - productError(twos, Math.LN2, whole) - twos * LN2_REST;
  const head = 1 + r;
  const tail = r * r * evaluate(EXPONENTIAL, r);
  const mantissa = head + (sumError(1, r, head) + tail + rRest * (head + tail));
  registers[0] = mantissa * powerOfTwo(twos >> 1) * powerOfTwo(twos - (twos >> 1));
}

/** Raises by squaring, in pairs. Answers NaN when the result is too near the ends of the range for that. */
function wholePower(base: number, exponent: number): number {
  let value = 1;
  let rest = 0;
  for (let bit = 31 - Math.clz32(Math.abs(exponent)); bit >= 0; bit--) {
    const square = value * value;
    rest = productError(value, value, square) + 2 * value * rest;
    value = square;
    if ((Math.abs(exponent) >> bit) & 1) {
      value = square * base;
      rest = productError(square, base, value) + rest * base;
    }
  }
  if (!(value > 1e-280 && value < 1e280)) return NaN;
  if (exponent > 0) return value + rest;
  const inverse = 1 / value;
  const one = inverse * value;
  return inverse + inverse * (1 - one - productError(inverse, value, one) - inverse * rest);
}

/** Replaces register 0 by itself to the power of register 1. */
function powInPlace(): void {
  const x = registers[0];
  const y = registers[1];
  const size = Math.abs(x);
  const isWhole = Math.floor(y) === y;
  let result = isWhole && Math.abs(y) <= 1024 ? wholePower(size, y) : NaN;
  if (Number.isNaN(result)) {
    registers[0] = size;
    logInPlace();
    const product = y * registers[0];
    registers[1] = product === 0 ? 0 : productError(y, registers[0], product) + y * registers[1];
    registers[0] = product;
    expInPlace();
    result = registers[0];
  }
  if (x < 0 && x > -Infinity && !isWhole) result = NaN;
  registers[0] = (x < 0 || 1 / x < 0) && Math.abs(y % 2) === 1 ? -result : result;
}

/** The bundler compiles `**` to this, so it takes two BigInts as well. */
export function pow(x: number, y: number): number {
  if (typeof y === 'bigint') return x ** y;
  if (y === 2) return x * x;
  registers[0] = x;
  registers[1] = y;
  powInPlace();
  return registers[0];
}

export function exp(x: number): number {
  registers[0] = x;
  return expOfSingle()[0];
}

/** Replaces register 0 by e to its power. */
export function expOfSingle(): Float64Array {
  registers[1] = 0;
  expInPlace();
  return registers;
}

export function log(x: number): number {
  registers[0] = x;
  logInPlace();
  return registers[0];
}

function scaledLog(x: number, scale: number, scaleRest: number): number {
  const natural = log(x);
  const head = natural * scale;
  if (!Number.isFinite(head)) return head;
  return head + (productError(natural, scale, head) + registers[1] * scale + natural * scaleRest);
}

export function log2(x: number): number {
  return scaledLog(x, Math.LOG2E, LOG2E_REST);
}

export function log10(x: number): number {
  return scaledLog(x, Math.LOG10E, LOG10E_REST);
}

export function expm1(x: number): number {
  if (+x === 0) return +x;
  return Math.abs(x) < 0.5 ? +x + x * x * evaluate(EXPONENTIAL, x) : exp(x) - 1;
}

export function log1p(x: number): number {
  const sum = 1 + +x;
  if (sum === 1) return +x;
  const head = log(sum);
  return Number.isFinite(head) ? head + (registers[1] + sumError(1, +x, sum) / sum) : head;
}
