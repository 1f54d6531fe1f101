import { Component } from '../scene/component.ts';
import type { Node2D } from '../scene/node2d.ts';

/** Spawns children of its node, and takes each back for reuse once it has been freed. */
export class PoolComponent<T extends Node2D> extends Component {
  /** It keeps its largest size, so that spawning and freeing allocate nothing. */
  private readonly free: PoolEntry<T>[] = [];
  private freeCount = 0;
  private made = 0;

  constructor(private readonly factory: () => T) {
    super();
  }

  /** How many are out in the game. */
  get activeCount(): number {
    return this.made - this.freeCount;
  }

  /** Adds a child at x, y. A reused one is otherwise as it was left, so set it up here or in its `onAdd`. */
  spawn(x: number = 0, y: number = 0): T {
    const node = this.acquire();
    node.branch.timesSpawned++;
    node.branch.x = x;
    node.branch.y = y;
    return this.node.addChild(node);
  }

  private acquire(): T {
    while (this.freeCount > 0) {
      const entry = this.free[--this.freeCount];
      entry.isFree = false;
      // One that was moved to another parent is still in use, and comes back when it leaves that one.
      if (entry.node.branch.parent === null) return entry.node;
    }
    return this.make();
  }

  private make(): T {
    const entry = { node: this.factory(), isFree: false };
    entry.node.branch.onUnlinked = (): void => {
      if (!entry.isFree) this.free[this.freeCount++] = entry;
      entry.isFree = true;
    };
    this.made++;
    return entry.node;
  }
}

interface PoolEntry<T> {
  readonly node: T;
  isFree: boolean;
}
