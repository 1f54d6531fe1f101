import { SCREEN_WIDTH } from '../../spec/index.ts';
import { Detail } from '../frame.ts';

/** One direction of an upright piece: which cell, and which texel of it, each pixel shows. A sprite's cells are its texels. */
export class TileAxis {
  /** Of a tile. */
  size = 0;
  /** How many cells show. */
  count = 0;
  /** Each one's column or row, and its first pixel. One more edge ends the last. */
  readonly cells: Int32Array = new Int32Array(SCREEN_WIDTH);
  readonly edges: Int32Array = new Int32Array(SCREEN_WIDTH + 1);
  /** For each cell, the pixels that every one of its texels takes, or 0 when they differ or run backward. */
  readonly zooms: Int32Array = new Int32Array(SCREEN_WIDTH);
  /** By pixel. */
  readonly texels: Int32Array = new Int32Array(SCREEN_WIDTH);

  /** Measures the pixels of a piece's box from `start` up to `end`. `axis` is 0 for across and 1 for down. */
  measure(start: number, end: number, details: Int32Array, detail: number, axis: number, size: number): void {
    const { cells, edges, zooms, texels } = this;
    const row = detail + axis * Detail.Row;
    const step = details[row + axis];
    const limit = details[row + 3];
    const shift = details[detail + Detail.Shift];
    const first = details[detail + Detail.U + axis];
    const zoom = step > 0 ? Math.round((1 << shift) / step) | 0 : 0;
    let count = 0;
    let cellStart = -size;
    // The texel that a regular cell would show, and for how many more pixels.
    let expected = 0;
    let repeats = 0;
    for (let pixel = start, e = details[row + 2]; pixel < end; pixel++, e = (e + step) | 0) {
      if (e < 0 || e >= limit) continue;
      const texel = first + (e >> shift);
      if (texel < cellStart || texel >= cellStart + size) {
        cells[count] = (texel / size) | 0;
        cellStart = cells[count] * size;
        repeats = zooms[count] = zoom;
        expected = texel;
        edges[count++] = pixel;
      }
      if (texel !== expected) zooms[count - 1] = 0;
      if (--repeats === 0) {
        repeats = zoom;
        expected++;
      }
      texels[pixel] = texel - cellStart;
      edges[count] = pixel + 1;
    }
    this.size = size;
    this.count = count;
  }
}
