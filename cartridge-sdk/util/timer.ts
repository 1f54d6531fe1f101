import { positive } from './options.ts';
import { TIME_SLACK } from './time.ts';

/** Gathers time toward a repeating interval. Its owner decides what an interval means, and when to consume it. */
export class Timer {
  elapsed = 0;
  private seconds = 0;

  constructor(interval: number) {
    this.interval = interval;
  }

  get interval(): number {
    return this.seconds;
  }

  set interval(seconds: number) {
    this.seconds = positive('interval', seconds);
  }

  update(dt: number): void {
    this.elapsed += dt;
  }

  /** Whether a whole interval has gathered. */
  isReady(): boolean {
    return this.elapsed + TIME_SLACK >= this.seconds;
  }

  /** Takes one interval off. The rest carries over, so a long cadence does not drift. */
  consume(): void {
    this.elapsed -= this.seconds;
  }

  reset(): void {
    this.elapsed = 0;
  }
}
