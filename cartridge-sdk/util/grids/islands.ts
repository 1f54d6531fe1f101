import type { Regions } from './regions.ts';

/** How many places a search visits before it is worth numbering the islands again to see whether it can succeed. */
const PATIENCE = 128;

/** Numbers the parts of a grid between which there is no way, by joining the regions that touch. */
export class Islands {
  private revision = -1;
  /** Where each block's regions start in `islands`. */
  private readonly starts: Int32Array;
  /** Each region's island. While they are being joined: an earlier region of the same island, or itself. */
  private islands = new Int32Array(0);

  constructor(private readonly regions: Regions) {
    this.starts = new Int32Array(regions.blockCount);
    this.refresh();
  }

  /** The island of an open tile. */
  of(tile: number): number {
    this.refresh();
    return this.islands[this.indexOf(this.regions.of(tile))];
  }

  /**
   * Whether a search between two open tiles should give up, having visited `visits` places. Numbering takes a pass
   * over the whole grid, so after a change a search that ends soon goes without.
   */
  rulesOut(from: number, to: number, visits: number): boolean {
    const asksAt = this.revision === this.regions.space.grid.revision ? 0 : PATIENCE;
    return visits === asksAt && this.of(from) !== this.of(to);
  }

  private refresh(): void {
    const { regions, starts } = this;
    const { grid } = regions.space;
    if (this.revision === grid.revision) return;
    this.revision = grid.revision;
    grid.catchUp(regions);

    let total = 0;
    for (let block = 0; block < regions.blockCount; block++) {
      starts[block] = total;
      total += regions.counts[block];
    }
    if (total > this.islands.length) this.islands = new Int32Array(total + (total >> 3) + 16);
    const { islands } = this;
    for (let i = 0; i < total; i++) islands[i] = i;
    for (let block = 0; block < regions.blockCount; block++) {
      if (regions.counts[block] === 0) continue;
      const left = regions.left(block);
      const top = regions.top(block);
      const right = regions.right(block);
      const bottom = regions.bottom(block);
      this.joinAlong(right, top, 0, 1, bottom - top + 1);
      this.joinAlong(left, bottom, 1, 0, right - left + 1);
    }
    for (let i = 0, count = 0; i < total; i++) islands[i] = islands[i] === i ? count++ : islands[islands[i]];
  }

  /** Walks a block's right or bottom edge by `dx`, `dy`, and joins what lies on either side of it. */
  private joinAlong(col: number, row: number, dx: number, dy: number, length: number): void {
    const { regions } = this;
    let wasOpen = false;
    for (let i = 0; i < length; i++, col += dx, row += dy) {
      const here = regions.at(col, row);
      const there = here < 0 ? -1 : regions.at(col + dy, row + dx);
      // An unbroken opening has the same two regions all along.
      if (there >= 0 && !wasOpen) {
        const one = this.rootOf(this.indexOf(here));
        const other = this.rootOf(this.indexOf(there));
        this.islands[Math.max(one, other)] = Math.min(one, other);
      }
      wasOpen = there >= 0;
    }
  }

  private rootOf(index: number): number {
    const { islands } = this;
    while (islands[index] !== index) index = islands[index] = islands[islands[index]];
    return index;
  }

  private indexOf(region: number): number {
    const { blockCount } = this.regions;
    return this.starts[region % blockCount] + ((region / blockCount) | 0);
  }
}
