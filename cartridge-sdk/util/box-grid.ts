// Finds which of many boxes overlap. Each box is filed under every cell that it touches, in a table that wraps round
// so that the world can be any size. Everything lives in typed arrays, and is rebuilt from nothing by a counting sort.
import type { PairList } from './pair-list.ts';
import { sortStart } from './sort-start.ts';
import { withRoom } from './with-room.ts';

/** An entry is where a box starts in `boxes`, a multiple of four, plus two bits that say whether this is the first of its columns and of its rows. */
const enum Entry {
  FirstColumn = 1,
  FirstRow = 2,
  Both = 3,
}

/** A box over more cells than this is tested against all the others instead. */
const MAX_CELLS_A_BOX = 256;
/** In usual boxes. Between these, cells follow the crowd: small so that each holds few, large so that a box touches few. */
const SMALLEST_CELL = 2;
const LARGEST_CELL = 6;
const MAX_CELL_INDEX = 1 << 29;
const MIN_AXIS_BITS = 2;

export class BoxGrid {
  count = 0;
  /** Left, top, right and bottom of each box. Fill in `count` of them after `reserve`, then `build`. */
  boxes: Float64Array = new Float64Array(0);
  cellSize = 1;
  /** The indices that `query` found, ascending. */
  found: Int32Array = new Int32Array(16);
  /** Left, top, right and bottom of the box for `query`. */
  readonly area: Float64Array = new Float64Array(4);

  /** Each box's first and last column and row. The last column is before the first for a box that is not filed. */
  private spans: Int32Array = new Int32Array(0);
  /** Bucket b's entries run from starts[b] up to starts[b + 1]. */
  private starts: Int32Array = new Int32Array(0);
  private entries: Int32Array = new Int32Array(0);
  private oversized: Int32Array = new Int32Array(0);
  private oversizedCount = 0;
  private columnBits = 0;
  private rowBits = 0;

  /** With no cell size, each build picks one to suit the boxes. */
  constructor(private readonly fixedCellSize: number = 0) {}

  reserve(count: number): void {
    this.count = count;
    this.boxes = withRoom(this.boxes, count * 4);
  }

  build(): void {
    this.chooseShape();
    const buckets = this.bucketCount;
    this.starts = withRoom(this.starts, buckets + 1);
    this.spans = withRoom(this.spans, this.count * 4);
    this.starts.fill(0, 0, buckets + 1);
    this.countEntries();
    const { starts } = this;
    for (let bucket = 0, total = 0; bucket <= buckets; bucket++) starts[bucket] = total += starts[bucket];
    this.entries = withRoom(this.entries, starts[buckets]);
    this.fileEntries();
  }

  /** Adds each pair of boxes that overlap, once. Boxes that only touch do not. */
  findPairs(pairs: PairList): void {
    const { starts, entries, boxes } = this;
    const buckets = this.bucketCount;
    for (let bucket = 0, end = 0; bucket < buckets; bucket++) {
      const start = end;
      end = starts[bucket + 1];
      for (let i = start; i < end - 1; i++) {
        const first = entries[i];
        const a = first & ~Entry.Both;
        const left = boxes[a];
        const top = boxes[a + 1];
        const right = boxes[a + 2];
        const bottom = boxes[a + 3];
        for (let j = i + 1; j < end; j++) {
          // Of the cells that two boxes share, only the top-left one reports them.
          const second = entries[j];
          const b = second & ~Entry.Both;
          const isOwner = +(((first | second) & Entry.Both) === Entry.Both);
          const meetsAcross = +(left < boxes[b + 2]) & +(boxes[b] < right);
          if (isOwner & meetsAcross & +(top < boxes[b + 3]) & +(boxes[b + 1] < bottom)) pairs.add(a >> 2, b >> 2);
        }
      }
    }
    for (let i = 0; i < this.oversizedCount; i++) {
      const a = this.oversized[i];
      for (let b = 0; b < this.count; b++) {
        if ((b > a || this.isFiled(b)) && overlap(boxes, a * 4, boxes, b * 4)) pairs.add(a, b);
      }
    }
  }

  /** Puts the boxes that overlap `area` into `found`, and answers how many. */
  query(): number {
    const { area, boxes, starts, entries, spans, cellSize, columnBits } = this;
    const mask = this.bucketCount - 1;
    const left = cellOf(area[0] * (1 / cellSize));
    const top = cellOf(area[1] * (1 / cellSize));
    const right = cellOf(area[2] * (1 / cellSize));
    const bottom = cellOf(area[3] * (1 / cellSize));
    this.found = withRoom(this.found, this.count);
    const { found } = this;
    let count = 0;
    if ((right - left + 1) * (bottom - top + 1) * 4 > this.count) {
      for (let box = 0; box < this.count; box++) if (overlap(area, 0, boxes, box * 4)) found[count++] = box;
      return count;
    }
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const bucket = bucketOf(column, row, columnBits, mask);
        for (let i = starts[bucket]; i < starts[bucket + 1]; i++) {
          const at = entries[i] & ~Entry.Both;
          const isOwner = column === Math.max(left, spans[at]) && row === Math.max(top, spans[at + 1]);
          if (isOwner && overlap(area, 0, boxes, at)) found[count++] = at >> 2;
        }
      }
    }
    for (let i = 0; i < this.oversizedCount; i++) {
      if (overlap(area, 0, boxes, this.oversized[i] * 4)) found[count++] = this.oversized[i];
    }
    sortStart(found, count);
    return count;
  }

  /** Picks the cell size, and a table shaped like the area that the boxes cover, with about a bucket a box. */
  private chooseShape(): void {
    const { boxes, count } = this;
    const stride = 4 * Math.ceil(count / 48);
    let left = Infinity;
    let top = Infinity;
    let right = -Infinity;
    let bottom = -Infinity;
    let logSizes = 0;
    let samples = 0;
    for (let at = 0; at < count * 4; at += stride) {
      const size = Math.max(boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]);
      if (!(size < MAX_CELL_INDEX)) continue;
      left = Math.min(left, boxes[at]);
      top = Math.min(top, boxes[at + 1]);
      right = Math.max(right, boxes[at + 2]);
      bottom = Math.max(bottom, boxes[at + 3]);
      // Averaging logarithms keeps a few walls from setting the size for thousands of bullets.
      logSizes += 32 - Math.clz32(size * 4);
      samples++;
    }
    const usualSize = samples === 0 ? 1 : Math.exp((logSizes / samples) * Math.LN2) / 6;
    const spacing = Math.sqrt(((right - left) * (bottom - top)) / count) || 0;
    this.cellSize =
      this.fixedCellSize || Math.max(1, SMALLEST_CELL * usualSize, Math.min(LARGEST_CELL * usualSize, 1.5 * spacing));
    this.columnBits = bitsFor((right - left) / this.cellSize);
    this.rowBits = bitsFor((bottom - top) / this.cellSize);
    while (this.columnBits + this.rowBits > Math.max(33 - Math.clz32(count), 2 * MIN_AXIS_BITS)) {
      if (this.columnBits > this.rowBits) this.columnBits--;
      else this.rowBits--;
    }
  }

  private countEntries(): void {
    const { boxes, spans, starts, columnBits } = this;
    const mask = this.bucketCount - 1;
    const scale = 1 / this.cellSize;
    // A box spans at most half the table, so two that overlap never meet again by wrapping.
    const maxColumns = 1 << (this.columnBits - 1);
    const maxRows = 1 << (this.rowBits - 1);
    this.oversizedCount = 0;
    for (let at = 0; at < this.count * 4; at += 4) {
      const left = (spans[at] = cellOf(boxes[at] * scale));
      const top = (spans[at + 1] = cellOf(boxes[at + 1] * scale));
      const right = (spans[at + 2] = cellOf(boxes[at + 2] * scale));
      const bottom = (spans[at + 3] = cellOf(boxes[at + 3] * scale));
      const columns = right - left + 1;
      const rows = bottom - top + 1;
      if (columns < 1 || rows < 1 || columns > maxColumns || rows > maxRows || columns * rows > MAX_CELLS_A_BOX) {
        this.oversized = withRoom(this.oversized, this.oversizedCount + 1);
        this.oversized[this.oversizedCount++] = at >> 2;
        spans[at + 2] = left - 1;
        spans[at + 3] = top - 1;
        continue;
      }
      for (let row = top; row <= bottom; row++) {
        for (let column = left; column <= right; column++) starts[bucketOf(column, row, columnBits, mask)]++;
      }
    }
  }

  /** Fills each bucket from its end, which leaves `starts` holding the starts. */
  private fileEntries(): void {
    const { spans, starts, entries, columnBits } = this;
    const mask = this.bucketCount - 1;
    for (let at = 0; at < this.count * 4; at += 4) {
      const left = spans[at];
      const right = spans[at + 2];
      const bottom = spans[at + 3];
      for (let row = spans[at + 1], flags: number = Entry.Both; row <= bottom; row++, flags = Entry.FirstColumn) {
        for (let column = left; column <= right; column++, flags &= Entry.FirstRow) {
          entries[--starts[bucketOf(column, row, columnBits, mask)]] = at | flags;
        }
      }
    }
  }

  private get bucketCount(): number {
    return 1 << (this.columnBits + this.rowBits);
  }

  private isFiled(box: number): boolean {
    return this.spans[box * 4 + 2] >= this.spans[box * 4];
  }
}

function bucketOf(column: number, row: number, columnBits: number, mask: number): number {
  return ((column & ((1 << columnBits) - 1)) | (row << columnBits)) & mask;
}

/** Shifted to be positive, so that dropping the fraction rounds down. */
function cellOf(scaled: number): number {
  const cell = scaled + MAX_CELL_INDEX / 2;
  return cell > 0 ? (cell < MAX_CELL_INDEX ? cell | 0 : MAX_CELL_INDEX) : 0;
}

function bitsFor(cells: number): number {
  return Math.max(MIN_AXIS_BITS, 32 - Math.clz32(Math.max(0, Math.min(cells, MAX_CELL_INDEX))));
}

/** 1 or 0, worked out with no branch, since the answer is as good as random. */
function overlap(first: Float64Array, a: number, second: Float64Array, b: number): number {
  return (
    +(first[a] < second[b + 2]) &
    +(second[b] < first[a + 2]) &
    +(first[a + 1] < second[b + 3]) &
    +(second[b + 1] < first[a + 3])
  );
}
