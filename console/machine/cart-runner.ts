import { type BootOptions, CartFiles, Header, type Preferences, Section, Trailer } from '../spec/index.ts';
import type { Cart } from './cart-file.ts';
import { authorPlaces } from './crash-places.ts';
import { CartCrash } from './errors.ts';
import { OutputReader } from './output-reader.ts';
import { TickOutput } from './tick-output.ts';

export type StartOptions = Omit<BootOptions, 'assets' | 'layers'>;

export interface CartListener {
  /** Gets start-up's output and then each tick's, in order. What it throws ends the cart. */
  onOutput(output: TickOutput): void;
  /** Gets what the cart logged in the tick that crashed. */
  onLastWords(output: TickOutput): void;
}

/** Why a cart stopped, as told from where it ran. */
export interface Fault {
  readonly message: string;
  readonly stack: string;
  /** What the cart logged in the tick that it did not finish, as that section's words. */
  readonly log: readonly number[];
}

/** A cart that runs somewhere else, such as in a process or a worker. This keeps count of what it owes. */
export abstract class CartRunner {
  protected failure: unknown = null;
  private running: { cart: Cart; listener: CartListener } | null = null;
  private readonly reader = new OutputReader((output) => this.receive(output));
  private owed = 0;
  private waiter: { resolve(): void; reject(error: unknown): void } | null = null;

  /** Takes effect before the next tick that is asked for. */
  abstract prefer(preferences: Preferences): void;
  protected abstract launch(cart: Cart, options: BootOptions): void;
  protected abstract send(snapshots: Uint8Array): void;
  /** Says that a tick is awaited, from now on, or that none is. */
  protected abstract watch(isWaiting: boolean): void;
  /** Ends it at once, and resolves when it is gone. */
  protected abstract kill(): Promise<void>;

  /** Runs the cart's start-up. Like `request`, it is awaited with `settled`. */
  start(cart: Cart, options: StartOptions, listener: CartListener): void {
    this.running = { cart, listener };
    this.expectOutputs(1);
    this.launch(cart, { ...options, assets: cart.assets, layers: cart.tiles.layers.map(({ bytes }) => bytes.length) });
  }

  /** Starts a tick for each of the snapshots, which lie end to end and must stay as they are until `settled`. */
  request(snapshots: Uint8Array, ticks: number): void {
    this.expectOutputs(ticks);
    this.send(snapshots);
  }

  /** Resolves when every output asked for has been heard. Rejects with a CartCrash when the cart stops first. */
  settled(): Promise<void> {
    if (this.failure) return Promise.reject(this.failure);
    if (this.owed === 0) return Promise.resolve();
    return new Promise((resolve, reject) => (this.waiter = { resolve, reject }));
  }

  /** Ends the cart, and resolves when it is gone. A pending `settled` rejects with `reason`. */
  stop(reason: unknown = new Error('the cart was stopped')): Promise<void> {
    this.failure ??= reason;
    this.waiter?.reject(this.failure);
    this.waiter = null;
    return this.kill();
  }

  protected hear(bytes: Uint8Array): void {
    try {
      if (!this.failure) this.reader.push(bytes);
    } catch (error) {
      void this.stop(error);
    }
  }

  protected crash({ message, stack, log }: Fault): void {
    if (this.failure) return;
    const output = new TickOutput();
    output.words = new Int32Array(Header.Words + log.length + Trailer.Words);
    output.words[Section.Log] = log.length;
    output.words.set(log, Header.Words);
    try {
      this.running?.listener.onLastWords(output);
    } catch {
      // A log that cannot be read is of less interest than the crash.
    }
    void this.stop(
      new CartCrash(message, authorPlaces(stack, { [CartFiles.code]: this.running?.cart.sourceMap ?? null })),
    );
  }

  private expectOutputs(count: number): void {
    if (this.owed === 0) this.watch(true);
    this.owed += count;
  }

  private receive(output: TickOutput): void {
    if (this.owed === 0) throw new CartCrash('it put out a tick that nobody asked for');
    this.running?.listener.onOutput(output);
    this.watch(--this.owed > 0);
    if (this.owed > 0) return;
    this.waiter?.resolve();
    this.waiter = null;
  }
}
