// `npm run fuzz [-- CASES [FIRST [TARGET…]]]`: the long run of every fuzzer.
import { fuzz, TARGET_NAMES } from './fuzz.ts';

const [count = 100_000, first = 0, ...names] = process.argv.slice(2);
for (const name of names.length > 0 ? names : TARGET_NAMES) {
  try {
    const { accepted, refused, mostMib } = await fuzz(name, first, count);
    console.log(`${name}: ${accepted} accepted, ${refused} refused, at most ${mostMib} MiB`);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
