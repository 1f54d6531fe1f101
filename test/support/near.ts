import assert from 'node:assert/strict';

/** Numbers, or lists of them, equal to within a tolerance. */
export function near(actual, expected, tolerance = 1e-9) {
  const [got, wanted] = [[actual].flat(), [expected].flat()];
  const isNear = got.length === wanted.length && got.every((value, i) => Math.abs(value - wanted[i]) <= tolerance);
  assert.ok(isNear, `${got} is not within ${tolerance} of ${wanted}`);
}
