// Runs one target's cases, in a process that run.ts has capped. A case may give a result or a clear error, and nothing else.
import { writeSync } from 'node:fs';
import { BadOutput, UserError } from '../../console/machine/errors.ts';
import { dice } from '../support/display-lists.ts';
import { TARGETS } from './targets.ts';

const [name, first, count] = [process.argv[2], ...process.argv.slice(3).map(Number)];
const runCase = await TARGETS[name]();
const tally = { accepted: 0, refused: 0, mostMib: 0 };
for (let seed = first; seed < first + count; seed++) {
  writeSync(3, `${seed}\n`);
  try {
    await runCase(dice(seed));
    tally.accepted++;
  } catch (error) {
    if (
      !(error instanceof UserError || error instanceof BadOutput) ||
      /\[object |undefined is|Cannot read/.test(error.message)
    )
      throw error;
    tally.refused++;
  }
}
tally.mostMib = Math.round(process.resourceUsage().maxRSS / 1024);
process.stdout.write(JSON.stringify(tally), () => process.exit(0));
