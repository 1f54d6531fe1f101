import { type Branch, passes } from '../scene/branch.ts';
import { toParent, Vector } from '../scene/transform.ts';
import type { Collider } from './colliders.ts';

/** A placed shape is five numbers: a box with rounded corners. A circle has no box, and a box no radius. */
export const enum Placed {
  X,
  Y,
  HalfWidth,
  HalfHeight,
  Radius,
  Numbers,
}

const center = new Vector();

/** A collider as its world sees it. There is one class of these, however many classes of collider a game has. */
export class Shape {
  centerX = 0;
  centerY = 0;
  halfWidth = 0;
  halfHeight = 0;
  radius = 0;
  layer = '';
  isEnabled = true;
  /** The list that it is in, and its place there. */
  owner: object | null = null;
  index = -1;
  branch: Branch | null = null;

  constructor(readonly collider: Collider) {}

  /** Whether it takes part: enabled, in a world, and not about to be freed. */
  get isLive(): boolean {
    return this.isEnabled && this.branch !== null && !(passes.hasQueued && this.branch.isQueued);
  }

  /** Writes where it is in the world. It scales with its node, and a box stays upright. `inPlace` is a node above whose space is the world's. */
  place(out: Float64Array, at: number, inPlace: Branch | null): void {
    let scaleX = 1;
    let scaleY = 1;
    let x = this.centerX;
    let y = this.centerY;
    for (let branch = this.branch; branch !== null && branch !== inPlace; branch = branch.worldParent) {
      scaleX *= branch.scaleX;
      scaleY *= branch.scaleY;
      if (branch.angle === 0) {
        x = x * branch.scaleX + branch.x;
        y = y * branch.scaleY + branch.y;
      } else {
        center.x = x;
        center.y = y;
        toParent(branch, center);
        x = center.x;
        y = center.y;
      }
    }
    out[at + Placed.X] = x;
    out[at + Placed.Y] = y;
    out[at + Placed.HalfWidth] = this.halfWidth * Math.abs(scaleX);
    out[at + Placed.HalfHeight] = this.halfHeight * Math.abs(scaleY);
    out[at + Placed.Radius] = this.radius * Math.max(Math.abs(scaleX), Math.abs(scaleY));
  }
}

/** Whether two placed shapes overlap. Those that only touch do not. */
export function shapesOverlap(placed: Float64Array, a: number, b: number): boolean {
  const gapX = Math.abs(placed[a] - placed[b]) - placed[a + Placed.HalfWidth] - placed[b + Placed.HalfWidth];
  const gapY = Math.abs(placed[a + 1] - placed[b + 1]) - placed[a + Placed.HalfHeight] - placed[b + Placed.HalfHeight];
  const reach = placed[a + Placed.Radius] + placed[b + Placed.Radius];
  const dx = Math.max(gapX, 0);
  const dy = Math.max(gapY, 0);
  return dx * dx + dy * dy < reach * reach || (gapX < 0 && gapY < 0);
}

/** Writes left, top, right and bottom round a placed shape. */
export function writeBounds(placed: Float64Array, from: number, boxes: Float64Array, to: number): void {
  const reachX = placed[from + Placed.HalfWidth] + placed[from + Placed.Radius];
  const reachY = placed[from + Placed.HalfHeight] + placed[from + Placed.Radius];
  boxes[to] = placed[from + Placed.X] - reachX;
  boxes[to + 1] = placed[from + Placed.Y] - reachY;
  boxes[to + 2] = placed[from + Placed.X] + reachX;
  boxes[to + 3] = placed[from + Placed.Y] + reachY;
}
