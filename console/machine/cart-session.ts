import { Mixer } from '../audio/mixer.ts';
import { checkVoiceCommands } from '../audio/voice-commands.ts';
import { Input, MAX_PRIMITIVES, MAX_SCREENS_DRAWN, type Offer, type Preferences, Section } from '../spec/index.ts';
import type { Frame } from '../video/frame.ts';
import { LatestFrame } from '../video/latest-frame.ts';
import { loadPage } from '../video/pages.ts';
import { TileMemory } from '../video/tile-memory.ts';
import type { Cart } from './cart-file.ts';
import type { CartListener, CartRunner } from './cart-runner.ts';
import { parseOffer } from './offer.ts';
import { Recording } from './replay/recording.ts';
import { SaveLedger, type Saves } from './save-ledger.ts';
import { TickOutput } from './tick-output.ts';

export const MAX_TICKS_AT_ONCE = 256;

/** Where a run's input comes from: the player, a replay, or a test. */
export interface TickInput {
  /** The next tick's snapshot. */
  take(): Int32Array;
  /** For the snapshot that was last taken. A change is a new object. */
  readonly preferences: Preferences;
}

/** Nobody presses anything. */
export function idleInput(locale: string): TickInput {
  const snapshot = new Int32Array(Input.Words);
  return { take: () => snapshot, preferences: { locale, bindings: {} } };
}

export interface SessionOptions {
  readonly seed: number;
  readonly input: TickInput;
  readonly saves: Saves;
  onLog(lines: readonly string[]): void;
  /** For the first frame that is over budget. */
  onOverBudget(message: string): void;
}

/** Hears each output, with the number of its tick; start-up's is 0. What it throws ends the cart. */
export type OutputTap = (output: TickOutput, tick: number) => void;

/** A running cart: input in; its picture, sound, saves and log out, all checked; and a record of the run. */
export class CartSession implements CartListener {
  /** How many ticks have been asked for. */
  ticks = 0;
  /** Time spent checking and sorting display lists. */
  prepareMs = 0;
  /** The last finished tick's. Like `frame`, it changes only while the caller awaits something. */
  output: TickOutput = new TickOutput();
  input: TickInput;
  readonly mixer: Mixer;
  readonly recording: Recording;
  /** These get an output as the cart made it, and those once it has taken effect. */
  readonly taps: OutputTap[] = [];
  readonly lateTaps: OutputTap[] = [];
  private readonly tiles: TileMemory;
  private readonly picture: LatestFrame;
  private readonly snapshots = new Int32Array(MAX_TICKS_AT_ONCE * Input.Words);
  private readonly ledger: SaveLedger;
  private preferences: Preferences;
  private heard = 0;
  private offerJson = '';
  private hasReportedBudget = false;

  constructor(
    private readonly runner: CartRunner,
    readonly cart: Cart,
    private readonly options: SessionOptions,
  ) {
    const { seed, input, saves } = options;
    const { preferences } = input;
    this.input = input;
    this.preferences = preferences;
    this.tiles = TileMemory.of(cart.tiles);
    this.picture = new LatestFrame(cart.pages.map(loadPage), this.tiles);
    this.mixer = new Mixer(cart.sounds);
    this.ledger = new SaveLedger(saves.current);
    this.recording = new Recording({
      cart: cart.manifest.id,
      build: cart.build,
      seed,
      preferences,
      saves: [...saves.current],
    });
  }

  get frame(): Frame {
    return this.picture.frame;
  }

  /** What the cart says that a player can choose. */
  get offer(): Offer {
    return parseOffer(this.offerJson);
  }

  /** Runs the cart's start-up. Await `settled` before any ticks. */
  start(): this {
    const { seed, preferences, saves } = this.recording.beginning;
    this.runner.start(this.cart, { seed, ...preferences, saves }, this);
    return this;
  }

  /** Starts some ticks. Await `settled` before starting more. */
  run(ticks: number): void {
    const { input } = this;
    let sent = 0;
    for (let i = 0; i < ticks; i++) {
      const snapshot = input.take();
      this.snapshots.set(snapshot, i * Input.Words);
      this.recording.addInput(snapshot, input.preferences);
      if (input.preferences === this.preferences) continue;
      this.request(sent, i);
      sent = i;
      this.runner.prefer((this.preferences = input.preferences));
    }
    this.request(sent, ticks);
  }

  /** Runs on to a tick as fast as it can, with nothing drawn. */
  async runTo(tick: number): Promise<void> {
    for (await this.settled(); this.ticks < tick; await this.settled()) {
      this.run(Math.min(MAX_TICKS_AT_ONCE, tick - this.ticks));
    }
  }

  settled(): Promise<void> {
    return this.runner.settled();
  }

  /** Ends the cart. A pending `settled` rejects with `reason`. */
  stop(reason?: Error): Promise<void> {
    return this.runner.stop(reason);
  }

  onOutput(output: TickOutput): void {
    const { words } = output;
    const tick = this.heard++;
    checkVoiceCommands(words, output.start(Section.Voices), output.end(Section.Voices), this.cart.sounds.length);
    this.recording.addOutput(output);
    this.onLastWords(output);
    for (let i = 0; i < this.taps.length; i++) this.taps[i](output, tick);

    const start = performance.now();
    this.tiles.exchange(words, output.start(Section.Cells), output.end(Section.Cells));
    const dropped = this.picture.take(words, output.start(Section.Display), output.end(Section.Display));
    this.prepareMs += performance.now() - start;
    this.mixer.command(words, output.start(Section.Voices), output.end(Section.Voices));
    const writes = output.texts(Section.Saves);
    if (writes.length > 0) for (const [name, text] of this.ledger.check(writes)) this.options.saves.store(name, text);
    this.offerJson = output.offer || this.offerJson;
    this.output = output;
    if (dropped + output.droppedPrimitives > 0) this.reportBudget(dropped + output.droppedPrimitives);
    for (let i = 0; i < this.lateTaps.length; i++) this.lateTaps[i](output, tick);
  }

  onLastWords(output: TickOutput): void {
    const lines = output.texts(Section.Log);
    if (lines.length > 0) this.options.onLog(lines);
  }

  private request(first: number, end: number): void {
    if (first === end) return;
    this.ticks += end - first;
    this.runner.request(
      new Uint8Array(this.snapshots.buffer, first * Input.Bytes, (end - first) * Input.Bytes),
      end - first,
    );
  }

  private reportBudget(dropped: number): void {
    if (this.hasReportedBudget) return;
    this.hasReportedBudget = true;
    this.options.onOverBudget(
      `a frame may hold ${MAX_PRIMITIVES} primitives and ${MAX_SCREENS_DRAWN} screens of area; ` +
        `the cart drew more, and ${dropped} primitives were dropped`,
    );
  }
}
