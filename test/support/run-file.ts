// Runs one test file. The runner takes anything but this process's final report as a failure.
import { pathToFileURL } from 'node:url';

// Stops uvu from starting by itself, and from exiting when it is done.
Object.assign(globalThis, { UVU_DEFER: 1, UVU_INDEX: 0, UVU_QUEUE: [[null]] });
const { exec } = await import('uvu');
const { tally, tests } = await import('./test.ts');
await import(pathToFileURL(process.argv[2]).href);
tests.run();
await exec();
// One more turn, for a rejection that the last test left unhandled.
await new Promise(setImmediate);
process.stdout.write('', () => process.send(tally, () => process.exit(0)));
