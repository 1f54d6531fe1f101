import { BoxGrid } from '../../util/box-grid.ts';
import type { PairList } from '../../util/pair-list.ts';
import { withRoom } from '../../util/with-room.ts';
import type { Branch } from '../scene/branch.ts';
import { Placed, type Shape, shapesOverlap, writeBounds } from './shape.ts';

/** A world's shapes in the order in which they joined, and a grid of where they were when it was last built. */
export class ShapeIndex {
  /** A shape that has left stays here until `compact`, but its own `index` no longer points back. */
  readonly shapes: Shape[] = [];
  readonly grid: BoxGrid;
  /** From the last `compact`: each old index's new one, or -1. */
  moves: Int32Array = new Int32Array(0);
  leftCount = 0;
  /** How many of the shapes the grid has. */
  builtCount = 0;
  protected placed: Float64Array = new Float64Array(0);

  constructor(cellSize: number) {
    this.grid = new BoxGrid(cellSize);
  }

  isPresent(index: number): boolean {
    const shape = this.shapes[index];
    return shape.index === index && shape.owner === this;
  }

  compact(): void {
    const { shapes } = this;
    this.moves = withRoom(this.moves, shapes.length);
    let count = 0;
    for (let i = 0; i < shapes.length; i++) {
      this.moves[i] = this.isPresent(i) ? count : -1;
      if (this.moves[i] >= 0) (shapes[count] = shapes[i]).index = count++;
    }
    shapes.length = count;
    this.leftCount = 0;
  }

  build(): void {
    this.placeShapes();
    this.grid.build();
  }

  /** Fills `contacts` with the pairs of shapes that overlap, in the order in which they joined. */
  findContacts(contacts: PairList): void {
    const { shapes, placed } = this;
    contacts.count = 0;
    this.grid.findPairs(contacts);
    const { pairs } = contacts;
    let kept = 0;
    for (let at = 0; at < contacts.count * 2; at += 2) {
      const a = pairs[at];
      const b = pairs[at + 1];
      if (!shapesOverlap(placed, a * Placed.Numbers, b * Placed.Numbers)) continue;
      pairs[kept++] = a;
      pairs[kept++] = b;
    }
    contacts.count = kept >> 1;
    contacts.sort(shapes.length);
  }

  /** Leaves in the grid's `found` the shapes whose boxes overlap its `area`, in order, and answers how many. */
  query(): number {
    return this.grid.query();
  }

  /** Whether two placed shapes overlap. It may move `b` to an equal place that is nearer `a`. */
  overlap(placed: Float64Array, a: number, b: number): boolean {
    return shapesOverlap(placed, a, b);
  }

  protected placeShapes(): void {
    const { shapes, grid } = this;
    grid.reserve(shapes.length);
    this.builtCount = shapes.length;
    const placed = (this.placed = withRoom(this.placed, shapes.length * Placed.Numbers));
    let parent: Branch | null = null;
    let inPlace: Branch | null = null;
    for (let i = 0; i < shapes.length; i++) {
      const shape = shapes[i];
      // Neighbours in the list mostly share a parent, which mostly sits at the world's origin.
      if (shape.branch !== null && shape.branch.parent !== parent) {
        parent = shape.branch.parent;
        inPlace = isInPlace(parent) ? parent : null;
      }
      shape.place(placed, i * Placed.Numbers, inPlace);
      writeBounds(placed, i * Placed.Numbers, grid.boxes, i * 4);
    }
  }
}

function isInPlace(branch: Branch | null): boolean {
  if (branch === null || branch.isWorldRoot) return true;
  const { x, y, angle, scaleX, scaleY } = branch;
  return x === 0 && y === 0 && angle === 0 && scaleX === 1 && scaleY === 1 && isInPlace(branch.parent);
}
