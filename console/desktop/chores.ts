import { Worker } from 'node:worker_threads';
import { builtFile } from '../package-paths.ts';
import type { CHORES } from './chores-main.ts';

type Chore = typeof CHORES;

/** An idle thread is ended after this long, which gives its memory back. */
const IDLE_MS = 2000;

/** Hands jobs to a thread, which runs only while there are some. */
export class Chores {
  private worker: Worker | null = null;
  private readonly pending = new Map<number, { resolve(result: never): void; reject(error: Error): void }>();
  private allDone: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;
  private nextId = 0;

  run<Name extends keyof Chore>(
    name: Name,
    args: Parameters<Chore[Name]>,
    moved: ArrayBuffer[] = [],
  ): ReturnType<Chore[Name]> {
    clearTimeout(this.idle);
    const id = this.nextId++;
    const result = new Promise<never>((resolve, reject) => this.pending.set(id, { resolve, reject }));
    (this.worker ??= this.startWorker()).postMessage({ id, name, args }, moved);
    this.allDone = Promise.allSettled([this.allDone, result]).then(() => {});
    return result as ReturnType<Chore[Name]>;
  }

  /** Lets the jobs that were given finish. */
  async close(): Promise<void> {
    await this.allDone;
    await this.stopWorker();
  }

  private startWorker(): Worker {
    return new Worker(builtFile('chores.js'), { execArgv: [] })
      .on('message', ({ id, result, problem }) => {
        if (problem === undefined) this.pending.get(id)?.resolve(result as never);
        else this.pending.get(id)?.reject(new Error(problem));
        this.pending.delete(id);
        if (this.pending.size === 0) this.idle = setTimeout(() => this.stopWorker(), IDLE_MS);
      })
      .on('error', (error) => {
        for (const { reject } of this.pending.values()) reject(error);
        this.pending.clear();
        this.worker = null;
      });
  }

  private async stopWorker(): Promise<void> {
    clearTimeout(this.idle);
    const { worker } = this;
    this.worker = null;
    await worker?.terminate();
  }
}
