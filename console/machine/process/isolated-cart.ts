import { readFileSync } from 'node:fs';
import { builtFile } from '../../package-paths.ts';
import { type BootOptions, Header, Section } from '../../spec/index.ts';
import type { Cart } from '../cart-file.ts';
import { authorPlaces } from '../crash-places.ts';
import { CartCrash } from '../errors.ts';
import { TickOutput } from '../tick-output.ts';
import { OUT_OF_MEMORY } from './limit-messages.ts';
import { OutputReader } from './output-reader.ts';
import { type Fault, FAULT_MARK, type Launch } from './protocol.ts';
import { spawnCartProcess } from './spawn.ts';
import { Watchdog } from './watchdog.ts';

/** How long a process that is over a limit gets to say where it is. */
const TRACE_MS = 500;
const MAX_REPORT_LENGTH = 1 << 20;

export interface CartListener {
  /** Gets start-up's output and then each tick's, in order. What it throws ends the cart. */
  onOutput(output: TickOutput): void;
  /** Gets what the cart logged in the tick that crashed. */
  onLastWords(output: TickOutput): void;
}

/** A cart in a process of its own. Making one starts the process, so that it warms up while the cart file is read. */
export class IsolatedCart {
  private readonly child = spawnCartProcess();
  private readonly watchdog = new Watchdog(this.child.pid ?? 0, (message) => this.interrupt(message));
  private readonly closed: Promise<void>;
  private running: { cart: Cart; listener: CartListener } | null = null;
  private owed = 0;
  private waiter: { resolve(): void; reject(error: unknown): void } | null = null;
  private report = '';
  private overLimit: string | null = null;
  private failure: unknown = null;

  constructor() {
    const { child } = this;
    // A write to a process that has died fails; its exit says why.
    child.stdin.on('error', () => {});
    child.on('error', (error) => this.fail(error));
    child.stderr
      .setEncoding('utf8')
      .on('data', (text) => (this.report = (this.report + text).slice(-MAX_REPORT_LENGTH)));
    this.closed = new Promise((resolve) => {
      child.on('close', (status, signal) => {
        this.watchdog.close();
        if (!this.failure) this.fail(this.explainExit(signal ?? `status ${status}`));
        resolve();
      });
    });
    this.sendText(readFileSync(builtFile('cart-process.cjs'), 'utf8'));
  }

  /** Runs the cart's start-up. Like `request`, it is awaited with `settled`. */
  start(cart: Cart, options: Omit<BootOptions, 'assets' | 'layers'>, listener: CartListener): void {
    this.running = { cart, listener };
    const reader = new OutputReader((output) => this.receive(output, listener));
    this.child.stdout.on('data', (chunk: Buffer) => {
      try {
        if (!this.failure) reader.push(chunk);
      } catch (error) {
        this.fail(error);
      }
    });
    const bootScript = readFileSync(builtFile('realm-boot.js'), 'utf8');
    const layers = cart.tiles.layers.map(({ bytes }) => bytes.length);
    this.sendText(
      JSON.stringify({ bootScript, options: { ...options, assets: cart.assets, layers } } satisfies Launch),
    );
    this.sendText(cart.code);
    for (const { bytes } of cart.tiles.layers) this.child.stdin.write(bytes);
    this.expectOutputs(1);
  }

  /** Starts a tick for each of the snapshots, which lie end to end and must stay as they are until `settled`. */
  request(snapshots: Uint8Array, ticks: number): void {
    this.child.stdin.write(snapshots);
    this.expectOutputs(ticks);
  }

  /** Resolves when every output asked for has been heard. Rejects with a CartCrash when the cart stops first. */
  settled(): Promise<void> {
    if (this.failure) return Promise.reject(this.failure);
    if (this.owed === 0) return Promise.resolve();
    return new Promise((resolve, reject) => (this.waiter = { resolve, reject }));
  }

  /** Ends the process, and resolves when it is gone. A pending `settled` rejects with `reason`. */
  stop(reason: Error = new Error('the cart was stopped')): Promise<void> {
    this.fail(reason);
    return this.closed;
  }

  private sendText(text: string): void {
    const bytes = Buffer.from(text);
    this.child.stdin.write(new Uint8Array(Uint32Array.of(bytes.length).buffer));
    this.child.stdin.write(bytes);
  }

  private expectOutputs(count: number): void {
    if (this.owed === 0) this.watchdog.startWaiting();
    this.owed += count;
  }

  private receive(output: TickOutput, listener: CartListener): void {
    if (this.owed === 0) throw new CartCrash('it put out a tick that nobody asked for');
    listener.onOutput(output);
    if (--this.owed > 0) return this.watchdog.startWaiting();
    this.watchdog.stopWaiting();
    this.waiter?.resolve();
    this.waiter = null;
  }

  private interrupt(message: string): void {
    if (this.overLimit !== null) return;
    this.overLimit = message;
    this.child.kill('SIGINT');
    setTimeout(() => this.child.kill('SIGKILL'), TRACE_MS).unref();
  }

  private fail(error: unknown): void {
    this.failure ??= error;
    this.child.kill('SIGKILL');
    this.waiter?.reject(this.failure);
    this.waiter = null;
  }

  private explainExit(how: string): CartCrash {
    const sourceMap = this.running?.cart.sourceMap ?? null;
    const fault = this.readFault();
    if (fault) return new CartCrash(fault.message, authorPlaces(fault.stack, sourceMap));
    const isOutOfMemory = /out of memory|invalid (?:table|array) (?:size|length)|invalid size error/i.test(this.report);
    const message = this.overLimit ?? (isOutOfMemory ? OUT_OF_MEMORY : `its process ended unexpectedly (${how})`);
    return new CartCrash(message, authorPlaces(this.report, sourceMap));
  }

  private readFault(): Fault | null {
    const line = this.report.split('\n').find((text) => text.startsWith(FAULT_MARK));
    try {
      const fault: Fault = JSON.parse(line?.slice(FAULT_MARK.length) ?? '');
      this.passOnLog(fault.log);
      return fault;
    } catch {
      return null;
    }
  }

  private passOnLog(log: readonly number[]): void {
    const output = new TickOutput();
    output.words = new Int32Array(Header.Words + log.length);
    output.words[Section.Log] = log.length;
    output.words.set(log, Header.Words);
    this.running?.listener.onLastWords(output);
  }
}
