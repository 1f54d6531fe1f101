import { SCREEN_WIDTH } from '../../spec/index.ts';
import { Detail, type Frame, Kind, Piece } from '../frame.ts';
import { LayerHeader } from '../tile-memory.ts';

/** One direction of an upright layer: which cell, and which texel of it, each pixel shows. */
export class TileAxis {
  /** Of a tile. */
  size = 0;
  /** How many cells show. */
  count = 0;
  /** Each one's column or row, and its first pixel. One more edge ends the last. */
  readonly cells: Int32Array = new Int32Array(SCREEN_WIDTH);
  readonly edges: Int32Array = new Int32Array(SCREEN_WIDTH + 1);
  /** By pixel. */
  readonly texels: Int32Array = new Int32Array(SCREEN_WIDTH);
  isUnscaled = false;

  get start(): number {
    return this.edges[0];
  }

  get end(): number {
    return this.edges[this.count];
  }

  /** Where on screen an unscaled layer begins. */
  get origin(): number {
    return this.start - this.texels[this.start] - this.cells[0] * this.size;
  }

  /** Measures the pixels of a piece's box from `start` up to `end`. `axis` is 0 for across and 1 for down. */
  measure(start: number, end: number, details: Int32Array, detail: number, axis: number, size: number): void {
    const { cells, edges, texels } = this;
    const row = detail + axis * Detail.Row;
    const step = details[row + axis];
    const limit = details[row + 3];
    const shift = details[detail + Detail.Shift];
    const first = details[detail + Detail.U + axis];
    let count = 0;
    let cellStart = -size;
    for (let pixel = start, e = details[row + 2]; pixel < end; pixel++, e = (e + step) | 0) {
      if (e < 0 || e >= limit) continue;
      const texel = first + (e >> shift);
      if (texel < cellStart || texel >= cellStart + size) {
        cells[count] = (texel / size) | 0;
        cellStart = cells[count] * size;
        edges[count++] = pixel;
      }
      texels[pixel] = texel - cellStart;
      edges[count] = pixel + 1;
    }
    this.size = size;
    this.count = count;
    this.isUnscaled = count > 0 && step === 1 << shift;
  }
}

/** A tile layer's piece that is not rotated, with its cells looked up. */
export class UprightLayer {
  readonly across: TileAxis = new TileAxis();
  readonly down: TileAxis = new TileAxis();
  /** What each cell on screen shows, row by row. */
  shown: Int32Array = new Int32Array(0);
  tint = 0;
  /** The piece's flag. */
  additive = 0;

  get isUnscaled(): boolean {
    return this.across.isUnscaled && this.down.isUnscaled;
  }

  /** Answers false for any other piece. */
  read({ pieces, details, tiles }: Frame, at: number): boolean {
    const { across, down } = this;
    const head = pieces[at];
    if (((head >> Piece.KindShift) & Piece.KindMask) !== Kind.Tiles) return false;
    const detail = pieces[at + 3] * Detail.Words;
    if (details[detail + 1] !== 0 || details[detail + Detail.Row] !== 0) return false;
    const header = details[detail + Detail.Layer];
    const milliseconds = details[detail + Detail.Milliseconds];
    const width = tiles.words[header + LayerHeader.TileWidth];
    const height = tiles.words[header + LayerHeader.TileHeight];
    across.measure(head & Piece.XMask, pieces[at + 1] & Piece.XMask, details, detail, 0, width);
    down.measure((head >> Piece.YShift) & Piece.YMask, pieces[at + 1] >> Piece.YShift, details, detail, 1, height);
    this.tint = pieces[at + 2];
    this.additive = head & Piece.Additive;

    if (this.shown.length < across.count * down.count) this.shown = new Int32Array(across.count * down.count * 2);
    for (let row = 0, cell = 0; row < down.count; row++) {
      for (let column = 0; column < across.count; column++) {
        this.shown[cell++] = tiles.lookUp(header, across.cells[column], down.cells[row], milliseconds);
      }
    }
    return true;
  }
}
