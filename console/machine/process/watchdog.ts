import pidusage from 'pidusage';
import { MAX_TICK_MS } from '../../spec/index.ts';
import { OUT_OF_MEMORY, TOO_SLOW } from '../limit-messages.ts';
import { MAX_PROCESS_BYTES } from './spawn.ts';

const CHECK_MS = 25;
/** A longer gap between checks is the console's own stall, or the computer asleep, and is not held against the cart. */
const LONGEST_COUNTED_GAP_MS = 250;

/** The library keeps a file open for each process for this long after it last looked. */
const USAGE_OPTIONS = { maxage: 200 };

/** Watches a tick that is overdue, for time and for memory. Between ticks the cart's process checks its own memory. */
export class Watchdog {
  private readonly timer = setInterval(() => this.check(), CHECK_MS).unref();
  private checkedAt = 0;
  /** Negative while no tick is awaited. */
  private waitedMs = -1;
  private isMeasuring = false;

  constructor(
    private readonly pid: number,
    private readonly onOverLimit: (message: string) => void,
  ) {}

  startWaiting(): void {
    this.waitedMs = 0;
    this.checkedAt = performance.now();
    this.timer.refresh();
  }

  stopWaiting(): void {
    this.waitedMs = -1;
  }

  close(): void {
    clearInterval(this.timer);
  }

  private check(): void {
    if (this.waitedMs < 0) return;
    const now = performance.now();
    this.waitedMs += Math.min(now - this.checkedAt, LONGEST_COUNTED_GAP_MS);
    this.checkedAt = now;
    if (this.waitedMs > MAX_TICK_MS) this.onOverLimit(TOO_SLOW);
    else if (!this.isMeasuring) this.measure();
  }

  private measure(): void {
    this.isMeasuring = true;
    pidusage(this.pid, USAGE_OPTIONS, (error, usage) => {
      this.isMeasuring = false;
      if (!error && usage.memory > MAX_PROCESS_BYTES) this.onOverLimit(OUT_OF_MEMORY);
    });
  }
}
