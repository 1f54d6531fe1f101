import { setTimeout as sleep } from 'node:timers/promises';
import { compileFunction } from 'node:vm';
import type { Cart } from '../machine/cart-file.ts';
import type { CartSession, TickInput } from '../machine/cart-session.ts';
import type { CartCrash } from '../machine/errors.ts';
import type { FrameStats } from '../machine/frame-stats.ts';
import { type Clock, runLoop, type Stage } from '../machine/game-loop.ts';
import type { FirmwareImage } from '../machine/shell/firmware.ts';
import { InputRouter } from '../machine/shell/input-router.ts';
import { PlayerOptions } from '../machine/shell/player-options.ts';
import { MemorySettings } from '../machine/shell/settings.ts';
import { type Game, type Platform, Shell } from '../machine/shell/shell.ts';
import { builtFile } from '../package-paths.ts';
import { canonicalLocale, type Exit, KEYS, PORT_GLOBAL, type SystemRequest } from '../spec/index.ts';
import { Captures } from './capture/captures.ts';
import { reportCrash } from './command.ts';
import { CONSOLE_TITLE, type Desktop, type WindowOptions } from './desktop.ts';
import { choosePath, type RendererChoice } from './display/choose-path.ts';
import { Screen } from './display/screen.ts';
import { openCartFile } from './files.ts';
import type { Launcher } from './launcher.ts';
import { openDesktop } from './open-desktop.ts';
import { SettingsFile } from './settings-file.ts';
import { Shelf } from './shelf/shelf.ts';
import { Speakers } from './speakers.ts';

export interface ConsoleOptions extends WindowOptions {
  readonly headless?: boolean;
  /** Stop after this many ticks, and at a crash, since a script is waiting. */
  readonly frames?: number;
  readonly renderer: RendererChoice;
  readonly locale?: string;
  /** For the shelf, beside the bundled carts and the player's library. */
  readonly folders?: readonly string[];
  readonly exits?: readonly Exit[];
}

interface NamedCart {
  readonly cart: Cart;
  readonly file: string;
}

/** The player has closed the console. */
export class Quit extends Error {}

export const QUIT_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const REAL_CLOCK: Clock = { now: () => performance.now(), sleep: (ms) => sleep(Math.ceil(ms)) };

/** The whole console on a desktop: the shell, with a window, speakers, the shelf and the player's folders. */
export class DesktopConsole implements Platform, Stage {
  readonly shell: Shell;
  screen: Screen = new Screen(null);
  readonly input: InputRouter = new InputRouter();
  readonly exits: readonly Exit[];
  /** Called before each frame's ticks. */
  onFrame: () => void = () => {};
  private readonly player: PlayerOptions;
  private readonly speakers: Speakers | null;
  private readonly shelf: Shelf;
  private readonly captures: Captures;
  private desktop: Desktop | null = null;
  private shownVersion = -1;
  private readonly quit = (): void => this.shell.stop(new Quit());

  private constructor(
    private readonly launcher: Launcher,
    private readonly options: ConsoleOptions,
    private readonly settings: SettingsFile | null,
    firmware: FirmwareImage,
  ) {
    const { input } = this;
    const { headless, locale, fullscreen, folders = [], exits = ['shelf', 'quit'] } = options;
    this.exits = exits;
    this.player = new PlayerOptions(settings ?? new MemorySettings(), headless ? 'en' : systemLocale(), {
      locale,
      fullscreen,
    });
    this.speakers = headless ? null : new Speakers();
    this.shell = new Shell({
      platform: this,
      firmware,
      input,
      options: this.player,
      sound: this.speakers?.stream ?? null,
    });
    this.shelf = new Shelf(this.shell.firmware, folders);
    this.captures = new Captures(this.shell);
    if (!headless) launcher.watchers.push((session) => this.captures.watch(session));
  }

  /** Starts the cart, if one was named, with no boot animation. Call `close` when done, however that came about. */
  static async open(launcher: Launcher, options: ConsoleOptions, named?: NamedCart): Promise<DesktopConsole> {
    const [firmware, settings] = await Promise.all([loadFirmware(), options.headless ? null : SettingsFile.open()]);
    const machine = new DesktopConsole(launcher, options, settings, firmware);
    try {
      // The cart first, so that it starts up while SDL does.
      if (named) await machine.start(named);
      const fullscreen = options.fullscreen ?? settings?.current.fullscreen;
      if (!options.headless) machine.connect(await openDesktop(machine.input, { ...options, fullscreen }));
      return machine;
    } catch (error) {
      // A run that never began leaves no replay in the place of another.
      await machine.shell.game?.session.stop();
      machine.shell.game = null;
      await machine.close();
      throw error;
    }
  }

  /** Resolves when the ticks are done. Rejects with Quit when the player ends it first. */
  async run(stats: FrameStats): Promise<void> {
    const { renderer, frames = Infinity, headless, uncapped } = this.options;
    await this.screen.open(await choosePath(renderer, !headless), renderer);
    // After SDL has started, since it takes these signals for itself otherwise.
    for (const signal of QUIT_SIGNALS) process.on(signal, this.quit);
    await this.shell.settled();
    await runLoop(this.shell, this, { ticks: frames, clock: headless || uncapped ? null : REAL_CLOCK, stats });
  }

  async close(): Promise<void> {
    this.speakers?.close();
    this.screen.close();
    try {
      await this.shell.closeGame();
    } finally {
      await Promise.all([this.shelf.close(), this.captures.close(), this.settings?.close()]);
      for (const signal of QUIT_SIGNALS) process.off(signal, this.quit);
    }
  }

  pollInput(): void {
    this.desktop?.poll();
    this.onFrame();
  }

  async show(stats: FrameStats): Promise<void> {
    const { shell, desktop } = this;
    // With nobody watching, the shelf is waited for, so that a screenshot of it is the same on every run.
    if (!desktop && !shell.game) await this.shelf.settled;
    const start = performance.now();
    if (shell.version !== this.shownVersion || desktop?.needsPicture) {
      this.shownVersion = shell.version;
      if (desktop) desktop.needsPicture = false;
      await this.screen.show(shell.frame, stats, shell.overlay);
    }
    shell.meter.countFrame(performance.now() - start);
  }

  launch(cart: Cart, live: TickInput): Promise<Game> {
    this.desktop?.setTitle(cart.manifest.title);
    if (!this.launcher.replay && this.exits.includes('shelf')) this.player.notePlayed(cart.manifest.id);
    return this.launcher.launch(cart, live);
  }

  async reportCrash(crash: CartCrash, session: CartSession): Promise<string | null> {
    crash.replay = await this.launcher.keepCrash(crash, session);
    if (this.options.frames !== undefined) throw crash;
    reportCrash(CONSOLE_TITLE, crash);
    return crash.replay;
  }

  serve(request: SystemRequest): void {
    if (request.type === 'quit') this.quit();
    if (request.type === 'look') this.shelf.look(request.carts);
    if (request.type === 'play') this.playFile(this.shelf.fileOf(request.cart));
    if (request.type !== 'shelf') return;
    this.desktop?.setTitle(CONSOLE_TITLE);
    this.shelf.list(this.player.recent);
  }

  setFullscreen(isFullscreen: boolean): void {
    this.desktop?.setFullscreen(isFullscreen);
  }

  keyNames(): Record<number, string> {
    return this.desktop?.keyNames() ?? {};
  }

  private async start({ cart, file }: NamedCart): Promise<void> {
    this.shelf.guests.add(file);
    await this.shell.start(cart);
    await this.launcher.delivered;
  }

  private connect(desktop: Desktop): void {
    const { shell, captures, launcher, input } = this;
    this.desktop = desktop;
    this.screen = new Screen(desktop);
    this.speakers?.connect(desktop.sdl.api.audio);
    if (shell.game) desktop.setTitle(shell.game.session.cart.manifest.title);
    desktop.onQuit = this.quit;
    desktop.onDrop = (file) => this.exits.includes('shelf') && this.playFile(file);
    input.hotkeys.set(KEYS.KEY_F8, () => shell.later(async () => captures.screenshot()));
    input.hotkeys.set(KEYS.KEY_F9, () => shell.later(async () => captures.gif()));
    launcher.onSaveTrouble = (cause) => shell.notifyOfSaving(cause);
    if (this.settings) this.settings.onFailure = (cause) => shell.notify('settings_not_stored', cause);
  }

  private playFile(file: string | undefined): void {
    if (file === undefined) return;
    this.launcher.warmUp();
    this.shell.play(async () => {
      const { cart } = await openCartFile(file);
      this.shelf.guests.add(file);
      this.launcher.replay = null;
      return cart;
    });
  }
}

async function loadFirmware(): Promise<FirmwareImage> {
  const { cart } = await openCartFile(builtFile('firmware.rgc'));
  return {
    cart,
    run: (port) => compileFunction(`'use strict';${cart.code}`, [PORT_GLOBAL], { filename: 'firmware' })(port),
  };
}

function systemLocale(): string {
  // Any of Intl's services knows it, and this one loads the least.
  return canonicalLocale(new Intl.Locale(new Intl.PluralRules().resolvedOptions().locale).baseName) ?? 'en';
}
