import { type Frame, MAX_PIECES, Piece } from './frame.ts';

const DIGIT_BITS = 8;
const DIGITS = 1 << DIGIT_BITS;

/** Turns the bits of an f32 into an integer with the same order. -0 and NaN count as 0. */
export function zKey(bits: number): number {
  const magnitude = bits & 0x7fff_ffff;
  if (magnitude > 0x7f80_0000) return 0;
  return bits < 0 ? -magnitude | 0 : magnitude;
}

/** A stable radix sort of a frame's pieces. */
export class ZSort {
  /** Each piece's `zKey`, filled in by the caller. */
  readonly keys: Int32Array = new Int32Array(MAX_PIECES);
  private readonly order = new Int32Array(MAX_PIECES);
  private readonly nextOrder = new Int32Array(MAX_PIECES);
  private readonly starts = new Int32Array(DIGITS);
  private spare: Int32Array<ArrayBuffer> = new Int32Array(MAX_PIECES * Piece.Words);

  sort(frame: Frame): void {
    const { keys } = this;
    const count = frame.pieceCount;
    let from = this.order;
    let to = this.nextOrder;
    let differing = 0;
    for (let i = 0; i < count; i++) {
      from[i] = i;
      differing |= keys[i] ^ keys[0];
    }
    for (let shift = 0; shift < 32; shift += DIGIT_BITS) {
      if (((differing >>> shift) & (DIGITS - 1)) === 0) continue;
      this.sortByDigit(from, to, count, shift);
      const sorted = to;
      to = from;
      from = sorted;
    }
    this.reorder(frame, from);
  }

  private sortByDigit(from: Int32Array, to: Int32Array, count: number, shift: number): void {
    const { keys, starts } = this;
    const signBit = 1 << 31;
    starts.fill(0);
    for (let i = 0; i < count; i++) starts[((keys[i] ^ signBit) >>> shift) & (DIGITS - 1)]++;
    for (let digit = 0, total = 0; digit < DIGITS; digit++) {
      const size = starts[digit];
      starts[digit] = total;
      total += size;
    }
    for (let i = 0; i < count; i++) {
      const piece = from[i];
      to[starts[((keys[piece] ^ signBit) >>> shift) & (DIGITS - 1)]++] = piece;
    }
  }

  private reorder(frame: Frame, order: Int32Array): void {
    const unsorted = frame.pieces;
    const sorted = this.spare;
    for (let i = 0, at = 0; i < frame.pieceCount; i++, at += Piece.Words) {
      const from = order[i] * Piece.Words;
      sorted[at] = unsorted[from];
      sorted[at + 1] = unsorted[from + 1];
      sorted[at + 2] = unsorted[from + 2];
      sorted[at + 3] = unsorted[from + 3];
    }
    frame.pieces = sorted;
    this.spare = unsorted;
  }
}
