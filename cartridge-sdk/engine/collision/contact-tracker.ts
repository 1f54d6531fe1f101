import { PairList } from '../../util/pair-list.ts';
import type { ShapeIndex } from './shape-index.ts';

/** Remembers contacts from tick to tick, and fires the colliders' signals. */
export class ContactTracker {
  private contacts = new PairList();
  private previous = new PairList();

  constructor(private readonly index: ShapeIndex) {}

  step(): void {
    const { index, contacts: previous, previous: contacts } = this;
    this.contacts = contacts;
    this.previous = previous;
    while (index.leftCount > 0) this.forgetThoseThatLeft();
    index.build();
    index.findContacts(contacts);
    this.announce();
  }

  /** Ends the contacts of colliders that have left, and renumbers the others. */
  private forgetThoseThatLeft(): void {
    const { index, previous } = this;
    const { pairs } = previous;
    const leftBefore = index.leftCount;
    let kept = 0;
    for (let at = 0; at < previous.count * 2; at += 2) {
      if (index.isPresent(pairs[at]) && index.isPresent(pairs[at + 1])) {
        pairs[kept++] = pairs[at];
        pairs[kept++] = pairs[at + 1];
      } else {
        this.exit(pairs[at], pairs[at + 1]);
      }
    }
    previous.count = kept >> 1;
    // A listener removed more of them, so go round again first.
    if (index.leftCount !== leftBefore) return;
    index.compact();
    for (let at = 0; at < kept; at++) pairs[at] = index.moves[pairs[at]];
  }

  /** Walks this tick's and the last tick's sorted contacts together, to see which began and which ended. */
  private announce(): void {
    const { pairs } = this.contacts;
    const old = this.previous.pairs;
    const end = this.contacts.count * 2;
    const oldEnd = this.previous.count * 2;
    let oldAt = 0;
    let kept = 0;
    for (let at = 0; at < end; at += 2) {
      const a = pairs[at];
      const b = pairs[at + 1];
      for (; oldAt < oldEnd && (old[oldAt] - a || old[oldAt + 1] - b) < 0; oldAt += 2)
        this.exit(old[oldAt], old[oldAt + 1]);
      const isOld = oldAt < oldEnd && old[oldAt] === a && old[oldAt + 1] === b;
      if (isOld) oldAt += 2;
      if (this.hit(a, b, isOld)) {
        pairs[kept++] = a;
        pairs[kept++] = b;
      } else if (isOld) {
        this.exit(a, b);
      }
    }
    for (; oldAt < oldEnd; oldAt += 2) this.exit(old[oldAt], old[oldAt + 1]);
    this.contacts.count = kept >> 1;
  }

  /** Answers false when either is out of play, even by an earlier listener's doing, so that one bullet does not break two rocks. */
  private hit(a: number, b: number, isOld: boolean): boolean {
    const { index } = this;
    const first = index.shapes[a];
    const second = index.shapes[b];
    if (!first.isLive || !second.isLive || first.branch === second.branch) return false;
    if (index.leftCount > 0 && !(index.isPresent(a) && index.isPresent(b))) return false;
    if (!isOld) {
      first.collider.onEnter.emit(second.collider);
      second.collider.onEnter.emit(first.collider);
    }
    first.collider.onHit.emit(second.collider);
    second.collider.onHit.emit(first.collider);
    return true;
  }

  private exit(a: number, b: number): void {
    const { index } = this;
    const first = index.shapes[a].collider;
    const second = index.shapes[b].collider;
    if (index.isPresent(a)) first.onExit.emit(second);
    if (index.isPresent(b)) second.onExit.emit(first);
  }
}
