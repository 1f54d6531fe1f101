// A tile layer is a grid of cells, row by row. A cell is tile << 3 | flips, and a tile is an index into the layer's
// tile table. Cells have 16 bits, or 32 when the table is too long for that. A tile past the table's end is empty.
//
// A tile table is 32-bit words: an entry for each tile, then the animations in the order of their tiles.
//
//   entry      0 for nothing, a picture, or minus the position of an animation
//   picture    1 | page << 6 | u << 9 | v << 20: a rectangle of the table's tile size on a video page
//   animation  the number of frames, then for each the millisecond at which it ends, and its picture or 0
//
// The cart file holds each layer as it starts. A tick changes cells through its cell writes, which the host applies
// even when it skips drawing that tick's frame.
import { packSource } from './display-list.ts';

/** The diagonal flip swaps x and y, and comes before the other two. A layer ignores it unless its tiles are square. */
export enum TileFlip {
  X = 1,
  Y = 2,
  Diagonal = 4,
}

export const enum Cell {
  FlipMask = 7,
  TileShift = 3,
  /** The longest table whose cells have 16 bits. */
  NarrowTiles = 1 << 13,
}

export interface TileTableInfo {
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly tiles: number;
}

export interface TileLayerInfo {
  readonly columns: number;
  readonly rows: number;
  readonly table: number;
}

export type Cells = Uint16Array | Uint32Array;

/** A cell write replaces one block of a layer's bytes: layer << 20 | block, then the block's words. */
export const enum CellWrite {
  BlockWords = 16,
  Words = 1 + BlockWords,
  LayerShift = 20,
  BlockMask = (1 << LayerShift) - 1,
  /** Blocks past this many wait for the next tick. */
  MaxPerTick = 1 << 17,
}

export function cellBytes(tiles: number): 2 | 4 {
  return tiles > Cell.NarrowTiles ? 4 : 2;
}

/** A layer is stored as whole blocks. */
export function layerBytes(cells: number, tiles: number): number {
  const blockBytes = CellWrite.BlockWords * 4;
  return Math.ceil((cells * cellBytes(tiles)) / blockBytes) * blockBytes;
}

export function viewCells(buffer: ArrayBufferLike, start: number, cells: number, tiles: number): Cells {
  return cellBytes(tiles) === 2 ? new Uint16Array(buffer, start, cells) : new Uint32Array(buffer, start, cells);
}

export function packPicture(page: number, u: number, v: number): number {
  return packSource(page, u, v) | 1;
}
