// The rgame-console command.
import { Option } from 'commander';
import { UserError } from '../machine/errors.ts';
import { command, runCommand } from './command.ts';
import { addWindowOptions, wholeNumber } from './command-options.ts';
import { play, type PlayOptions } from './play.ts';

const DESCRIPTION = `Plays .rgc cartridges.
F2 opens the system menu. F1 shows the frame rate, F8 saves a PNG, F9 a GIF, and F11 switches to fullscreen.`;

const program = addWindowOptions(command('rgame-console', DESCRIPTION))
  .argument('[cart]', 'an .rgc file to play, or a folder of them to add to the boot menu')
  .option('--headless', 'no window; as fast as possible, with seed 0, language en and no saves unless told otherwise')
  .option('--frames <n>', 'stop after this many ticks', wholeNumber(0, 2 ** 31))
  .option('--screenshot <png>', 'save the last frame')
  .option('--hash', 'print a hash of everything the cart put out')
  .option('--wav <file>', 'save the sound')
  .option('--record <file>', 'save a replay of the run')
  .addOption(
    new Option('--replay <file>', 'play a replay, and fail at the first tick that differs from it').conflicts([
      'seed',
      'locale',
    ]),
  )
  .option('--uncapped', 'do not hold the game to 60 ticks a second')
  .option('--stats', 'at exit, print frame times as one line of JSON')
  .action(async (cart: string | undefined, options: PlayOptions) => {
    if (options.headless && options.frames === undefined && options.replay === undefined)
      throw new UserError('--headless needs --frames N, to know when to stop');
    await play(cart, options);
  });

program
  .command('doctor')
  .description('say which window, GPU, sound and pad paths work here, and mend or name what is missing')
  .action(async () => {
    const { doctor } = await import('./setup/doctor.ts');
    await doctor();
  });

void runCommand(program);
