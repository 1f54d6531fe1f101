import { snap } from '../drawing/pen.ts';

/** One direction of a camera: where it looks, how far it trails its target, and the world's edges. */
export class CameraAxis {
  viewport = 0;
  worldStart = 0;
  worldSize = Infinity;
  /** The point to keep in the middle. */
  center = 0;
  /** Whole pixels by which the view trails that point. */
  trail = 0;
  shake = 0;
  private exactTrail = 0;
  private lastCenter = 0;

  /** The view's first world coordinate. A world smaller than the view is centred in it. */
  get start(): number {
    const wanted = this.center - this.trail - Math.floor(this.viewport / 2);
    const room = this.worldSize - this.viewport;
    if (room === Infinity) return wanted;
    return this.worldStart + (room < 0 ? Math.ceil(room / 2) : Math.max(0, Math.min(room, wanted - this.worldStart)));
  }

  catchUp(): void {
    this.exactTrail = this.trail = 0;
    this.lastCenter = this.center;
  }

  /** `kept` is the share of the trail that is left after this tick. */
  smooth(kept: number): void {
    const step = snap(this.center) - snap(this.lastCenter);
    this.exactTrail = (this.exactTrail + this.center - this.lastCenter) * kept;
    this.lastCenter = this.center;
    const gap = this.exactTrail - this.trail;
    // The trail moves only once it is a whole pixel out, or home, so that the target does not tremble on screen.
    const change = Math.abs(this.exactTrail) < 0.5 ? -this.trail : Math.trunc(gap);
    // It grows only as the target steps, so that the ground never scrolls backward.
    const grows = change * (this.trail || change) > 0;
    this.trail += grows ? Math.max(Math.min(step, 0), Math.min(Math.max(step, 0), change)) : change;
  }
}
