import { createHash, type Hash } from 'node:crypto';
import type { Cart } from '../machine/cart-file.ts';
import { printable } from '../machine/printable.ts';
import type { CartListener, IsolatedCart } from '../machine/process/isolated-cart.ts';
import { SaveLedger, type Saves } from '../machine/save-ledger.ts';
import type { TickOutput } from '../machine/tick-output.ts';
import { Input, MAX_PRIMITIVES, MAX_SCREENS_DRAWN, Section } from '../spec/index.ts';
import type { Frame } from '../video/frame.ts';
import { FrameBuilder } from '../video/frame-builder.ts';
import { notice } from './command.ts';

export const MAX_TICKS_AT_ONCE = 256;

export interface SessionOptions {
  readonly seed: number;
  readonly locale: string;
  readonly hash: boolean;
  readonly saves: Saves;
}

/** A running cart as the desktop uses it: input in; log lines, a hash and the latest frame out. */
export class CartSession implements CartListener {
  /** How many ticks have been asked for. */
  ticks = 0;
  /** Time spent checking and sorting display lists. */
  prepareMs = 0;
  private readonly builder: FrameBuilder;
  private readonly hash: Hash | null;
  private readonly snapshots = new Int32Array(MAX_TICKS_AT_ONCE * Input.Words);
  private readonly saves: Saves;
  private readonly ledger: SaveLedger;
  private hasReportedBudget = false;

  constructor(
    private readonly process: IsolatedCart,
    readonly cart: Cart,
    { seed, locale, hash, saves }: SessionOptions,
  ) {
    this.builder = new FrameBuilder(cart.pages, cart.tiles);
    this.hash = hash ? createHash('sha256') : null;
    this.saves = saves;
    this.ledger = new SaveLedger(saves.atStart);
    process.start(cart, { seed, locale, saves: [...saves.atStart] }, this);
  }

  /** The last finished tick's picture. It changes only while the caller awaits something. */
  get frame(): Frame {
    return this.builder.frame;
  }

  /** Starts some ticks. Await `settled` before starting more. */
  run(ticks: number, input: { take(): Int32Array }): void {
    for (let i = 0; i < ticks; i++) this.snapshots.set(input.take(), i * Input.Words);
    this.ticks += ticks;
    this.process.request(new Uint8Array(this.snapshots.buffer, 0, ticks * Input.Bytes), ticks);
  }

  settled(): Promise<void> {
    return this.process.settled();
  }

  digest(): string | null {
    return this.hash?.digest('hex') ?? null;
  }

  onOutput(output: TickOutput): void {
    const start = performance.now();
    this.frame.tiles.write(output.words, output.start(Section.Cells), output.end(Section.Cells));
    const { dropped } = this.builder.build(output.words, output.start(Section.Display), output.end(Section.Display));
    this.prepareMs += performance.now() - start;
    this.hash?.update(output.words.subarray(0, output.length));
    this.onLastWords(output);
    const writes = output.texts(Section.Saves);
    if (writes.length > 0) for (const [name, text] of this.ledger.check(writes)) this.saves.store(name, text);
    if (this.hasReportedBudget || dropped + output.droppedPrimitives <= 0) return;
    this.hasReportedBudget = true;
    notice(
      `a frame may hold ${MAX_PRIMITIVES} primitives and ${MAX_SCREENS_DRAWN} screens of area; ` +
        `the cart drew more, and ${dropped + output.droppedPrimitives} primitives were dropped. This is reported once`,
    );
  }

  onLastWords(output: TickOutput): void {
    const lines = output.texts(Section.Log);
    if (lines.length > 0) process.stdout.write(`${printable(lines.join('\n'))}\n`);
  }
}
