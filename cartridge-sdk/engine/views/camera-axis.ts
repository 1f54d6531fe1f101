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
  /** Where the target is: exactly for `smooth` and `catchUp`, and as it is drawn for `track`. */
  target = 0;
  private exactTrail = 0;
  private lastTarget = 0;

  /** The view's first world coordinate. A world smaller than the view is centred in it. */
  get start(): number {
    const wanted = this.center - this.trail - Math.floor(this.viewport / 2);
    const room = this.worldSize - this.viewport;
    if (room === Infinity) return wanted;
    return this.worldStart + (room < 0 ? Math.ceil(room / 2) : Math.max(0, Math.min(room, wanted - this.worldStart)));
  }

  /** `start` on a whole pixel, and shaken. A shake that would cross an edge goes inward, and so is felt there too. */
  get drawnStart(): number {
    const still = snap(this.start);
    const room = this.worldSize - this.viewport;
    const shaken = still + this.shake;
    if (this.shake === 0 || room < 0 || room === Infinity) return shaken | 0;
    const first = snap(this.worldStart);
    const last = snap(this.worldStart + room);
    return Math.max(first, Math.min(last, shaken < first || shaken > last ? still - this.shake : shaken)) | 0;
  }

  catchUp(): void {
    this.exactTrail = this.trail = 0;
    this.lastTarget = this.target;
  }

  /** The trail grows only as the target steps, and by no more, so that the ground never scrolls backward. */
  track(): void {
    const step = this.target - this.center;
    const gap = Math.trunc(this.exactTrail - this.trail);
    this.center = this.target;
    if (gap * step > 0) this.trail += Math.sign(step) * Math.min(Math.abs(gap), Math.abs(step));
  }

  /** `kept` is the share of the trail that is left after this tick. */
  smooth(kept: number): void {
    this.exactTrail = (this.exactTrail + this.target - this.lastTarget) * kept;
    this.lastTarget = this.target;
    // It shrinks only once it is a whole pixel out, or home, so that the target does not tremble on screen.
    const direction = Math.sign(this.trail);
    const wanted = this.exactTrail * direction;
    this.trail = wanted < 0.5 ? 0 : direction * Math.min(Math.abs(this.trail), Math.ceil(wanted));
  }
}
