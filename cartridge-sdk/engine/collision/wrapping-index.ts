import type { PairList } from '../../util/pair-list.ts';
import { sortStart } from '../../util/sort-start.ts';
import { withRoom } from '../../util/with-room.ts';
import { Placed, shapesOverlap } from './shape.ts';
import { ShapeIndex } from './shape-index.ts';

/**
 * The shapes of a world whose edges join. Each box is moved by whole laps to start inside the first lap, and one that
 * then reaches past the far edge is filed again a lap back. A box for a query is treated the same way.
 */
export class WrappingIndex extends ShapeIndex {
  /** Across and down; 0 for a direction that does not wrap. */
  private readonly laps: Float64Array;
  /** The shape of each box in the grid. */
  private owners: Int32Array = new Int32Array(0);
  private readonly areas = new Float64Array(4 * 4);
  private readonly pair = new Float64Array(2 * Placed.Numbers);
  private gathered: Int32Array = new Int32Array(0);

  constructor(cellSize: number, width: number, height: number) {
    super(cellSize);
    this.laps = Float64Array.of(width, height);
  }

  override build(): void {
    this.placeShapes();
    const { grid, builtCount } = this;
    grid.reserve(builtCount * 4);
    const owners = (this.owners = withRoom(this.owners, builtCount * 4));
    let count = builtCount;
    for (let i = 0; i < builtCount; i++) {
      owners[i] = i;
      for (let copies = this.fold(grid.boxes, i * 4, count * 4); copies > 0; copies--) owners[count++] = i;
    }
    grid.reserve(count);
    grid.build();
  }

  override findContacts(contacts: PairList): void {
    const { owners } = this;
    contacts.count = 0;
    this.grid.findPairs(contacts);
    const found = contacts.count;
    const boxPairs = contacts.pairs;
    contacts.count = 0;
    for (let at = 0; at < found * 2; at += 2) {
      const a = owners[boxPairs[at]];
      const b = owners[boxPairs[at + 1]];
      if (a !== b && this.meet(Math.min(a, b), Math.max(a, b))) contacts.add(a, b);
    }
    contacts.sort(this.builtCount);
    // Two shapes on one edge meet on both sides of it.
    const { pairs } = contacts;
    let kept = 0;
    for (let at = 0; at < contacts.count * 2; at += 2) {
      if (kept > 0 && pairs[at] === pairs[kept - 2] && pairs[at + 1] === pairs[kept - 1]) continue;
      pairs[kept++] = pairs[at];
      pairs[kept++] = pairs[at + 1];
    }
    contacts.count = kept >> 1;
  }

  override query(): number {
    const { grid, areas, owners } = this;
    for (let i = 0; i < 4; i++) areas[i] = grid.area[i];
    let count = 0;
    for (let at = 4 * this.fold(areas, 0, 4); at >= 0; at -= 4) {
      for (let i = 0; i < 4; i++) grid.area[i] = areas[at + i];
      const found = grid.query();
      this.gathered = withRoom(this.gathered, count + found);
      for (let i = 0; i < found; i++) this.gathered[count++] = owners[grid.found[i]];
    }
    const { gathered } = this;
    sortStart(gathered, count);
    let kept = 0;
    for (let i = 0; i < count; i++) if (i === 0 || gathered[i] !== gathered[i - 1]) grid.found[kept++] = gathered[i];
    return kept;
  }

  override overlap(placed: Float64Array, a: number, b: number): boolean {
    for (let axis = 0; axis < 2; axis++) {
      const lap = this.laps[axis];
      if (lap > 0) placed[b + axis] -= Math.round((placed[b + axis] - placed[a + axis]) / lap) * lap;
    }
    return shapesOverlap(placed, a, b);
  }

  /** Tests copies, so that no rounding from one pair carries into the next, whose order depends on the grid. */
  private meet(a: number, b: number): boolean {
    const { pair, placed } = this;
    for (let i = 0; i < Placed.Numbers; i++) {
      pair[i] = placed[a * Placed.Numbers + i];
      pair[Placed.Numbers + i] = placed[b * Placed.Numbers + i];
    }
    return this.overlap(pair, 0, Placed.Numbers);
  }

  /** Moves the box at `at` into the first lap, writes its copies from `to` on, and answers how many: up to three. */
  private fold(boxes: Float64Array, at: number, to: number): number {
    let copies = 0;
    for (let axis = 0; axis < 2; axis++) {
      const lap = this.laps[axis];
      if (lap === 0) continue;
      const size = boxes[at + axis + 2] - boxes[at + axis];
      const start = size >= lap ? 0 : boxes[at + axis] - Math.floor(boxes[at + axis] / lap) * lap;
      const end = start + Math.min(size, lap);
      // The box itself, and the copy that the other direction may have made.
      for (let i = copies; i >= 0; i--) {
        const box = i === 0 ? at : to;
        boxes[box + axis] = start;
        boxes[box + axis + 2] = end;
        if (!(end > lap)) continue;
        const copy = to + 4 * copies++;
        for (let side = 0; side < 4; side++) boxes[copy + side] = boxes[box + side] - ((side & 1) === axis ? lap : 0);
      }
    }
    return copies;
  }
}
