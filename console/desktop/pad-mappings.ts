import { readFileSync } from 'node:fs';
import path from 'node:path';
import { notice } from './command.ts';
import { plainCause } from './files.ts';
import type { SdlControllers } from './sdl.ts';
import { USER_FOLDERS } from './user-folders.ts';

const PLATFORM_NAMES: Partial<Record<NodeJS.Platform, string>> = {
  linux: 'linux',
  win32: 'windows',
  darwin: 'mac os x',
};
const MAPPING = /^(?:[\da-f]{32}|xinput|hidapi|default),[^,]*,.*:/i;

/** Teaches SDL the pads in the player's gamecontrollerdb.txt. */
export function addPadMappings(
  controllers: Pick<SdlControllers, 'addMappings'>,
  folder: string = USER_FOLDERS.config,
): void {
  const file = path.join(folder, 'gamecontrollerdb.txt');
  try {
    const lines = new TextDecoder()
      .decode(readFileSync(file))
      .split(/\r\n?|\n/)
      .map((line) => line.trim());
    const wrong = lines.findIndex((line) => !MAPPING.test(line) && !/^(?:#|$)/.test(line));
    if (wrong >= 0) notice(`${file}:${wrong + 1}: is not a pad mapping, and is passed over`);
    // The community's list has every system's mappings, and one pad's differ from system to system.
    const isForHere = (line: string): boolean =>
      [undefined, PLATFORM_NAMES[process.platform]].includes(/,platform:([^,]*)/i.exec(line)?.[1].toLowerCase());
    controllers.addMappings(lines.filter((line) => MAPPING.test(line) && isForHere(line)));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') notice(`cannot use ${file}: ${plainCause(error)}`);
  }
}
