import { statSync } from 'node:fs';
import path from 'node:path';
import type { Cart } from '../machine/cart-file.ts';
import { idleInput } from '../machine/cart-session.ts';
import { CartCrash, UserError } from '../machine/errors.ts';
import { FrameStats } from '../machine/frame-stats.ts';
import { runLoop } from '../machine/game-loop.ts';
import { RunHash } from '../machine/run-hash.ts';
import type { Frame } from '../video/frame.ts';
import { type ConsoleOptions, DesktopConsole, Quit, QUIT_SIGNALS } from './desktop-console.ts';
import { choosePath } from './display/choose-path.ts';
import { Screen } from './display/screen.ts';
import { openCartFile, openReplayFile, writeOutputFile } from './files.ts';
import { Launcher } from './launcher.ts';
import { USER_FOLDERS } from './user-folders.ts';
import { WavFile } from './wav-file.ts';

export interface PlayOptions extends ConsoleOptions {
  readonly screenshot?: string;
  readonly wav?: string;
  readonly hash?: boolean;
  readonly seed?: number;
  readonly saveDir?: string;
  readonly record?: string;
  readonly replay?: string;
  readonly stats?: boolean;
}

/** Takes the last picture, before the screen that drew it is closed. */
type Ending = (screen: Screen, frame: Frame) => Promise<void>;

const interrupted = (): UserError => new UserError('interrupted before the last tick');

/** Plays a cart file, or opens the boot menu on a folder or on nothing; and leaves nothing running. */
export async function play(target: string | undefined, given: PlayOptions): Promise<void> {
  const { headless, seed = headless ? 0 : undefined, saveDir, record } = given;
  const file = target === undefined || statSync(target, { throwIfNoEntry: false })?.isDirectory() ? null : target;
  if (file === null && given.replay) throw new UserError('--replay needs the cart that it was recorded with');
  const launcher = new Launcher({
    seed,
    record,
    saveFolder: saveDir ?? (headless ? null : path.join(USER_FOLDERS.data, 'saves')),
  });
  let wav: WavFile | null = null;
  try {
    if (file !== null) launcher.warmUp();
    const cart = file === null ? null : (await openCartFile(file)).cart;
    if (cart && given.replay) launcher.replay = await openReplayFile(given.replay, cart.manifest.id);
    const options = {
      ...given,
      frames: given.frames ?? launcher.replay?.ticks,
      folders: file === null && target ? [target] : [],
    };
    const hash = new RunHash();
    wav = options.wav ? new WavFile(options.wav) : null;
    launcher.watchers.push((session) => {
      if (options.hash) hash.watch(session);
      wav?.watch(session);
    });

    const stats = new FrameStats();
    const ending: Ending = async (screen, frame) => {
      wav?.finish();
      if (options.screenshot) {
        const { encodePng } = await import('./capture/png.ts');
        await writeOutputFile(options.screenshot, encodePng(await screen.capture(frame)));
      }
      if (options.hash) console.log(`hash: ${hash.digest()}`);
      if (options.stats)
        console.log(JSON.stringify({ ...stats.summary(), renderer: screen.path, primitives: frame.primitives }));
    };
    if (cart && headless) await runBare(launcher, cart, options, stats, ending);
    else await runConsole(launcher, cart, file, options, stats, ending);
  } finally {
    await launcher.close();
    wav?.discard();
  }
}

async function runConsole(
  launcher: Launcher,
  cart: Cart | null,
  file: string | null,
  options: PlayOptions,
  stats: FrameStats,
  ending: Ending,
): Promise<void> {
  const machine = await DesktopConsole.open(launcher, options, cart && file ? { cart, file } : undefined);
  try {
    if (!cart) machine.shell.showShelf('boot');
    await machine.run(stats).catch((error) => {
      if (!(error instanceof Quit)) throw error;
      // Closing a window is how a game ends; a headless run that is cut short has no result.
      if (options.headless) throw interrupted();
    });
    await ending(machine.screen, machine.shell.frame);
  } finally {
    await machine.close();
  }
}

/** A cart alone, with no window, firmware or settings. */
async function runBare(
  launcher: Launcher,
  cart: Cart,
  options: PlayOptions,
  stats: FrameStats,
  ending: Ending,
): Promise<void> {
  const { frames = 0, locale = 'en', renderer } = options;
  const { session, close } = await launcher.launch(cart, idleInput(locale));
  const screen = new Screen(null);
  const stop = (): void => void session.stop(interrupted());
  for (const signal of QUIT_SIGNALS) process.on(signal, stop);
  try {
    await screen.open(await choosePath(renderer, false), renderer);
    // Ticks go in batches and none is drawn, unless the drawing is being timed.
    await session.runTo(options.stats ? 0 : frames);
    const stage = { pollInput(): void {}, show: () => screen.show(session.frame, stats) };
    await runLoop(session, stage, { ticks: frames, clock: null, stats });
    await ending(screen, session.frame);
  } catch (error) {
    if (error instanceof CartCrash) error.replay = await launcher.keepCrash(error, session);
    throw error;
  } finally {
    screen.close();
    await close();
    for (const signal of QUIT_SIGNALS) process.off(signal, stop);
  }
}
