// The options that more than one command has.
import { type Command, InvalidArgumentError, Option } from 'commander';
import { canonicalLocale, MAX_SEED } from '../spec/index.ts';

const MAX_SCALE = 16;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function locale(text: string): string {
  const name = canonicalLocale(text.replace(/\..*/, ''));
  if (name === null) throw new InvalidArgumentError('Give a language such as en or de-AT.');
  return name;
}

export function addWindowOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--renderer <kind>', 'gpu takes any WebGPU adapter, an emulated one too')
        .choices(['auto', 'gpu', 'software'])
        .default('auto'),
    )
    .option('--seed <n>', 'the seed of Math.random (default: random)', wholeNumber(0, MAX_SEED))
    .option('--locale <language>', "the player's language (default: the one in the system menu)", locale)
    .option('--save-dir <dir>', "keep saves below this folder, in place of the system's data folder")
    .option('--scale <n>', 'the size of the window, in screens', wholeNumber(1, MAX_SCALE))
    .option('--fullscreen', 'start in fullscreen');
}
