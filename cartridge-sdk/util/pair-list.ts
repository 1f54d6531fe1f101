import { withRoom } from './with-room.ts';

/** Pairs of indices, each with the lower one first. */
export class PairList {
  count = 0;
  /** First, second, first, second… */
  pairs: Int32Array = new Int32Array(256);
  private spare: Int32Array = new Int32Array(0);
  private starts: Int32Array = new Int32Array(0);

  add(a: number, b: number): void {
    const at = this.count++ * 2;
    if (at + 2 > this.pairs.length) this.pairs = withRoom(this.pairs, at + 2);
    this.pairs[at] = Math.min(a, b);
    this.pairs[at + 1] = Math.max(a, b);
  }

  /** By first index and then by second, in linear time. Every index is below `limit`. */
  sort(limit: number): void {
    if (this.count < 2) return;
    this.spare = withRoom(this.spare, this.count * 2);
    this.starts = withRoom(this.starts, limit + 1);
    this.sortBy(1, this.pairs, this.spare, limit);
    this.sortBy(0, this.spare, this.pairs, limit);
  }

  private sortBy(side: number, from: Int32Array, to: Int32Array, limit: number): void {
    const { starts } = this;
    const end = this.count * 2;
    starts.fill(0, 0, limit + 1);
    for (let at = side; at < end; at += 2) starts[from[at] + 1] += 2;
    for (let i = 1, total = 0; i < limit; i++) starts[i] = total += starts[i];
    for (let at = 0; at < end; at += 2) {
      const place = starts[from[at + side]];
      starts[from[at + side]] = place + 2;
      to[place] = from[at];
      to[place + 1] = from[at + 1];
    }
  }
}
