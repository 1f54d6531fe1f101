// Which pixels lie behind something opaque: a bit each, with the leftmost pixel of a byte in bit 0.
import { SCREEN_HEIGHT, sharing } from '../../spec/index.ts';
import { MEMORY } from './memory.ts';

export const enum Strip {
  /** Masks are worked on this many pixels at a time: wherever they start, they lie within four bytes. */
  Width = 24,
}

const enum Layout {
  /** The screen's width, and a spare word. A literal, which the bundler inlines. */
  RowBytes = 84,
  BandShift = 3,
  /** The bands are brought up to date after this many rows of a strip have been covered. */
  RowsPerSummary = 16_000,
}

/** The bits of a strip that has this many pixels left before its piece ends. */
export function stripBits(pixels: number): number {
  return (1 << Math.min(pixels, Strip.Width)) - 1;
}

/** The bits of the 32 pixels from `x` on that lie from `left` up to `right`. Some must. */
export function wordBits(x: number, left: number, right: number): number {
  return (-1 << Math.max(left - x, 0)) & (-1 >>> Math.max(x + 32 - right, 0));
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

const ROWS = new Int32Array((SCREEN_HEIGHT * Layout.RowBytes) / 4);
/** For each band of eight rows, the columns that are covered in all of them. It may lag behind. */
const BANDS = new Int32Array(ROWS.length >> Layout.BandShift);

export class Coverage extends sharing({
  words: ROWS,
  rows: new DataView(ROWS.buffer),
  bandWords: BANDS,
  bands: new DataView(BANDS.buffer),
  masks: MEMORY.words,
}) {
  private rowsSinceSummary = 0;

  clear(): void {
    this.words.fill(0);
    this.bandWords.fill(0);
    this.rowsSinceSummary = 0;
  }

  get isFull(): boolean {
    const { words } = this;
    for (let row = 0; row < words.length; row += Layout.RowBytes >> 2) {
      for (let at = row; at < row + (Layout.RowBytes >> 2) - 1; at++) if (words[at] !== -1) return false;
    }
    return true;
  }

  /** The uncovered pixels of the strip that starts here, and some bits past it. From a multiple of 8, all 32 are right. */
  free(x: number, y: number): number {
    return ~this.rows.getInt32((Math.imul(y, Layout.RowBytes) + (x >> 3)) | 0, true) >> (x & 7);
  }

  cover(x: number, y: number, bits: number): void {
    const at = (Math.imul(y, Layout.RowBytes) + (x >> 3)) | 0;
    this.rows.setInt32(at, this.rows.getInt32(at, true) | (bits << (x & 7)), true);
    this.rowsSinceSummary = (this.rowsSinceSummary + 1) | 0;
  }

  /** A quick test, which misses some boxes that are hidden. */
  isHidden(left: number, top: number, right: number, bottom: number): boolean {
    if (this.rowsSinceSummary > Layout.RowsPerSummary) this.summarise();
    const { bands } = this;
    const first = Math.imul(top >> Layout.BandShift, Layout.RowBytes);
    const last = Math.imul((bottom - 1) >> Layout.BandShift, Layout.RowBytes);
    for (let x = left; x < right; x = (x + Strip.Width) | 0) {
      let covered = -1;
      for (let at = first; at <= last; at = (at + Layout.RowBytes) | 0) {
        covered &= bands.getInt32((at + (x >> 3)) | 0, true);
      }
      if (((~covered >> (x & 7)) & stripBits(right - x)) !== 0) return false;
    }
    return true;
  }

  /** Answers whether any of a box shows, and covers it if it is opaque. */
  claimBox(left: number, top: number, right: number, bottom: number, isOpaque: boolean): boolean {
    let seen = 0;
    for (let x = left & ~31; x < right; x += 32) {
      const bits = wordBits(x, left, right);
      for (let y = top; y < bottom; y++) {
        seen |= this.free(x, y) & bits;
        if (isOpaque) this.cover(x, y, bits);
        else if (seen !== 0) return true;
      }
    }
    return seen !== 0;
  }

  /**
   * The same for a shape. From `start`, memory has its shown and its opaque bits for each row of each strip. Answers 0
   * when none of it shows, and else a range of its rows that holds all that does, as first | end << 16.
   */
  claimShape(left: number, top: number, right: number, bottom: number, start: number): number {
    const { rows, masks } = this;
    const shift = left & 7;
    const end = Math.imul(bottom, Layout.RowBytes);
    // Each bit of `seen` stands for 1 << rowShift rows.
    const rowShift = 32 - Math.clz32((bottom - top - 1) >> 5);
    let mask = start;
    let seen = 0;
    for (let x = left; x < right; x = (x + Strip.Width) | 0) {
      let at = (Math.imul(top, Layout.RowBytes) + (x >> 3)) | 0;
      for (let row = 0; at < end; row = (row + 1) | 0, at = (at + Layout.RowBytes) | 0) {
        const covered = rows.getInt32(at, true);
        seen |= (-((masks[mask] << shift) & ~covered) >>> 31) << (row >> rowShift);
        rows.setInt32(at, covered | (masks[(mask + 1) | 0] << shift), true);
        mask = (mask + 2) | 0;
      }
    }
    this.rowsSinceSummary = (this.rowsSinceSummary + ((mask - start) >> 1)) | 0;
    if (seen === 0) return 0;
    return (lowestBit(seen) << rowShift) | (Math.min((32 - Math.clz32(seen)) << rowShift, bottom - top) << 16);
  }

  private summarise(): void {
    const { words, bandWords } = this;
    const rowWords = Layout.RowBytes >> 2;
    for (let band = 0; band < bandWords.length; band += rowWords) {
      for (let column = 0; column < rowWords; column++) {
        let covered = -1;
        for (let row = 0, at = (band << Layout.BandShift) + column; row < 1 << Layout.BandShift; row++) {
          covered &= words[at];
          at = (at + rowWords) | 0;
        }
        bandWords[band + column] = covered;
      }
    }
    this.rowsSinceSummary = 0;
  }
}
