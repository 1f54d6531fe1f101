// A tile layer is a grid of 16-bit cells, row by row. Cell 0 is empty; cell N shows entry N - 1 of the layer's tiles.
// The cart file holds each layer as it starts. A tick changes cells through its cell writes, which the host applies
// even when it skips drawing that tick's frame.

/** One picture of a tile: a rectangle of the layer's tile size on a video page. */
export interface TileFrame {
  readonly page: number;
  readonly u: number;
  readonly v: number;
  /** How long it shows, when its tile has more than one. */
  readonly milliseconds: number;
}

/** The diagonal flip swaps x and y, and comes before the other two. */
export const enum TileFlip {
  X = 1,
  Y = 2,
  Diagonal = 4,
}

export interface Tile {
  readonly flips: number;
  readonly frames: readonly TileFrame[];
}

export interface TileLayerInfo {
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly tiles: readonly Tile[];
}

/** A cell write is two words: layer << 24 | row * columns + column, then the new cell. */
export const enum CellWrite {
  Words = 2,
  LayerShift = 24,
  IndexMask = 0xff_ffff,
  MaxPerTick = 1 << 20,
}
