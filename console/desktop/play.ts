import { randomInt } from 'node:crypto';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../machine/errors.ts';
import { InputLatch } from '../machine/input-latch.ts';
import { IsolatedCart } from '../machine/process/isolated-cart.ts';
import { NO_SAVES, type Saves } from '../machine/save-ledger.ts';
import { canonicalLocale, MAX_SEED } from '../spec/index.ts';
import { loadPage } from '../video/pages.ts';
import { CartSession, MAX_TICKS_AT_ONCE } from './cart-session.ts';
import { DiskSaves } from './disk-saves.ts';
import { choosePath, type RendererChoice } from './display/choose-path.ts';
import { Screen } from './display/screen.ts';
import { openCartFile } from './files.ts';
import { FrameStats } from './frame-stats.ts';
import { type Clock, runLoop, type Stage } from './game-loop.ts';
import { openDesktop } from './open-desktop.ts';
import { USER_FOLDERS } from './user-folders.ts';

export interface PlayOptions {
  readonly headless?: boolean;
  readonly frames?: number;
  readonly screenshot?: string;
  readonly hash?: boolean;
  readonly renderer: RendererChoice;
  readonly seed?: number;
  readonly locale?: string;
  readonly saveDir?: string;
  readonly scale?: number;
  readonly fullscreen?: boolean;
  readonly uncapped?: boolean;
  readonly stats?: boolean;
}

const REAL_CLOCK: Clock = { now: () => performance.now(), sleep: (ms) => sleep(Math.ceil(ms)) };
const QUIT_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

class Quit extends Error {}

/** Plays a cart file to its end, and leaves nothing running. */
export async function play(file: string, options: PlayOptions): Promise<void> {
  const cartProcess = new IsolatedCart();
  const quit = (): void => void cartProcess.stop(new Quit());
  let screen: Screen | null = null;
  let saves: Saves | null = null;
  try {
    const { cart } = await openCartFile(file);
    saves = await openSaves(cart.manifest.id, options);
    const session = new CartSession(cartProcess, cart, {
      seed: options.seed ?? (options.headless ? 0 : randomInt(MAX_SEED)),
      locale: options.locale ?? (options.headless ? 'en' : systemLocale()),
      hash: options.hash ?? false,
      saves,
    });
    const input = new InputLatch();
    const desktop = options.headless ? null : await openDesktop(cart.manifest.title, input, options, quit);
    screen = new Screen(cart.pages.map(loadPage), desktop);
    await screen.open(await choosePath(options.renderer, desktop !== null), options.renderer);
    // After SDL has started, since it takes these signals for itself otherwise.
    for (const signal of QUIT_SIGNALS) process.on(signal, quit);

    const stats = new FrameStats();
    const stage: Stage = { input, pollInput: () => desktop?.poll(), show: screen.show.bind(screen) };
    await run(session, stage, options, stats).catch((error) => {
      if (!(error instanceof Quit)) throw error;
      // Closing a window is how a game ends; a headless run that is cut short has no result.
      if (options.headless) throw new UserError('interrupted before the last tick');
    });
    if (options.screenshot) {
      const { saveScreenshot } = await import('./screenshot.ts');
      await saveScreenshot(options.screenshot, await screen.capture(session.frame));
    }
    if (options.hash) console.log(`hash: ${session.digest()}`);
    if (options.stats) {
      console.log(JSON.stringify({ ...stats.summary(), renderer: screen.path, primitives: session.frame.primitives }));
    }
  } finally {
    await cartProcess.stop();
    screen?.close();
    await saves?.close();
    for (const signal of QUIT_SIGNALS) process.off(signal, quit);
  }
}

async function run(session: CartSession, stage: Stage, options: PlayOptions, stats: FrameStats): Promise<void> {
  const ticks = options.frames ?? Infinity;
  await session.settled();
  if (!options.headless || options.stats) {
    return runLoop(session, stage, { ticks, clock: options.headless || options.uncapped ? null : REAL_CLOCK, stats });
  }
  // Nobody is watching, so ticks go in batches and none is drawn.
  while (session.ticks < ticks) {
    session.run(Math.min(MAX_TICKS_AT_ONCE, ticks - session.ticks), stage.input);
    await session.settled();
  }
}

async function openSaves(cartId: string, { saveDir, headless }: PlayOptions): Promise<Saves> {
  if (headless && saveDir === undefined) return NO_SAVES;
  return DiskSaves.open(path.join(saveDir ?? path.join(USER_FOLDERS.data, 'saves'), cartId));
}

function systemLocale(): string {
  return canonicalLocale(new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale).baseName) ?? 'en';
}
