// Runs one test file. The runner takes anything but this process's final report as a failure.
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

// Before any of the console's modules looks them up, so that no test reaches the player's own settings and saves.
const home = mkdtempSync(path.join(os.tmpdir(), 'rgame-home-'));
Object.assign(process.env, { XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home });
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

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
