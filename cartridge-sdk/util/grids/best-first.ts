import { addOctile } from './octile.ts';
import { grown } from '../with-room.ts';

const FIRST_CAPACITY = 256;
const VISITED = -1;

/**
 * The bookkeeping of an A* search over places, which are any whole numbers from 0 up. Each place that is offered
 * becomes a node, so memory follows the size of the largest search and not that of the grid.
 */
export class BestFirst {
  private nodeCount = 0;
  private places = new Int32Array(FIRST_CAPACITY);
  /** The node before each one, and after `turnAround` the node after it. */
  private links = new Int32Array(FIRST_CAPACITY);
  private costs = new Float64Array(FIRST_CAPACITY);
  /** A hash table from a place to its node plus one. */
  private slots = new Int32Array(FIRST_CAPACITY * 2);

  /** A binary heap of nodes by estimated total cost. Of equals the newest comes first, which heads for the goal. */
  private queueLength = 0;
  private queue = new Int32Array(FIRST_CAPACITY);
  private totals = new Float64Array(FIRST_CAPACITY);

  private current = -1;
  private readonly currentCost = new Float64Array(1);
  private readonly offeredCost = new Float64Array(1);

  /** Forgets the last search. `place` becomes node 0. */
  start(place: number): void {
    this.clearSlots();
    this.nodeCount = this.queueLength = this.currentCost[0] = 0;
    this.current = -1;
    this.offer(place, 0, 0, 0, 0);
  }

  /** Moves to the most promising place not yet visited and answers it, or -1 when there is none left. */
  visit(): number {
    while (this.queueLength > 0) {
      const node = this.dequeue();
      if (this.costs[node] === VISITED) continue;
      this.current = node;
      this.currentCost[0] = this.costs[node];
      this.costs[node] = VISITED;
      return this.places[node];
    }
    return -1;
  }

  /** The place from which the one being visited was reached, or -1 at the start. */
  get cameFrom(): number {
    return this.current === 0 ? -1 : this.places[this.links[this.current]];
  }

  /** Notes that `place` is `cols` and `rows` on from the one being visited, with at least the rest still to go. */
  offer(place: number, cols: number, rows: number, restCols: number, restRows: number): void {
    if (this.nodeCount === this.places.length) this.grow();
    this.offeredCost[0] = this.currentCost[0];
    addOctile(this.offeredCost, 0, cols, rows);
    const cost = this.offeredCost[0];
    const slot = this.slotOf(place);
    let node = this.slots[slot] - 1;
    if (node < 0) {
      node = this.nodeCount++;
      this.slots[slot] = node + 1;
      this.places[node] = place;
    } else if (cost >= this.costs[node]) return;
    this.costs[node] = cost;
    this.links[node] = this.current;

    if (this.queueLength === this.queue.length) {
      this.queue = grown(this.queue, this.queue.length * 2);
      this.totals = grown(this.totals, this.totals.length * 2);
    }
    const last = this.queueLength++;
    this.queue[last] = node;
    this.totals[last] = cost;
    addOctile(this.totals, last, restCols, restRows);
    this.raise(last, last);
  }

  /** Ends the search at the place being visited, so that `after` leads there from node 0. */
  turnAround(): void {
    const { links } = this;
    for (let node = this.current, next = -1; node >= 0;) {
      const before = links[node];
      links[node] = next;
      next = node;
      node = before;
    }
  }

  /** The next node of the way that was found, or -1 at its end. */
  after(node: number): number {
    return this.links[node];
  }

  placeOf(node: number): number {
    return this.places[node];
  }

  private home(place: number): number {
    return Math.imul(place, 0x9e3779b1) >>> (Math.clz32(this.slots.length) + 1);
  }

  private slotOf(place: number): number {
    const { slots, places } = this;
    let slot = this.home(place);
    while (slots[slot] !== 0 && places[slots[slot] - 1] !== place) slot = (slot + 1) & (slots.length - 1);
    return slot;
  }

  /** Takes time in proportion to the last search, however large an earlier one made the table. */
  private clearSlots(): void {
    const { slots, places } = this;
    const mask = slots.length - 1;
    if (this.nodeCount * 64 > slots.length) {
      slots.fill(0);
      return;
    }
    for (let node = 0; node < this.nodeCount; node++) {
      for (let slot = this.home(places[node]); slots[slot] !== 0; slot = (slot + 1) & mask) slots[slot] = 0;
    }
  }

  private grow(): void {
    this.places = grown(this.places, this.places.length * 2);
    this.links = grown(this.links, this.links.length * 2);
    this.costs = grown(this.costs, this.costs.length * 2);
    this.slots = new Int32Array(this.places.length * 2);
    for (let node = 0; node < this.nodeCount; node++) this.slots[this.slotOf(this.places[node])] = node + 1;
  }

  /** Puts the queue's entry at `from` into `hole`, or as far above it as it belongs. */
  private raise(from: number, hole: number): void {
    const { queue, totals } = this;
    const node = queue[from];
    const total = totals[from];
    while (hole > 0) {
      const above = (hole - 1) >> 1;
      if (totals[above] < total || (totals[above] === total && queue[above] > node)) break;
      queue[hole] = queue[above];
      totals[hole] = totals[above];
      hole = above;
    }
    queue[hole] = node;
    totals[hole] = total;
  }

  /** The hole sinks to the bottom before the last entry fills it, which halves the comparisons. */
  private dequeue(): number {
    const { queue, totals } = this;
    const best = queue[0];
    const last = --this.queueLength;
    let hole = 0;
    for (let child = 1; child < last; child = hole * 2 + 1) {
      const left = totals[child];
      const right = totals[child + 1];
      child += left === right ? Number(queue[child + 1] > queue[child]) : Number(right < left);
      queue[hole] = queue[child];
      totals[hole] = totals[child];
      hole = child;
    }
    this.raise(last, hole);
    return best;
  }
}
