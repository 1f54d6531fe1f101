import { PLATFORM } from './cells.ts';
import { notFinite } from './checks.ts';
import type { SolidGrid } from './solid-grid.ts';

/** An overlap smaller than this many tiles is rounding error, and counts as touching. */
const SLACK = 1e-8;
/** The longest step, in tiles, of a walker for whom `canTravel` vouches. */
const STRIDE = 0.25;

// Places in `values`. Adding an axis gives that axis's value.
export const X = 0;
export const Y = 1;
export const SIZE = 2;
export const MOVE = 4;

/** The arithmetic of a TileSweep, on a box and a move that are kept in an array: passing fractions may allocate. */
export class SweptBox {
  readonly values = new Float64Array(6);

  constructor(
    private readonly grid: SolidGrid,
    private readonly tileWidth: number,
    private readonly tileHeight: number,
  ) {}

  check(): void {
    const { values } = this;
    for (let i = 0; i < values.length; i++)
      if (!Number.isFinite(values[i])) throw notFinite('a box and its move', [...values]);
    if (values[SIZE + X] > 0 && values[SIZE + Y] > 0) return;
    throw new RangeError(`a box's width and height must be above 0, got ${values[SIZE + X]}×${values[SIZE + Y]}`);
  }

  /** Moves the box along one axis, and answers whether a tile with a byte of `least` or more stopped it. */
  slide(axis: number, least: number): boolean {
    const { values, grid } = this;
    const move = values[MOVE + axis];
    if (move === 0) return false;
    this.check();
    const tile = axis === X ? this.tileWidth : this.tileHeight;
    const lines = axis === X ? grid.width : grid.height;
    const start = values[axis];
    const size = values[SIZE + axis];
    values[axis] = start + move;
    // Slack applies where the box starts and not where it ends, or steps smaller than it would creep into a wall.
    if (move > 0) {
      const last = clamp(Math.ceil((start + size + move) / tile) - 1, lines);
      const line = this.firstStop(axis, clamp(Math.ceil((start + size) / tile - SLACK), lines), last, 1, least);
      if (line >= 0) values[axis] = line * tile - size;
      return line >= 0;
    }
    const last = clamp(Math.floor((start + move) / tile), lines);
    const line = this.firstStop(axis, clamp(Math.floor(start / tile + SLACK) - 1, lines), last, -1, least);
    if (line >= 0) values[axis] = (line + 1) * tile;
    return line >= 0;
  }

  /** The first column or row, going from `first` to `last`, with a tile that stops the box; else -1. */
  private firstStop(axis: number, first: number, last: number, step: number, least: number): number {
    const { cells, width, height } = this.grid;
    const side = 1 - axis;
    const from = Math.max(this.firstCovered(side), 0);
    const to = Math.min(this.lastCovered(side), (axis === X ? height : width) - 1);
    const lines = axis === X ? width : height;
    for (let line = first; (last - line) * step >= 0; line += step) {
      if (line < 0 || line >= lines) continue;
      for (let i = from; i <= to; i++)
        if (cells[axis === X ? i * width + line : line * width + i] >= least) return line;
    }
    return -1;
  }

  private firstCovered(axis: number): number {
    const tiles = this.values[axis] / (axis === X ? this.tileWidth : this.tileHeight);
    return clamp(Math.floor(tiles + SLACK), axis === X ? this.grid.width : this.grid.height);
  }

  private lastCovered(axis: number): number {
    const tiles = (this.values[axis] + this.values[SIZE + axis]) / (axis === X ? this.tileWidth : this.tileHeight);
    return clamp(Math.ceil(tiles - SLACK) - 1, axis === X ? this.grid.width : this.grid.height);
  }

  /** Whether the whole move enters a wall (`least` is SOLID) or lands on a platform (it is PLATFORM). */
  meets(least: number): boolean {
    const { values, tileWidth, tileHeight } = this;
    const { cells, width, height } = this.grid;
    const left = values[X] / tileWidth + SLACK;
    const right = (values[X] + values[SIZE + X]) / tileWidth - SLACK;
    const top = values[Y] / tileHeight + SLACK;
    const bottom = (values[Y] + values[SIZE + Y]) / tileHeight - SLACK;
    const dx = values[MOVE + X] / tileWidth;
    const dy = values[MOVE + Y] / tileHeight;
    // Times run from 0 to 1. One axis of a walker is up to a stride ahead of the other.
    const lead = STRIDE / Math.max(Math.abs(dx), Math.abs(dy));
    const firstRow = Math.max(clamp(Math.floor(top + Math.min(dy, 0)), height), 0);
    const lastRow = Math.min(clamp(Math.ceil(bottom + Math.max(dy, 0)) - 1, height), height - 1);
    for (let row = firstRow; row <= lastRow; row++) {
      const startsInRow = row + 1 > top && row < bottom;
      if (startsInRow && least === PLATFORM) continue;
      const enters = startsInRow ? 0 : (dy > 0 ? row - bottom : row + 1 - top) / dy;
      const leaves = dy === 0 ? 1 : (dy > 0 ? row + 1 - top : row - bottom) / dy;
      const early = dx * Math.max(enters - lead, 0);
      const late = dx * Math.min((least === PLATFORM ? enters : leaves) + lead, 1);
      const lastCol = Math.min(clamp(Math.ceil(right + Math.max(early, late)) - 1, width), width - 1);
      for (let col = Math.max(clamp(Math.floor(left + Math.min(early, late)), width), 0); col <= lastCol; col++) {
        if (cells[row * width + col] >= least && !(startsInRow && col + 1 > left && col < right)) return true;
      }
    }
    return false;
  }
}

/** Brings a column or row to within one of the grid, so that a far one costs no more than a near one. */
function clamp(line: number, lines: number): number {
  return Math.max(-1, Math.min(line, lines)) | 0;
}
