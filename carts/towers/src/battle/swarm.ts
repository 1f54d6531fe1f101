import { Component, type Node2D, Path, PoolComponent } from 'rgame-console/sdk';
import { BUG_NAMES, type BugName, BUGS } from '../rules/bugs.ts';
import type { Layout } from '../rules/layouts.ts';
import { Bug } from './bug.ts';

/** Sends bugs on their way, from a pool for each kind. */
export class Swarm extends Component {
  readonly roads: readonly Path[];
  readonly flight: Path;
  private readonly pools: readonly PoolComponent<Bug>[];
  private sent = 0;

  constructor(parent: Node2D, layout: Layout) {
    super();
    this.roads = layout.roads.map((road) => new Path(road));
    this.flight = new Path(layout.flight);
    this.pools = BUG_NAMES.map((name) => parent.addComponent(new PoolComponent(() => new Bug(name, this)), name));
  }

  get count(): number {
    let count = 0;
    for (let i = 0; i < this.pools.length; i++) count += this.pools[i].activeCount;
    return count;
  }

  /** With no path given, walkers take the roads in turn. */
  send(name: BugName, toughness: number, path: Path = this.pathFor(name), distance: number = 0): void {
    this.sent++;
    this.pools[BUG_NAMES.indexOf(name)].spawn().setOut(toughness, path, distance);
  }

  private pathFor(name: BugName): Path {
    return BUGS[name].flies ? this.flight : this.roads[this.sent % this.roads.length];
  }
}
