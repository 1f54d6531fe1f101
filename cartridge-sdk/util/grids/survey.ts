import type { Regions } from './regions.ts';
import type { GridFollower } from './solid-grid.ts';
import { colOf, rowOf, tileAt } from './space.ts';

export const OPEN_COST = 1;
const BESIDE_WALL_COST = 3;
/** More than any squared distance inside a block. */
const BESIDE_WALL_HANDICAP = 1 << 16;

/** What each tile costs to cross and where the middle of each region is, worked out for a block when first asked. */
export class Survey implements GridFollower {
  revision: number;
  private readonly isSurveyed: Uint8Array;
  private readonly costs: Uint8Array;
  private readonly spots: Int32Array;

  constructor(private readonly regions: Regions) {
    this.revision = regions.space.grid.revision;
    this.isSurveyed = new Uint8Array(regions.blockCount);
    this.costs = new Uint8Array(regions.space.grid.cells.length);
    this.spots = new Int32Array(regions.limit);
  }

  /** A wall changes the cost of the tiles around it, which may lie in other blocks. */
  redo(left: number, top: number, right: number, bottom: number): void {
    const { regions } = this;
    for (let row = top - 1; row <= bottom; row++) {
      for (let col = left - 1; col <= right; col++) {
        const tile = regions.space.tile(col, row);
        if (tile >= 0) this.isSurveyed[regions.blockOf(tile)] = 0;
      }
    }
  }

  costOf(tile: number): number {
    const block = this.regions.blockOf(tile);
    if (this.isSurveyed[block] === 0) this.survey(block);
    return this.costs[rowOf(tile) * this.regions.space.grid.width + colOf(tile)];
  }

  /** The region's tile nearest its centre, of those away from walls if it has any. */
  spotOf(region: number): number {
    const block = region % this.regions.blockCount;
    if (this.isSurveyed[block] === 0) this.survey(block);
    return this.spots[region];
  }

  private survey(block: number): void {
    const { regions, costs } = this;
    const { width } = regions.space.grid;
    this.isSurveyed[block] = 1;
    for (let row = regions.top(block), bottom = regions.bottom(block); row <= bottom; row++) {
      for (let col = regions.left(block), right = regions.right(block); col <= right; col++) {
        costs[row * width + col] = this.isBesideWall(col, row) ? BESIDE_WALL_COST : OPEN_COST;
      }
    }
    for (let i = 0; i < regions.counts[block]; i++) this.findSpot(block, block + regions.blockCount * i);
  }

  private isBesideWall(col: number, row: number): boolean {
    const { space } = this.regions;
    for (let dy = -1; dy <= 1; dy++) for (let dx = -1; dx <= 1; dx++) if (space.isWall(col + dx, row + dy)) return true;
    return false;
  }

  private findSpot(block: number, region: number): void {
    const { regions } = this;
    const left = regions.left(block);
    const right = regions.right(block);
    const top = regions.top(block);
    const bottom = regions.bottom(block);
    let tiles = 0;
    let colSum = 0;
    let rowSum = 0;
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        if (regions.of(tileAt(col, row)) !== region) continue;
        tiles++;
        colSum += col;
        rowSum += row;
      }
    }
    let best = Infinity;
    for (let row = top; row <= bottom; row++) {
      for (let col = left; col <= right; col++) {
        const tile = tileAt(col, row);
        if (regions.of(tile) !== region) continue;
        const dx = col - colSum / tiles;
        const dy = row - rowSum / tiles;
        const score = dx * dx + dy * dy + (this.costOf(tile) === OPEN_COST ? 0 : BESIDE_WALL_HANDICAP);
        if (score >= best) continue;
        best = score;
        this.spots[region] = tile;
      }
    }
  }
}
