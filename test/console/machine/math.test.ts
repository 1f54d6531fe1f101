import assert from 'node:assert/strict';
import { PORTABLE_MATH } from '../../../console/machine/realm/math.ts';
import { dice } from '../../support/display-lists.ts';
import { test } from '../../support/test.ts';

const SPECIAL = [NaN, 0, -0, 1, -1, Infinity, -Infinity];
const EXTREME = [2, -2, 3, -3, 0.5, -0.5, 5e-324, 1e-310, 1.7e308, -1.7e308, 709.7, -745];
const isClose = (a, b, tolerance) =>
  Object.is(a, b) || (b !== 0 && Math.abs(a - b) <= Math.abs(b) * tolerance + 5e-324);

for (const [name, portable] of Object.entries(PORTABLE_MATH)) {
  test(`${name} agrees with the engine's own to within a few last bits`, () => {
    const { float, pick } = dice(1);
    const isPeriodic = ['sin', 'cos', 'tan'].includes(name);
    const value = () =>
      pick([float(-1, 1), float(-10, 10), float(-1000, 1000), float(-1, 1) * 10 ** float(-20, isPeriodic ? 10 : 20)]);
    const edges = [...SPECIAL, ...EXTREME.filter((x) => !isPeriodic || Math.abs(x) < 1e10)];
    const cases = [
      ...edges.flatMap((x) => edges.map((y) => [x, y])),
      ...Array.from({ length: 20_000 }, () => [value(), value()]),
    ];
    for (const [x, y] of cases) {
      const [got, wanted] = [portable(x, y), Math[name](x, y)];
      assert.ok(isClose(got, wanted, name === 'pow' ? 5e-15 : 9e-16), `${name}(${x}, ${y}) is ${got}, not ${wanted}`);
    }
  });
}

test('results that can be exact are', () => {
  const { pow, log2, log10, cbrt, hypot, atan2, sin, cos, acos, asin, log, exp } = PORTABLE_MATH;
  for (let n = -200; n <= 200; n++) assert.deepEqual([pow(10, n), log10(Number(`1e${n}`))], [Number(`1e${n}`), n]);
  for (let n = -1074, x = 5e-324; n < 1024; n++, x *= 2) assert.deepEqual([pow(2, n), log2(x)], [x, n]);
  for (let n = 1; n < 2000; n++) assert.deepEqual([cbrt(n * n * n), pow(n * n, 0.5), pow(n, 3)], [n, n, n * n * n]);
  assert.deepEqual([hypot(3, 4), hypot(2, 3, 6), hypot(), pow(2n, 64n)], [5, 7, 0, 1n << 64n]);
  assert.deepEqual([atan2(1, 1), atan2(1, 0), acos(-1), asin(1)], [Math.PI / 4, Math.PI / 2, Math.PI, Math.PI / 2]);
  assert.deepEqual([sin(Math.PI / 2), cos(Math.PI), log(Math.E), exp(0)], [1, -1, 1, 1]);
});
