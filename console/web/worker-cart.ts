import type { Cart } from '../machine/cart-file.ts';
import { CartRunner, type Fault } from '../machine/cart-runner.ts';
import { TOO_SLOW } from '../machine/limit-messages.ts';
import { Stopwatch } from '../machine/stopwatch.ts';
import { type BootOptions, Input, type Preferences } from '../spec/index.ts';
import type { ToWorker } from './worker-protocol.ts';

/** The bundled text of worker-main.ts. */
declare const WORKER_SCRIPT: string;

/** A cart in a worker. One made from a data URL has an origin of its own, and so none of the page's storage. */
export class WorkerCart extends CartRunner {
  private readonly worker = new Worker(`data:text/javascript,${encodeURIComponent(WORKER_SCRIPT)}`);
  private readonly stopwatch = new Stopwatch(() => this.crash({ message: TOO_SLOW, stack: '', log: [] }));

  constructor() {
    super();
    this.worker.addEventListener('message', ({ data }: MessageEvent<Uint8Array | Fault>) => {
      if (data instanceof Uint8Array) this.hear(data);
      else this.crash({ message: String(data.message), stack: String(data.stack), log: Array.from(data.log) });
    });
    this.worker.addEventListener('error', ({ message = 'its worker did not start' }) =>
      this.crash({ message, stack: '', log: [] }),
    );
  }

  prefer(preferences: Preferences): void {
    this.post(JSON.stringify(preferences));
  }

  protected launch({ code, tiles }: Cart, options: BootOptions): void {
    this.post({ options: JSON.stringify(options), code, layers: tiles.layers.map(({ bytes }) => bytes) });
  }

  protected send(snapshots: Uint8Array): void {
    for (let at = 0; at < snapshots.length; at += Input.Bytes) this.post(snapshots.slice(at, at + Input.Bytes));
  }

  protected watch(isWaiting: boolean): void {
    if (isWaiting) this.stopwatch.startWaiting();
    else this.stopwatch.stopWaiting();
  }

  protected async kill(): Promise<void> {
    this.stopwatch.close();
    this.worker.terminate();
  }

  private post(message: ToWorker): void {
    this.worker.postMessage(message, []);
  }
}
