import { BoxGrid } from './box-grid.ts';
import { positive } from './options.ts';
import { PairList } from './pair-list.ts';

/** Finds things by their boxes. Clear and refill it each tick; that allocates nothing once it has grown. */
export class SpatialHash<T> {
  private readonly grid: BoxGrid;
  private readonly items: (T | null)[] = [];
  private readonly pairs = new PairList();
  private isBuilt = false;

  /** With no cell size, it picks one to suit the boxes. */
  constructor(cellSize?: number) {
    this.grid = new BoxGrid(cellSize === undefined ? 0 : positive('cellSize', cellSize));
  }

  get size(): number {
    return this.grid.count;
  }

  clear(): void {
    this.items.fill(null);
    this.grid.reserve(0);
    this.isBuilt = false;
  }

  insert(item: T, x: number, y: number, width: number, height: number): void {
    const at = this.append(item) * 4;
    writeBox(this.grid.boxes, at, x, y, width, height);
  }

  /** The items whose boxes overlap this one, in the order of inserting. Pass `out` to reuse an array. */
  query(x: number, y: number, width: number, height: number, out: T[] = []): T[] {
    writeBox(this.grid.area, 0, x, y, width, height);
    const count = this.built().query();
    for (let i = 0; i < count; i++) out[i] = this.items[this.grid.found[i]] as T;
    out.length = count;
    return out;
  }

  /** Visits each overlapping pair once, in the order of inserting. */
  eachPair(visit: (a: T, b: T) => void): void {
    const { pairs, items } = this;
    pairs.count = 0;
    this.built().findPairs(pairs);
    pairs.sort(this.size);
    for (let i = 0; i < pairs.count; i++) visit(items[pairs.pairs[2 * i]] as T, items[pairs.pairs[2 * i + 1]] as T);
  }

  private append(item: T): number {
    const index = this.grid.count;
    this.grid.reserve(index + 1);
    this.items[index] = item;
    this.isBuilt = false;
    return index;
  }

  private built(): BoxGrid {
    if (!this.isBuilt) this.grid.build();
    this.isBuilt = true;
    return this.grid;
  }
}

function writeBox(boxes: Float64Array, at: number, x: number, y: number, width: number, height: number): void {
  boxes[at] = x;
  boxes[at + 1] = y;
  boxes[at + 2] = x + width;
  boxes[at + 3] = y + height;
}
