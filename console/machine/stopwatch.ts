import { MAX_TICK_MS } from '../spec/index.ts';

const CHECK_MS = 25;
/** Longer than most carts take to start, and too short for any to fill its memory. */
const OVERDUE_MS = 150;
/** A longer gap between checks is the console's own stall, or the computer asleep, and is not held against the cart. */
const LONGEST_COUNTED_GAP_MS = 250;

/** Times the tick that is being waited for. */
export class Stopwatch {
  private readonly timer = setInterval(() => this.check(), CHECK_MS);
  private checkedAt = 0;
  /** Negative while no tick is awaited. */
  private waitedMs = -1;

  constructor(
    private readonly onTooSlow: () => void,
    /** Called again and again while a tick is overdue. */
    private readonly onOverdue: () => void = () => {},
  ) {}

  startWaiting(): void {
    this.waitedMs = 0;
    this.checkedAt = performance.now();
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
    if (this.waitedMs > MAX_TICK_MS) this.onTooSlow();
    else if (this.waitedMs >= OVERDUE_MS) this.onOverdue();
  }
}
