// The SDK as plain Node loads it: connected to a port of its own that holds the default font, so that text can be
// measured and drawn, and saves kept in memory, with no console.
import { readFileSync } from 'node:fs';
import { builtFile } from '../console/package-paths.ts';
import { MemoryPort } from '../console/spec/index.ts';
import { useConsolePort } from './util/console-port.ts';

useConsolePort(
  new MemoryPort({ locale: 'en', assets: readFileSync(builtFile('bare-assets.json'), 'utf8'), saves: [] }),
);

export * from './index.ts';
