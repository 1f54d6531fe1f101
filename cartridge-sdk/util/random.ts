import { MAX_SEED, RandomStream } from '../../console/spec/index.ts';

/** Random numbers of its own, so that a level or a loot table does not change when something else draws one. */
export class Random extends RandomStream {
  /** With no seed, it takes one from `Math.random`, which the console seeds. */
  constructor(seed: number = Math.floor(Math.random() * MAX_SEED)) {
    if (!Number.isSafeInteger(seed)) throw new RangeError(`a seed must be a whole number, got ${seed}`);
    super(seed);
  }

  /** From `least` up to, but not including, `most`. */
  float(least: number, most: number): number {
    return least + this.next() * (most - least);
  }

  /** A whole number from `least` to `most`, both included. */
  int(least: number, most: number): number {
    if (!(Math.ceil(least) <= most)) throw new RangeError(`there is no whole number from ${least} to ${most}`);
    return Math.floor(this.float(Math.ceil(least), Math.floor(most) + 1));
  }

  /** True this often, from 0 for never to 1 for always. */
  chance(probability: number): boolean {
    return this.next() < probability;
  }

  pick<T>(items: readonly T[]): T {
    if (items.length === 0) throw new RangeError('cannot pick from an empty list');
    return items[this.int(0, items.length - 1)];
  }

  /** Shuffles in place. */
  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const other = this.int(0, i);
      const item = items[i];
      items[i] = items[other];
      items[other] = item;
    }
    return items;
  }
}
