import { type Figures, MAX_PRIMITIVES } from '../../spec/index.ts';
import type { CartSession } from '../cart-session.ts';

const PERIOD_MS = 500;
/** Growth counts from here, when a game has made what it starts with. */
const SETTLED_TICK = 120;

/** Gathers the figures of the F1 overlay. */
export class Meter {
  // prettier-ignore
  last: Figures = {
    framesASecond: 0, tickMs: 0, drawMs: 0, primitives: 0, maxPrimitives: MAX_PRIMITIVES, memoryMib: 0, growthMib: 0,
  };
  private startedAt = performance.now();
  private frames = 0;
  private drawMs = 0.5;
  private ticks = 0;
  private microseconds = 0;
  private memoryKib = 0;
  private settledKib = 0;
  private primitives = 0;

  watch(session: CartSession): void {
    session.lateTaps.push((output, tick) => {
      this.ticks++;
      this.microseconds += output.microseconds;
      this.memoryKib = output.memoryKib;
      this.primitives = session.frame.primitives + output.droppedPrimitives;
      if (tick <= SETTLED_TICK) this.settledKib = output.memoryKib;
    });
  }

  forgetGame(): void {
    this.memoryKib = this.settledKib = this.primitives = 0;
  }

  countFrame(drawMs: number): void {
    this.frames++;
    this.drawMs += drawMs;
  }

  /** The means since they were last taken, twice a second; null in between. */
  take(): Figures | null {
    const elapsed = performance.now() - this.startedAt;
    if (elapsed < PERIOD_MS) return null;
    this.last = {
      framesASecond: (this.frames * 1000) / elapsed,
      tickMs: this.microseconds / 1000 / Math.max(1, this.ticks),
      drawMs: this.drawMs / Math.max(1, this.frames),
      primitives: this.primitives,
      maxPrimitives: MAX_PRIMITIVES,
      memoryMib: this.memoryKib / 1024,
      growthMib: (this.memoryKib - this.settledKib) / 1024,
    };
    this.startedAt += elapsed;
    this.frames = this.drawMs = this.ticks = this.microseconds = 0;
    return this.last;
  }
}
