import { registers } from '../../../console/spec/math/exact-arithmetic.ts';
import { sinCosInPlace } from '../../../console/spec/math/trigonometry.ts';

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
  registers[0] = x === 0 && y === 0 ? 0 : transform.angle;
  sinCosInPlace();
  const sin = registers[0];
  const cos = registers[1];
  point.x = transform.x + x * cos - y * sin;
  point.y = transform.y + x * sin + y * cos;
}

/** The reverse of `toParent`. */
export function fromParent(transform: Transform, point: Vector): void {
  const x = point.x - transform.x;
  const y = point.y - transform.y;
  registers[0] = transform.angle;
  sinCosInPlace();
  const sin = registers[0];
  const cos = registers[1];
  point.x = (x * cos + y * sin) / transform.scaleX;
  point.y = (y * cos - x * sin) / transform.scaleY;
}

/** The engine's own points, of one class so that the code that moves them stays fast. */
export class Vector implements Point {
  x = 0;
  y = 0;
}
