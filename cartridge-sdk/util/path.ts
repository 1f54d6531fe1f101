/** A line of waypoints to walk along. Reading it allocates nothing. */
export class Path {
  /** The number of waypoints. */
  readonly count: number;
  readonly length: number;
  /** @internal */
  readonly xs: Float64Array;
  /** @internal */
  readonly ys: Float64Array;
  /** @internal */
  readonly lengths: Float64Array;
  /** @internal The direction of each segment. */
  readonly angles: Float64Array;

  constructor(waypoints: readonly (readonly [x: number, y: number])[]) {
    if (waypoints.length < 2) throw new RangeError(`a path needs at least 2 waypoints, got ${waypoints.length}`);
    if (!waypoints.every((point) => Number.isFinite(point[0]) && Number.isFinite(point[1]))) {
      throw new TypeError("a path's waypoints must be [x, y] pairs of finite numbers");
    }
    this.count = waypoints.length;
    this.xs = Float64Array.from(waypoints, ([x]) => x);
    this.ys = Float64Array.from(waypoints, ([, y]) => y);
    this.lengths = this.xs.slice(1).map((x, i) => Math.hypot(x - this.xs[i], this.ys[i + 1] - this.ys[i]));
    this.angles = this.lengths.map((_, i) => Math.atan2(this.ys[i + 1] - this.ys[i], this.xs[i + 1] - this.xs[i]));
    this.length = this.lengths.reduce((sum, length) => sum + length);
  }

  xAt(index: number): number {
    return this.xs[index];
  }

  yAt(index: number): number {
    return this.ys[index];
  }

  /** From waypoint `index` to the next. */
  segmentLength(index: number): number {
    return this.lengths[index];
  }

  /** The shortest distance from a point to the path. */
  distanceTo(x: number, y: number): number {
    const { xs, ys, lengths } = this;
    let least = Infinity;
    for (let i = 0; i < lengths.length; i++) {
      const runX = xs[i + 1] - xs[i];
      const runY = ys[i + 1] - ys[i];
      const along = lengths[i] === 0 ? 0 : ((x - xs[i]) * runX + (y - ys[i]) * runY) / (lengths[i] * lengths[i]);
      const t = Math.max(0, Math.min(1, along));
      const dx = xs[i] + runX * t - x;
      const dy = ys[i] + runY * t - y;
      least = Math.min(least, dx * dx + dy * dy);
    }
    return Math.sqrt(least);
  }
}
