import { TICKS_PER_SECOND } from '../spec/index.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game runs at most this many ticks at once, and lets the rest of the lost time go. */
export const MAX_CATCH_UP_TICKS = 5;
/** Lateness that is put up with, so that a display near 60 Hz does not flap between one tick a frame and two. */
const SLACK_MS = TICK_MS / 4;

/** Decides when ticks are due. It reads no clock, and the display's refresh rate never enters into it. */
export class Pacer {
  constructor(private nextTickAt: number) {}

  /** Zero when a tick is due. */
  waitMs(now: number): number {
    return Math.max(0, this.nextTickAt - now);
  }

  /** How many ticks to run before the next picture. They count as run. */
  takeTicks(now: number): number {
    const late = now - this.nextTickAt;
    if (late < 0) return 0;
    const due = 1 + Math.floor(Math.max(0, late - SLACK_MS) / TICK_MS);
    this.nextTickAt = due > MAX_CATCH_UP_TICKS ? now + TICK_MS : this.nextTickAt + due * TICK_MS;
    return Math.min(due, MAX_CATCH_UP_TICKS);
  }
}
