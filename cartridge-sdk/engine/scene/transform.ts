/**
 * A node's place relative to its parent. The node's own `x`, `y` and so on read and write this. A component that runs
 * on many kinds of node goes through its `transform`, which is quicker and never allocates.
 */
export class Transform {
  x = 0;
  y = 0;
  /** Radians, clockwise. */
  angle = 0;
  scaleX = 1;
  scaleY = 1;
  z = 0;
  width = 0;
  height = 0;
}

export interface Point {
  x: number;
  y: number;
}

/** Moves a point from a transform's local space to its parent's, in place. */
export function toParent(transform: Transform, point: Vector): void {
  const x = point.x * transform.scaleX;
  const y = point.y * transform.scaleY;
  const isTurned = transform.angle !== 0 && (x !== 0 || y !== 0);
  const cos = isTurned ? Math.cos(transform.angle) : 1;
  const sin = isTurned ? Math.sin(transform.angle) : 0;
  point.x = transform.x + x * cos - y * sin;
  point.y = transform.y + x * sin + y * cos;
}

/** The reverse of `toParent`. */
export function fromParent(transform: Transform, point: Vector): void {
  const x = point.x - transform.x;
  const y = point.y - transform.y;
  const cos = transform.angle === 0 ? 1 : Math.cos(transform.angle);
  const sin = transform.angle === 0 ? 0 : Math.sin(transform.angle);
  point.x = (x * cos + y * sin) / transform.scaleX;
  point.y = (y * cos - x * sin) / transform.scaleY;
}

/** The engine's own points, of one class so that the code that moves them stays fast. */
export class Vector implements Point {
  x = 0;
  y = 0;
}
