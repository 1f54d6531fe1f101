import type { Cart } from '../machine/cart-file.ts';
import { CartSession, type TickInput } from '../machine/cart-session.ts';
import { type CartCrash, messageOf, RunFailure, UserError } from '../machine/errors.ts';
import { FrameStats } from '../machine/frame-stats.ts';
import { type Clock, runLoop, type Stage } from '../machine/game-loop.ts';
import type { Replay } from '../machine/replay/replay.ts';
import { readReplay, REPLAY_EXTENSION, writeReplay } from '../machine/replay/replay-file.ts';
import { checkAgainst, ReplayInput } from '../machine/replay/replay-input.ts';
import { RunHash } from '../machine/run-hash.ts';
import { MemorySaves, type Saves } from '../machine/save-ledger.ts';
import type { FirmwareImage } from '../machine/shell/firmware.ts';
import { InputRouter } from '../machine/shell/input-router.ts';
import { PlayerOptions } from '../machine/shell/player-options.ts';
import { type Game, type Platform, Shell } from '../machine/shell/shell.ts';
import { canonicalLocale, type Exit, type SystemRequest } from '../spec/index.ts';
import { CanvasScreen } from './canvas-screen.ts';
import { Gamepads } from './gamepads.ts';
import { listenToKeyboard } from './keyboard.ts';
import { listenToPointer } from './pointer.ts';
import { chooseFiles, download, downloadSaves, readSaveFiles } from './save-files.ts';
import { BrowserSaves, BrowserSettings } from './storage.ts';
import { listenToTouchPad } from './touch-pad.ts';
import { WebSpeakers } from './web-speakers.ts';
import { WorkerCart } from './worker-cart.ts';

export type PageParts = Readonly<Record<'area' | 'screen' | 'pad', HTMLElement>>;

const FRAME_CLOCK: Clock = {
  now: () => performance.now(),
  sleep: () => new Promise((resolve) => requestAnimationFrame(() => resolve())),
};

/** The whole console in a page: the shell, with the browser's canvas, input, sound and storage, and one cart. */
export class WebConsole implements Platform, Stage {
  readonly exits: readonly Exit[] = ['exportSaves', 'importSaves', 'exportReplay'];
  readonly shell: Shell;
  readonly screen: CanvasScreen;
  private readonly input = new InputRouter();
  private readonly gamepads = new Gamepads(this.input);
  private readonly printedKeys = listenToKeyboard(this.input);
  private readonly saves: BrowserSaves;
  private readonly player: PlayerOptions;
  /** What the next run follows. */
  private replay: Replay | null = null;
  private crash: string | undefined;
  private shownVersion = -1;

  constructor(
    private readonly cart: Cart,
    firmware: FirmwareImage,
    page: PageParts,
    private readonly query: URLSearchParams,
  ) {
    const { input, gamepads } = this;
    const settings = new BrowserSettings();
    const speakers = new WebSpeakers();
    const locale = canonicalLocale(query.get('locale') ?? '') ?? undefined;
    // A page cannot go to fullscreen until it is asked to.
    this.player = new PlayerOptions(settings, canonicalLocale(navigator.language) ?? 'en', {
      locale,
      fullscreen: false,
    });
    const shell = (this.shell = new Shell({
      platform: this,
      firmware,
      input,
      options: this.player,
      sound: speakers.stream,
    }));
    this.screen = new CanvasScreen(page.area, page.screen);
    this.saves = new BrowserSaves(cart.manifest.id, (cause) => shell.notifyOfSaving(cause));
    settings.onFailure = (cause): void => shell.notify('settings_not_stored', cause);
    gamepads.onPress = (): void => speakers.wake();
    listenToPointer(page.screen, input);
    listenToTouchPad(page.pad, gamepads, input);
    document.addEventListener('visibilitychange', () => {
      if (!document.hidden) return;
      shell.pause();
      // It may be the last that the page hears before it is closed.
      void this.saves.settle();
    });
    document.addEventListener('fullscreenchange', () => this.noteFullscreen());
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
      event.preventDefault();
      this.open([...(event.dataTransfer?.files ?? [])]);
    });
  }

  async run(): Promise<void> {
    await Promise.all([this.shell.start(this.cart), this.screen.open(this.query.get('renderer') ?? 'auto')]);
    for (;;) {
      try {
        await this.shell.settled();
        await runLoop(this.shell, this, { ticks: Infinity, clock: FRAME_CLOCK, stats: new FrameStats() });
      } catch (error) {
        if (!(error instanceof RunFailure)) throw error;
        this.shell.notify('cannot_open', error.message);
        await this.shell.start(this.cart);
      }
    }
  }

  /** The run so far, as a .replay file. */
  exportReplay(): Uint8Array {
    const recording = this.shell.game?.session.recording;
    if (!recording) throw new Error('no game is running');
    return writeReplay(recording.toReplay(this.crash));
  }

  /** Runs a .replay file unseen and at full speed, and answers what `rgame-console --replay --hash` prints. */
  async hashReplay(bytes: Uint8Array): Promise<string> {
    const replay = readReplay(bytes, this.cart.manifest.id);
    const session = this.sessionOf(replay.seed, new ReplayInput(replay), new MemorySaves(replay.saves));
    const hash = new RunHash();
    hash.watch(session);
    checkAgainst(session, replay);
    await session
      .start()
      .runTo(replay.ticks)
      .finally(() => session.stop());
    return hash.digest();
  }

  pollInput(): void {
    this.gamepads.poll();
  }

  show(): void {
    const { shell, screen } = this;
    const start = performance.now();
    if (shell.version !== this.shownVersion || screen.needsPicture) screen.show(shell.frame, shell.overlay);
    this.shownVersion = shell.version;
    shell.meter.countFrame(performance.now() - start);
  }

  async launch(_cart: Cart, live: TickInput): Promise<Game> {
    const { replay } = this;
    this.replay = null;
    this.crash = undefined;
    const asked = /^\d{1,9}$/.exec(this.query.get('seed') ?? '');
    const seed = asked ? Number(asked[0]) : crypto.getRandomValues(new Uint32Array(1))[0];
    const session = replay
      ? this.sessionOf(replay.seed, new ReplayInput(replay, live), new MemorySaves(replay.saves))
      : this.sessionOf(seed, live, this.saves);
    if (replay) checkAgainst(session, replay);
    return { session: session.start(), close: () => session.stop() };
  }

  async reportCrash({ message, places }: CartCrash): Promise<null> {
    this.crash = message;
    console.error('%s', [`the cart crashed: ${message}`, ...places].join('\n    at '));
    return null;
  }

  serve({ type }: SystemRequest): void {
    const { id } = this.cart.manifest;
    if (type === 'importSaves') chooseFiles((files) => this.open(files));
    if (type === 'exportReplay') download(`${id}.${REPLAY_EXTENSION}`, this.exportReplay());
    if (type !== 'exportSaves') return;
    if (this.saves.current.size === 0) this.shell.notify('no_saves');
    else downloadSaves(id, this.saves.current);
  }

  setFullscreen(isFullscreen: boolean): void {
    if (isFullscreen === Boolean(document.fullscreenElement)) return;
    // The frame that the page is in may not allow it, and some phones never do.
    Promise.resolve()
      .then(() => (isFullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen()))
      .catch(() => this.noteFullscreen());
  }

  keyNames(): Record<number, string> {
    return this.printedKeys;
  }

  private noteFullscreen(): void {
    const fullscreen = Boolean(document.fullscreenElement);
    if (fullscreen !== this.player.current.fullscreen) this.shell.setOptions({ fullscreen });
  }

  private sessionOf(seed: number, input: TickInput, saves: Saves): CartSession {
    const onLog = (lines: readonly string[]): void => console.log('%s', lines.join('\n'));
    return new CartSession(new WorkerCart(), this.cart, {
      seed,
      input,
      saves,
      onLog,
      onOverBudget: (message) => console.warn(message),
    });
  }

  /** Starts again with a replay, or with saves in place of those of the same names. */
  private open(files: readonly File[]): void {
    const { cart, saves, shell } = this;
    if (files.length === 0) return;
    shell.play(async () => {
      try {
        if (files[0].name.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`)) {
          this.replay = readReplay(new Uint8Array(await files[0].arrayBuffer()), cart.manifest.id);
        } else {
          for (const [name, text] of await readSaveFiles(cart.manifest.id, files, saves.current))
            saves.store(name, text);
          shell.notify('saves_imported');
        }
        return cart;
      } catch (error) {
        throw new UserError(messageOf(error));
      }
    });
  }
}
