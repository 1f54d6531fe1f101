import { MAX_LAYER_SIZE } from '../../../console/spec/index.ts';
import { OPEN, SOLID } from './cells.ts';
import type { SolidGrid } from './solid-grid.ts';

const COL_BITS = 32 - Math.clz32(MAX_LAYER_SIZE - 1);

/** A cell of a grid as one number. */
export function tileAt(col: number, row: number): number {
  return (row << COL_BITS) | col;
}

export function colOf(tile: number): number {
  return tile & ((1 << COL_BITS) - 1);
}

export function rowOf(tile: number): number {
  return tile >> COL_BITS;
}

/** The columns or the rows of a grid, which either end at its edges or run on round them. */
export class Axis {
  constructor(
    readonly length: number,
    readonly wraps: boolean,
  ) {}

  /** The line of the grid that `line` stands for, or -1 for none. */
  inside(line: number): number {
    const { length } = this;
    if (line >= 0 && line < length) return line;
    return this.wraps ? (((line % length) + length) % length) | 0 : -1;
  }

  /** How many lines lie between two of the grid, the shorter way round. */
  gap(from: number, to: number): number {
    const direct = Math.abs(to - from);
    return this.wraps ? Math.min(direct, this.length - direct) : direct;
  }
}

/** A grid as a route sees it: what lies next to what, across the edges too if it wraps. */
export class Space {
  readonly cols: Axis;
  readonly rows: Axis;

  constructor(
    readonly grid: SolidGrid,
    wraps: boolean,
  ) {
    this.cols = new Axis(grid.width, wraps);
    this.rows = new Axis(grid.height, wraps);
  }

  /** The tile of the grid that a column and row stand for, or -1 for none. */
  tile(col: number, row: number): number {
    col = this.cols.inside(col);
    row = this.rows.inside(row);
    return col < 0 || row < 0 ? -1 : tileAt(col, row);
  }

  byteAt(col: number, row: number): number {
    const tile = this.tile(col, row);
    return tile < 0 ? OPEN : this.grid.cells[rowOf(tile) * this.grid.width + colOf(tile)];
  }

  isWall(col: number, row: number): boolean {
    return this.byteAt(col, row) >= SOLID;
  }

  /** Whether a diagonal step from a tile would cut the corner of a wall. */
  cutsCorner(col: number, row: number, dx: number, dy: number): boolean {
    return dx !== 0 && dy !== 0 && (this.isWall(col + dx, row) || this.isWall(col, row + dy));
  }
}
