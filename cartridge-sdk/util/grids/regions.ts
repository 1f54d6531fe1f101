import { SOLID } from './cells.ts';
import type { GridFollower } from './solid-grid.ts';
import { colOf, rowOf, type Space, tileAt } from './space.ts';

/** Up to this size a block has too few regions to outgrow a byte. */
const LARGEST_BYTE_BLOCK = 22;

/**
 * Cuts a grid into square blocks, and the open tiles of each block into regions that hang together edge to edge.
 * A region's number is `block + blockCount * ordinal`, so it depends on nothing outside its block.
 */
export class Regions implements GridFollower {
  revision = -1;
  readonly blocksAcross: number;
  readonly blockCount: number;
  /** Every region's number is below this. */
  readonly limit: number;
  /** How many regions each block has. */
  readonly counts: Uint16Array;
  /** For each tile, its region's ordinal plus one, or 0 for a wall. */
  private readonly labels: Uint8Array | Uint16Array;
  /** The column of blocks for a column of tiles, and likewise for rows. */
  private readonly blockLines: Uint16Array;
  private readonly pending: Int32Array;

  constructor(
    readonly space: Space,
    readonly blockSize: number,
  ) {
    const { width, height } = space.grid;
    this.blocksAcross = Math.ceil(width / blockSize);
    this.blockCount = this.blocksAcross * Math.ceil(height / blockSize);
    this.limit = this.blockCount * Math.ceil((blockSize * blockSize) / 2);
    this.counts = new Uint16Array(this.blockCount);
    this.labels = blockSize > LARGEST_BYTE_BLOCK ? new Uint16Array(width * height) : new Uint8Array(width * height);
    this.blockLines = new Uint16Array(Math.max(width, height)).map((_, line) => Math.floor(line / blockSize));
    this.pending = new Int32Array(blockSize * blockSize);
  }

  /** The region of a tile of the grid, or -1 for a wall. */
  of(tile: number): number {
    const label = this.labels[rowOf(tile) * this.space.grid.width + colOf(tile)];
    return label === 0 ? -1 : this.blockOf(tile) + this.blockCount * (label - 1);
  }

  /** Like `of`, for any column and row. */
  at(col: number, row: number): number {
    const tile = this.space.tile(col, row);
    return tile < 0 ? -1 : this.of(tile);
  }

  blockOf(tile: number): number {
    return this.blockLines[rowOf(tile)] * this.blocksAcross + this.blockLines[colOf(tile)];
  }

  left(block: number): number {
    return (block % this.blocksAcross) * this.blockSize;
  }

  top(block: number): number {
    return ((block / this.blocksAcross) | 0) * this.blockSize;
  }

  /** The last column of a block. */
  right(block: number): number {
    return Math.min(this.left(block) + this.blockSize, this.space.grid.width) - 1;
  }

  /** The last row of a block. */
  bottom(block: number): number {
    return Math.min(this.top(block) + this.blockSize, this.space.grid.height) - 1;
  }

  redo(left: number, top: number, right: number, bottom: number): void {
    const { blockLines } = this;
    for (let down = blockLines[top]; down <= blockLines[bottom - 1]; down++) {
      for (let across = blockLines[left]; across <= blockLines[right - 1]; across++) {
        this.label(down * this.blocksAcross + across);
      }
    }
  }

  private label(block: number): void {
    const { labels, pending } = this;
    const { width } = this.space.grid;
    const left = this.left(block);
    const right = this.right(block);
    const top = this.top(block);
    const bottom = this.bottom(block);
    for (let row = top; row <= bottom; row++) for (let col = left; col <= right; col++) labels[row * width + col] = 0;

    let count = 0;
    for (let startRow = top; startRow <= bottom; startRow++) {
      for (let startCol = left; startCol <= right; startCol++) {
        let waiting = this.claim(startCol, startRow, count + 1, 0);
        count += waiting;
        while (waiting > 0) {
          const col = colOf(pending[--waiting]);
          const row = rowOf(pending[waiting]);
          if (col > left) waiting = this.claim(col - 1, row, count, waiting);
          if (col < right) waiting = this.claim(col + 1, row, count, waiting);
          if (row > top) waiting = this.claim(col, row - 1, count, waiting);
          if (row < bottom) waiting = this.claim(col, row + 1, count, waiting);
        }
      }
    }
    this.counts[block] = count;
  }

  /** Labels a tile that is open and has no label, and adds it to the `waiting` pending tiles. Answers their count. */
  private claim(col: number, row: number, label: number, waiting: number): number {
    const { cells, width } = this.space.grid;
    const index = row * width + col;
    if (this.labels[index] !== 0 || cells[index] >= SOLID) return waiting;
    this.labels[index] = label;
    this.pending[waiting] = tileAt(col, row);
    return waiting + 1;
  }
}
