// The console as a player meets it: a game or the shelf, with the firmware over it. The desktop and the browser each
// give it a Platform, and run it in the game loop as if it were one cart.
import type { SoundStream } from '../../audio/sound-stream.ts';
import {
  type Exit,
  KEYS,
  type MenuState,
  type NoticeKind,
  type Options,
  type Preferences,
  type SystemRequest,
} from '../../spec/index.ts';
import type { Frame } from '../../video/frame.ts';
import type { Cart } from '../cart-file.ts';
import type { CartSession, TickInput } from '../cart-session.ts';
import { CartCrash, UserError } from '../errors.ts';
import { Firmware, type FirmwareImage } from './firmware.ts';
import type { InputRouter } from './input-router.ts';
import { Meter } from './meter.ts';
import type { PlayerOptions } from './player-options.ts';

export interface Game {
  /** Started, and not yet settled. */
  readonly session: CartSession;
  /** Resolves when the cart is gone and its saves are stored. */
  close(): Promise<void>;
}

export interface Platform {
  readonly exits: readonly Exit[];
  /** `live` is the player's input. Throws a UserError when the cart cannot be started. */
  launch(cart: Cart, live: TickInput): Promise<Game>;
  /** Answers where it kept a replay of the run. What it throws ends the console. */
  reportCrash(crash: CartCrash, session: CartSession): Promise<string | null>;
  /** Gets the requests that are about the platform's own things: its exits and its shelf. */
  serve(request: SystemRequest): void;
  setFullscreen(isFullscreen: boolean): void;
  keyNames(): MenuState['keyNames'];
}

export interface ShellParts {
  readonly platform: Platform;
  readonly firmware: FirmwareImage;
  readonly input: InputRouter;
  readonly options: PlayerOptions;
  readonly sound: SoundStream | null;
}

export class Shell {
  /** Ticks of play or of the shelf. Those of a paused game do not count. */
  ticks = 0;
  game: Game | null = null;
  readonly firmware: Firmware;
  readonly meter: Meter = new Meter();
  /** Whether the game is held still without a menu. */
  isHeld = false;
  /** For the menu's reset, and the crash screen's. */
  onReset: (cart: Cart) => void = (cart) => this.play(async () => cart);
  private screen: 'shelf' | 'game' | 'menu' | 'crash' = 'shelf';
  private readonly live: { take(): Int32Array; preferences: Preferences };
  /** What must finish before the next tick, such as the start of a cart. */
  private readonly tasks: (() => Promise<void>)[] = [];
  private gameVersion = 0;
  private showsFigures = false;
  private stopReason: Error | null = null;

  constructor(private readonly parts: ShellParts) {
    const { input, options } = parts;
    this.firmware = new Firmware(parts.firmware, options.locale, (request) => this.serve(request));
    this.live = { take: () => input.game.take(), preferences: { locale: options.locale, bindings: {} } };
    input.hotkeys.set(KEYS.KEY_F1, () => this.toggleFigures());
    input.hotkeys.set(KEYS.KEY_F2, () => this.serve({ type: this.screen === 'menu' ? 'resume' : 'menu' }));
    input.hotkeys.set(KEYS.KEY_F11, () => this.setOptions({ fullscreen: !options.current.fullscreen }));
    this.applyOptions();
  }

  get frame(): Frame {
    return this.game?.session.frame ?? this.firmware.frame;
  }

  /** What is drawn over `frame`. */
  get overlay(): Frame | null {
    return this.game && this.firmware.frame.primitives > 0 ? this.firmware.frame : null;
  }

  /** While this stays the same, so does the picture. */
  get version(): number {
    return this.gameVersion + this.firmware.version;
  }

  get prepareMs(): number {
    return this.game?.session.prepareMs ?? 0;
  }

  get isPlaying(): boolean {
    return this.screen === 'game' && !this.isHeld;
  }

  get hasCrashed(): boolean {
    return this.screen === 'crash';
  }

  hold(isHeld: boolean): void {
    this.isHeld = isHeld;
    this.game?.session.mixer.setPaused(!this.isPlaying);
  }

  /** Goes to the shelf, by way of the boot animation or not. */
  showShelf(type: 'boot' | 'shelf'): void {
    this.later(async () => {
      await this.closeGame();
      this.show('shelf');
      this.firmware.tell({ type });
      this.parts.platform.serve({ type: 'shelf' });
    });
  }

  /** Starts a cart in place of whatever runs. When it cannot be opened, the player is told and nothing changes. */
  play(open: () => Promise<Cart>): void {
    this.later(async () => {
      try {
        await this.start(await open());
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        this.notify('cannot_open', error.message);
        if (!this.game && this.screen !== 'shelf') this.showShelf('shelf');
      }
    });
  }

  /** As `play`, but for the first cart or from a task; and it throws. */
  async start(cart: Cart): Promise<void> {
    const { input, options, platform, sound } = this.parts;
    await this.closeGame();
    this.live.preferences = options.preferencesFor(cart.manifest.id);
    const game = await platform.launch(cart, this.live);
    this.game = game;
    this.meter.watch(game.session);
    game.session.lateTaps.push((_, tick) => {
      this.gameVersion++;
      if (tick > 0 && this.isPlaying) sound?.tick();
    });
    input.startGame();
    this.show('game');
    this.applyOptions();
  }

  /** Runs something between two ticks. */
  later(task: () => Promise<void>): void {
    this.tasks.push(task);
  }

  notify(kind: NoticeKind, detail: string = ''): void {
    this.firmware.tell({ type: 'notice', kind, detail });
  }

  /** With why saves cannot be stored, or null when they can again. */
  notifyOfSaving(cause: string | null): void {
    this.notify(cause === null ? 'saving_again' : 'cannot_save', cause ?? '');
  }

  setOptions(options: Partial<Options>): void {
    this.parts.options.set(options);
    if (options.fullscreen !== undefined) this.parts.platform.setFullscreen(options.fullscreen);
    this.applyOptions();
  }

  /** Opens the system menu, unless something else has the player's attention. */
  pause(): void {
    if (this.screen === 'game') this.serve({ type: 'menu' });
  }

  run(ticks: number): void {
    const { firmware, game, isPlaying } = this;
    const { input, sound } = this.parts;
    if (isPlaying) game?.session.run(ticks);
    if (isPlaying || !game) this.ticks += ticks;
    const figures = this.meter.take();
    if (figures && this.showsFigures) firmware.tell({ type: 'figures', figures });
    for (let i = 0; i < ticks; i++) {
      if (this.screen !== 'game' || !firmware.isIdle) firmware.tick(input.firmware.take());
      if (!isPlaying) sound?.tick();
    }
  }

  /** Resolves when the next ticks can be run. A cart's crash becomes the crash screen. */
  async settled(): Promise<void> {
    for (;;) {
      if (this.stopReason) throw this.stopReason;
      try {
        if (this.screen !== 'crash') await this.game?.session.settled();
        const task = this.tasks.shift();
        if (!task) return;
        await task();
      } catch (error) {
        if (!(error instanceof CartCrash) || !this.game) throw error;
        await this.showCrash(error, this.game.session);
      }
    }
  }

  /** Makes `settled` reject, now or when it is next called. */
  stop(reason: Error): void {
    this.stopReason ??= reason;
    void this.game?.session.stop(reason);
  }

  async closeGame(): Promise<void> {
    const { game } = this;
    this.game = null;
    this.gameVersion++;
    this.meter.forgetGame();
    this.parts.sound?.play([this.firmware.mixer]);
    await game?.close();
  }

  private serve(request: SystemRequest): void {
    const { options, platform } = this.parts;
    const cart = this.game?.session.cart;
    switch (request.type) {
      case 'menu':
        if (this.screen === 'crash') return;
        this.show('menu');
        return this.firmware.tell({ type: 'menu', ...this.menuState() });
      case 'resume':
        if (this.screen !== 'menu') return;
        this.show(cart ? 'game' : 'shelf');
        return cart ? undefined : this.firmware.tell({ type: 'shelf' });
      case 'reset':
        return cart && this.onReset(cart);
      case 'shelf':
        return this.showShelf('shelf');
      case 'set':
        return this.setOptions(request.options);
      case 'rebind':
        if (cart) options.rebind(cart.manifest.id, request.control, request.to);
        return this.applyOptions();
      case 'resetControls':
        if (cart) options.resetControls(cart.manifest.id);
        return this.applyOptions();
      default:
        return platform.serve(request);
    }
  }

  private show(screen: Shell['screen']): void {
    this.screen = screen;
    this.parts.input.focusOn(screen === 'game' ? 'game' : 'firmware');
    this.hold(this.isHeld);
    if (screen === 'game' && !this.firmware.isIdle) this.firmware.tell({ type: 'game' });
  }

  private async showCrash(crash: CartCrash, session: CartSession): Promise<void> {
    const { platform } = this.parts;
    const replay = await platform.reportCrash(crash, session);
    const { message, places } = crash;
    this.show('crash');
    this.firmware.tell({
      type: 'crash',
      title: session.cart.manifest.title,
      message,
      places,
      replay,
      exits: platform.exits,
    });
  }

  private toggleFigures(): void {
    this.showsFigures = !this.showsFigures;
    this.firmware.tell({ type: 'figures', figures: this.showsFigures ? this.meter.last : null });
  }

  private applyOptions(): void {
    const { options, sound } = this.parts;
    const { firmware } = this;
    const session = this.game?.session;
    const { effects, music } = options.current;
    const mixers = session ? [firmware.mixer, session.mixer] : [firmware.mixer];
    // The ear takes loudness by ratios, so a slider's lower half needs finer steps.
    for (const mixer of mixers) mixer.setVolumes(effects * effects, music * music);
    sound?.play(mixers);
    firmware.locale = options.locale;
    const preferences = options.preferencesFor(session?.cart.manifest.id ?? '');
    if (JSON.stringify(preferences) !== JSON.stringify(this.live.preferences)) this.live.preferences = preferences;
    if (this.screen === 'menu') firmware.tell({ type: 'menuChanged', ...this.menuState() });
  }

  private menuState(): MenuState {
    const { options, platform } = this.parts;
    const session = this.game?.session;
    const offer = session?.offer;
    return {
      title: session?.cart.manifest.title ?? null,
      options: options.current,
      languages: options.languages(offer?.locales ?? []),
      controls: offer?.controls ?? [],
      rebindings: this.live.preferences.bindings,
      keyNames: platform.keyNames(),
      exits: platform.exits,
    };
  }
}
