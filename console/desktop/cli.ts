// The rgame-console command.
import { InvalidArgumentError, Option } from 'commander';
import { UserError } from '../machine/errors.ts';
import { builtFile } from '../package-paths.ts';
import { canonicalLocale, MAX_SEED } from '../spec/index.ts';
import { command, runCommand } from './command.ts';
import { play, type PlayOptions } from './play.ts';

const MAX_SCALE = 16;

function wholeNumber(least: number, most: number): (text: string) => number {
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

const program = command('rgame-console', 'Plays .rgc cartridges. F11 switches to fullscreen.')
  .argument('[cart]', 'an .rgc file (default: the bundled Asteroids)')
  .option('--headless', 'no window; run --frames ticks as fast as possible')
  .option('--frames <n>', 'stop after this many ticks', wholeNumber(0, 2 ** 31))
  .option('--screenshot <png>', 'save the last frame')
  .option('--hash', 'print a hash of everything the cart put out')
  .addOption(
    new Option('--renderer <kind>', 'gpu takes any WebGPU adapter, an emulated one too')
      .choices(['auto', 'gpu', 'software'])
      .default('auto'),
  )
  .option('--seed <n>', 'the seed of Math.random (default: random; 0 when headless)', wholeNumber(0, MAX_SEED))
  .option('--locale <language>', "the player's language (default: the system's; en when headless)", locale)
  .option('--save-dir <dir>', "keep saves below this folder (default: the system's data folder; none when headless)")
  .option('--scale <n>', 'the size of the window, in screens', wholeNumber(1, MAX_SCALE))
  .option('--fullscreen', 'start in fullscreen')
  .option('--uncapped', 'do not hold the game to 60 ticks a second')
  .option('--stats', 'at exit, print frame times as one line of JSON')
  .action(async (cart: string | undefined, options: PlayOptions) => {
    if (options.headless && options.frames === undefined)
      throw new UserError('--headless needs --frames N, to know when to stop');
    await play(cart ?? builtFile('carts', 'asteroids.rgc'), options);
  });

program
  .command('doctor')
  .description('say which window, GPU, sound and pad paths work here, and mend or name what is missing')
  .action(async () => {
    const { doctor } = await import('./setup/doctor.ts');
    await doctor();
  });

await runCommand(program);
