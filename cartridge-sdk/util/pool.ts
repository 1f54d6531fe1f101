/** Recycles short-lived objects. The factory makes blank ones, and the caller sets each up after `acquire`. */
export class Pool<T> {
  /** The active objects in the order of acquiring, then the free ones. It never shrinks. */
  private readonly items: T[] = [];
  private activeCount = 0;

  constructor(private readonly factory: () => T) {}

  /** How many are active. */
  get size(): number {
    return this.activeCount;
  }

  /** A copy of the active list. Per frame, use `each`, or `at` and `size`. */
  get active(): T[] {
    return this.items.slice(0, this.activeCount);
  }

  at(index: number): T {
    if (index >= 0 && index < this.activeCount) return this.items[index];
    throw new RangeError(`the pool has ${this.activeCount} active objects, and none at ${index}`);
  }

  acquire(): T {
    if (this.activeCount === this.items.length) this.items.push(this.factory());
    return this.items[this.activeCount++];
  }

  /** Objects acquired meanwhile are left for the next call. */
  each(visit: (item: T) => void): void {
    for (let i = 0, count = this.activeCount; i < count; i++) visit(this.items[i]);
  }

  /** Frees the objects that are dead; the rest keep their order. Call it after `each`, never inside it. */
  reclaimIf(isDead: (item: T) => boolean): void {
    const { items } = this;
    let kept = 0;
    for (let i = 0; i < this.activeCount; i++) {
      const item = items[i];
      if (isDead(item)) continue;
      items[i] = items[kept];
      items[kept++] = item;
    }
    this.activeCount = kept;
  }
}
