import { MAX_LAYER_SIZE } from '../../../console/spec/index.ts';
import { CELL_KINDS, cellByte, type CellKind, OPEN, SOLID } from './cells.ts';
import { checkCell, wholeBetween } from './checks.ts';

/** Changes are remembered by square patches of this many cells a side. */
const PATCH = 32;

/** Something worked out from a grid's cells, which redoes only the parts that have changed. */
export interface GridFollower {
  /** The grid's revision when it last caught up, or -1 before the first time. */
  revision: number;
  /** `right` and `bottom` are one past the last cell. */
  redo(left: number, top: number, right: number, bottom: number): void;
}

/** Which cells of a tile grid are solid. Sweeps and routes all read this one store, so they agree about every wall. */
export class SolidGrid {
  readonly width: number;
  readonly height: number;
  /** @internal One byte a cell, row by row. */
  readonly cells: Uint8Array;
  private changes = 0;
  private readonly patchesAcross: number;
  /** The revision at which each patch last changed, and each row of patches. */
  private readonly patchRevisions: Float64Array;
  private readonly bandRevisions: Float64Array;

  /** A grid of open cells. */
  constructor(width: number, height: number) {
    this.width = wholeBetween("a grid's width", width, 1, MAX_LAYER_SIZE);
    this.height = wholeBetween("a grid's height", height, 1, MAX_LAYER_SIZE);
    this.cells = new Uint8Array(width * height);
    this.patchesAcross = Math.ceil(width / PATCH);
    this.bandRevisions = new Float64Array(Math.ceil(height / PATCH));
    this.patchRevisions = new Float64Array(this.patchesAcross * this.bandRevisions.length);
  }

  /** Asks `read` once for each cell, row by row, whether it is solid or else what kind it is. */
  static build(width: number, height: number, read: (col: number, row: number) => boolean | CellKind): SolidGrid {
    const grid = new SolidGrid(width, height);
    for (let row = 0; row < height; row++) {
      for (let col = 0; col < width; col++) {
        const cell = read(col, row);
        if (cell) grid.cells[row * width + col] = typeof cell === 'string' ? cellByte(cell) : SOLID;
      }
    }
    return grid;
  }

  /** How many times a cell has changed since the grid was made. */
  get revision(): number {
    return this.changes;
  }

  contains(col: number, row: number): boolean {
    checkCell(col, row);
    return col >= 0 && row >= 0 && col < this.width && row < this.height;
  }

  /** True for a solid cell and a half tile; false for a platform, and outside the grid. */
  isSolid(col: number, row: number): boolean {
    return this.byteAt(col, row) >= SOLID;
  }

  /** Makes a cell wholly solid or wholly open. */
  setSolid(col: number, row: number, isSolid: boolean): void {
    if (typeof isSolid !== 'boolean') throw new TypeError(`setSolid takes true or false, got ${String(isSolid)}`);
    this.setByte(col, row, isSolid ? SOLID : OPEN);
  }

  kindAt(col: number, row: number): CellKind {
    return CELL_KINDS[this.byteAt(col, row)];
  }

  setKind(col: number, row: number, kind: CellKind): void {
    this.setByte(col, row, cellByte(kind));
  }

  /** @internal Has `follower` redo every patch that has changed since it last caught up. */
  catchUp(follower: GridFollower): void {
    if (follower.revision === this.changes) return;
    for (let band = 0; band < this.bandRevisions.length; band++) {
      if (this.bandRevisions[band] <= follower.revision) continue;
      const top = band * PATCH;
      for (let patch = 0; patch < this.patchesAcross; patch++) {
        if (this.patchRevisions[band * this.patchesAcross + patch] <= follower.revision) continue;
        const left = patch * PATCH;
        follower.redo(left, top, Math.min(left + PATCH, this.width), Math.min(top + PATCH, this.height));
      }
    }
    follower.revision = this.changes;
  }

  private byteAt(col: number, row: number): number {
    return this.contains(col, row) ? this.cells[row * this.width + col] : OPEN;
  }

  private setByte(col: number, row: number, byte: number): void {
    if (!this.contains(col, row)) {
      throw new RangeError(`cell ${col}, ${row} is outside the ${this.width}×${this.height} grid`);
    }
    const index = row * this.width + col;
    if (this.cells[index] === byte) return;
    this.cells[index] = byte;
    const band = Math.floor(row / PATCH);
    this.bandRevisions[band] = ++this.changes;
    this.patchRevisions[band * this.patchesAcross + Math.floor(col / PATCH)] = this.changes;
  }
}

export function checkedGrid(owner: string, grid: SolidGrid): SolidGrid {
  if (grid instanceof SolidGrid) return grid;
  throw new TypeError(`${owner} needs a SolidGrid, got ${String(grid)}`);
}
