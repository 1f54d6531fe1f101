import type { Point } from 'rgame-console/sdk';
import type { Cave } from './cave.ts';

/** The next place to fly straight at, on the way to a goal. */
export class Course {
  readonly waypoint = { x: 0, y: 0 };
  private readonly path = new Float64Array(32);

  /** `width` is how far from the rock the straight line must keep. */
  // hot-path
  plot(cave: Cave, from: Point, goal: Point, width: number): void {
    const { path, waypoint } = this;
    const length = cave.routes.findInto(from, goal, path);
    const index = length > 0 ? cave.routes.waypointIndex(from, path, length, width) : -1;
    waypoint.x = index < 0 ? from.x : path[index * 2];
    waypoint.y = index < 0 ? from.y : path[index * 2 + 1];
  }
}
