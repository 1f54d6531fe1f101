import fc from 'fast-check';

/** Checks a property on the same cases every run. `TEST_SEED` tries others. */
export function forAll(arbitraries, check, numRuns = 200) {
  const seed = Number(process.env.TEST_SEED ?? 1);
  fc.assert(
    fc.property(...arbitraries, (...values) => void check(...values)),
    { seed, numRuns, includeErrorInReport: true },
  );
}
