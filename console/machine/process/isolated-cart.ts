import { readFileSync } from 'node:fs';
import { builtFile } from '../../package-paths.ts';
import { type BootOptions, Input, type Preferences } from '../../spec/index.ts';
import type { Cart } from '../cart-file.ts';
import { CartRunner, type Fault } from '../cart-runner.ts';
import { OUT_OF_MEMORY } from '../limit-messages.ts';
import type { Stopwatch } from '../stopwatch.ts';
import { FAULT_MARK, type Launch, PREFERENCES_WORD } from './protocol.ts';
import { spawnCartProcess } from './spawn.ts';
import { watchProcess } from './watchdog.ts';

/** How long a process that is over a limit gets to say where it is. */
const TRACE_MS = 500;
const MAX_REPORT_LENGTH = 1 << 20;

/** A cart in a process of its own. Making one starts the process, so that it warms up while the cart file is read. */
export class IsolatedCart extends CartRunner {
  private readonly child: ReturnType<typeof spawnCartProcess>;
  private readonly watchdog: Stopwatch;
  private readonly closed: Promise<void>;
  private report = '';
  private overLimit: string | null = null;

  constructor(private readonly inspectorPort?: number) {
    super();
    const child = (this.child = spawnCartProcess(inspectorPort));
    this.watchdog = watchProcess(child.pid ?? 0, (message) => this.interrupt(message));
    // Node says there where the inspector listens, or why it cannot.
    if (inspectorPort !== undefined) child.stderr.once('data', (text) => console.error(String(text).split('\n')[0]));
    // A write to a process that has died fails; its exit says why.
    child.stdin.on('error', () => {});
    child.on('error', (error) => this.stop(error));
    child.stdout.on('data', (chunk: Buffer) => this.hear(chunk));
    child.stderr
      .setEncoding('utf8')
      .on('data', (text) => (this.report = (this.report + text).slice(-MAX_REPORT_LENGTH)));
    this.closed = new Promise((resolve) => {
      child.on('close', (status, signal) => {
        this.watchdog.close();
        this.crash(this.explainExit(signal ?? `status ${status}`));
        resolve();
      });
    });
    this.sendText(readFileSync(builtFile('cart-process.cjs'), 'utf8'));
  }

  prefer(preferences: Preferences): void {
    const bytes = Buffer.from(JSON.stringify(preferences));
    const mark = new Int32Array(Input.Words);
    mark[PREFERENCES_WORD] = bytes.length;
    this.send(Buffer.concat([new Uint8Array(mark.buffer), bytes]));
  }

  /** Resolves when all that was sent has left this process, or never can. */
  flush(): Promise<void> {
    return new Promise((resolve) => this.child.stdin.write('', () => resolve()));
  }

  protected launch(cart: Cart, options: BootOptions): void {
    const bootScript = readFileSync(builtFile('realm-boot.js'), 'utf8');
    this.sendText(
      JSON.stringify({ bootScript, options, isInspected: this.inspectorPort !== undefined } satisfies Launch),
    );
    this.sendText(cart.code);
    for (const { bytes } of cart.tiles.layers) this.send(bytes);
  }

  protected send(bytes: Uint8Array): void {
    this.child.stdin.write(bytes);
  }

  protected watch(isWaiting: boolean): void {
    if (isWaiting && this.inspectorPort === undefined) this.watchdog.startWaiting();
    else this.watchdog.stopWaiting();
  }

  protected kill(): Promise<void> {
    this.child.kill('SIGKILL');
    return this.closed;
  }

  private sendText(text: string): void {
    const bytes = Buffer.from(text);
    this.send(new Uint8Array(Uint32Array.of(bytes.length).buffer));
    this.send(bytes);
  }

  private interrupt(message: string): void {
    if (this.overLimit !== null) return;
    this.overLimit = message;
    this.child.kill('SIGINT');
    setTimeout(() => this.child.kill('SIGKILL'), TRACE_MS).unref();
  }

  private explainExit(how: string): Fault {
    const line = this.report.split('\n').find((text) => text.startsWith(FAULT_MARK));
    try {
      return JSON.parse(line?.slice(FAULT_MARK.length) ?? '');
    } catch {
      const isOutOfMemory = /out of memory|invalid (?:table|array) (?:size|length)|invalid size error/i.test(
        this.report,
      );
      const message = this.overLimit ?? (isOutOfMemory ? OUT_OF_MEMORY : `its process ended unexpectedly (${how})`);
      return { message, stack: this.report, log: [] };
    }
  }
}
