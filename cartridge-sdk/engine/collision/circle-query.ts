import { withRoom } from '../../util/with-room.ts';
import { type Branch, passes } from '../scene/branch.ts';
import type { Collider } from './colliders.ts';
import { Placed, writeBounds } from './shape.ts';
import type { ShapeIndex } from './shape-index.ts';

/** How far a collider may move between a phase's first query and a later one, and still be found. */
const QUERY_MARGIN = 32;

/** Finds what overlaps a circle. The grid, built once a phase, only narrows the search. */
export class CircleQuery {
  builtInPass = -1;
  /** The circle, then the shape that it is being tested against. */
  private readonly probe = new Float64Array(2 * Placed.Numbers);

  constructor(private readonly index: ShapeIndex) {}

  aim(x: number, y: number, radius: number): void {
    this.probe[Placed.X] = x;
    this.probe[Placed.Y] = y;
    this.probe[Placed.Radius] = radius;
  }

  collect(layer: string | null, out: Collider[]): Collider[] {
    let count = 0;
    for (let i = 0, candidates = this.findCandidates(); i < candidates; i++) {
      const collider = this.match(i, layer);
      if (collider !== null) out[count++] = collider;
    }
    out.length = count;
    return out;
  }

  nearest(layer: string | null, except: Branch | null): Collider | null {
    const { probe } = this;
    let nearest = null;
    let least = Infinity;
    for (let i = 0, candidates = this.findCandidates(); i < candidates; i++) {
      const collider = this.match(i, layer);
      if (collider === null || collider.branch === except) continue;
      const dx = probe[Placed.Numbers + Placed.X] - probe[Placed.X];
      const dy = probe[Placed.Numbers + Placed.Y] - probe[Placed.Y];
      if (dx * dx + dy * dy >= least) continue;
      least = dx * dx + dy * dy;
      nearest = collider;
    }
    return nearest;
  }

  /** Leaves in the grid's `found` what lies near the probe, and then whatever has joined since the grid was built. */
  private findCandidates(): number {
    const { index } = this;
    const { grid, shapes } = index;
    if (this.builtInPass !== passes.current) index.build();
    this.builtInPass = passes.current;
    writeBounds(this.probe, 0, grid.area, 0);
    for (let i = 0; i < 4; i++) grid.area[i] += i < 2 ? -QUERY_MARGIN : QUERY_MARGIN;
    let count = index.query();
    grid.found = withRoom(grid.found, shapes.length);
    for (let i = index.builtCount; i < shapes.length; i++) grid.found[count++] = i;
    return count;
  }

  /** Tests a candidate where it is now. */
  private match(candidate: number, layer: string | null): Collider | null {
    const { index, probe } = this;
    const at = index.grid.found[candidate];
    const shape = index.shapes[at];
    if ((layer !== null && shape.layer !== layer) || !index.isPresent(at) || !shape.isLive) return null;
    shape.place(probe, Placed.Numbers, null);
    return index.overlap(probe, 0, Placed.Numbers) ? shape.collider : null;
  }
}
