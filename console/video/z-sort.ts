import { sharing } from '../spec/index.ts';
import { type Frame, MAX_PIECES, Piece } from './frame.ts';

const enum Digit {
  Bits = 8,
  Mask = 255,
}

/** Room for every piece's key and index. */
const HALF = 2 * MAX_PIECES;

/** Turns the bits of an f32 into an integer with the same order. -0 and NaN count as 0. */
export function zKey(bits: number): number {
  const magnitude = bits & 0x7fff_ffff;
  if (magnitude > 0x7f80_0000) return 0;
  return bits < 0 ? -magnitude | 0 : magnitude;
}

/** A stable radix sort of a frame's pieces. */
export class ZSort extends sharing({
  /** Pairs of unsigned key and piece. Each pass moves them from one half to the other. */
  entries: new Int32Array(2 * HALF),
  starts: new Int32Array(Digit.Mask + 1),
}) {
  /** Each piece's `zKey`, filled in by the caller. */
  readonly keys: Int32Array = new Int32Array(MAX_PIECES);
  private spare: Int32Array<ArrayBuffer> = new Int32Array(MAX_PIECES * Piece.Words);

  sort(frame: Frame): void {
    const { keys, entries } = this;
    const count = frame.pieceCount;
    let differing = 0;
    for (let i = 0; i < count; i++) {
      const key = keys[i];
      differing |= key ^ keys[0];
      entries[2 * i] = key ^ (1 << 31);
      entries[2 * i + 1] = i;
    }
    let from = 0;
    for (let shift = 0; shift < 32; shift += Digit.Bits) {
      if (((differing >>> shift) & Digit.Mask) === 0) continue;
      this.sortByDigit(from, HALF - from, count, shift);
      from = HALF - from;
    }
    this.reorder(frame, from);
  }

  private sortByDigit(from: number, to: number, count: number, shift: number): void {
    const { entries, starts } = this;
    const end = from + 2 * count;
    starts.fill(0);
    for (let at = from; at < end; at += 2) starts[(entries[at] >>> shift) & Digit.Mask] += 2;
    for (let digit = 0, total = to; digit <= Digit.Mask; digit++) {
      const size = starts[digit];
      starts[digit] = total;
      total += size;
    }
    for (let at = from; at < end; at += 2) {
      const key = entries[at];
      const piece = entries[at + 1];
      const place = starts[(key >>> shift) & Digit.Mask];
      starts[(key >>> shift) & Digit.Mask] = place + 2;
      entries[place] = key;
      entries[place + 1] = piece;
    }
  }

  private reorder(frame: Frame, start: number): void {
    const { entries, spare: sorted } = this;
    const { pieces, pieceCount: count } = frame;
    for (let i = 0, at = 0; i < count; i++, at += Piece.Words) {
      const from = entries[start + 2 * i + 1] * Piece.Words;
      sorted[at] = pieces[from];
      sorted[at + 1] = pieces[from + 1];
      sorted[at + 2] = pieces[from + 2];
      sorted[at + 3] = pieces[from + 3];
    }
    frame.pieces = sorted;
    this.spare = pieces;
  }
}
