// The software renderer's target. Pieces arrive front to back: an opaque pixel is final and covers its place, so what
// lies behind it costs one bit test. A see-through pixel waits on a stack, and is blended when the rest is done.
//
// Coverage is kept in columns 32 pixels wide, one word a row, with the leftmost pixel in bit 0.
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { OPAQUE_BLACK, over } from '../pixels.ts';

const COLUMNS = SCREEN_WIDTH / 32;
/** Words of one bit a row. */
export const ROW_GROUPS: number = Math.ceil(SCREEN_HEIGHT / 32);
export const WAITING_SCREENS = 16;
const MAX_WAITING = WAITING_SCREENS * SCREEN_WIDTH * SCREEN_HEIGHT;

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Clears the lowest run of set bits. */
export function withoutFirstRun(bits: number): number {
  return bits & ((bits + (bits & -bits)) | 0);
}

/** The position just past the lowest run of set bits. */
export function firstRunEnd(bits: number): number {
  return 32 - Math.clz32(bits ^ withoutFirstRun(bits));
}

/** The bits of word `index` that stand for positions from `start` up to `end`. The range must reach into the word. */
export function bitsInWord(index: number, start: number, end: number): number {
  const base = index << 5;
  return (-1 << Math.max(start - base, 0)) & (-1 >>> Math.max(base + 32 - end, 0));
}

export class Canvas {
  readonly pixels: Int32Array<ArrayBuffer> = new Int32Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  /** Indexed by column * SCREEN_HEIGHT + y. */
  readonly covered: Int32Array = new Int32Array(COLUMNS * SCREEN_HEIGHT);
  /** For each column, one bit a row that is wholly covered, so that a hidden sprite is passed over at once. */
  readonly fullRows: Int32Array = new Int32Array(COLUMNS * ROW_GROUPS);
  /** Pairs of pixel index and colour. */
  private readonly waiting = new Int32Array(MAX_WAITING * 2);
  private waitingEnd = 0;

  /** Forgets coverage and waiting pixels; the picture stays. */
  uncover(): void {
    this.covered.fill(0);
    this.fullRows.fill(0);
    this.waitingEnd = 0;
  }

  /** Whether any one piece could still be drawn. */
  get hasRoom(): boolean {
    return this.waitingEnd <= (MAX_WAITING - SCREEN_WIDTH * SCREEN_HEIGHT) * 2;
  }

  cover(column: number, y: number, bits: number): void {
    if ((this.covered[column * SCREEN_HEIGHT + y] |= bits) === -1) {
      this.fullRows[column * ROW_GROUPS + (y >> 5)] |= 1 << y;
    }
  }

  setCovered(left: number, top: number, right: number, bottom: number, isCovered: boolean): void {
    for (let column = left >> 5; column << 5 < right; column++) {
      const bits = bitsInWord(column, left, right);
      for (let y = top; y < bottom; y++) {
        this.covered[column * SCREEN_HEIGHT + y] &= ~bits;
        if (isCovered) this.cover(column, y, bits);
        else this.fullRows[column * ROW_GROUPS + (y >> 5)] &= ~(1 << y);
      }
    }
  }

  /** A quick test, which may miss a box that is covered when what lies beside it is not. */
  isHidden(left: number, top: number, right: number, bottom: number): boolean {
    for (let group = top >> 5; group << 5 < bottom; group++) {
      const rows = bitsInWord(group, top, bottom);
      for (let column = left >> 5; column << 5 < right; column++) {
        if ((rows & ~this.fullRows[column * ROW_GROUPS + group]) !== 0) return false;
      }
    }
    return true;
  }

  clearUncovered(): void {
    for (let column = 0; column < COLUMNS; column++) {
      for (let y = 0; y < SCREEN_HEIGHT; y++) {
        for (let bits = ~this.covered[column * SCREEN_HEIGHT + y]; bits !== 0; bits = withoutFirstRun(bits)) {
          const first = y * SCREEN_WIDTH + (column << 5);
          for (let i = first + lowestBit(bits), end = first + firstRunEnd(bits); i < end; i++)
            this.pixels[i] = OPAQUE_BLACK;
        }
      }
    }
  }

  /** Draws one uncovered pixel, and answers 1 when it is now final. */
  put(index: number, color: number): number {
    if (color >>> 24 === 255) {
      this.pixels[index] = color;
      return 1;
    }
    if (color !== 0) {
      this.waiting[this.waitingEnd] = index;
      this.waiting[this.waitingEnd + 1] = color;
      this.waitingEnd += 2;
    }
    return 0;
  }

  fillSpan(y: number, start: number, end: number, color: number): void {
    const { pixels } = this;
    const isOpaque = color >>> 24 === 255;
    for (let column = start >> 5; column << 5 < end; column++) {
      const free = bitsInWord(column, start, end) & ~this.covered[column * SCREEN_HEIGHT + y];
      const first = y * SCREEN_WIDTH + (column << 5);
      if (isOpaque && free === -1) for (let i = first; i < first + 32; i++) pixels[i] = color;
      else for (let bits = free; bits !== 0; bits &= bits - 1) this.put(first + lowestBit(bits), color);
      if (isOpaque) this.cover(column, y, free);
    }
  }

  blendWaiting(): void {
    const { pixels, waiting } = this;
    for (let at = this.waitingEnd - 2; at >= 0; at -= 2) {
      const index = waiting[at];
      pixels[index] = over(waiting[at + 1], pixels[index]);
    }
  }
}
