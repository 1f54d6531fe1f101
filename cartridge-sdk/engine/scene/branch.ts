import type { Component } from './component.ts';
import { Phase, phasesOf } from './hooks.ts';
import type { Node2D } from './node2d.ts';
import type { Slot } from './slots.ts';
import type { TimeScale } from './time-scale.ts';
import { fromParent, toParent, Transform, type Vector } from './transform.ts';

export const enum Life {
  Outside,
  /** In the tree, with its children still to enter. */
  Entering,
  Inside,
  Leaving,
}

/** What stands between a pass and a node. They are bits of one field, so that a node with neither costs one test. */
export const enum Hold {
  Paused = 1,
  Scaled = 2,
}

/** Counts the passes over the tree. What joins during a pass sits that pass out. */
export const passes = { current: 0, /** Whether any node is waiting to be freed. */ hasQueued: false };

const NO_SLOTS: readonly Slot[] = [];
const NO_DRAWERS: readonly Component[] = [];
const NO_CHILDREN: Branch[] = [];

/**
 * A node's place in the tree. Games have many node classes but every Branch has one shape, so the passes that walk
 * Branches run at full speed and allocate nothing, whatever the nodes are.
 */
export class Branch extends Transform {
  // What every pass reads comes first, to share cache lines.
  parent: Branch | null = null;
  /** The phases that the node, its components and anything that has ever been below it take part in. */
  ownPhases = 0;
  slotPhases = 0;
  childPhases = 0;
  holds = 0;
  isVisible = true;
  joinedPass = -1;
  life: Life = Life.Outside;
  /** -1 for none. */
  cullRadius = -1;
  /** The components that draw. Most nodes have one at most, which is kept out of the list to save a step. */
  firstDrawer: Component | null = null;
  laterDrawers: readonly Component[] = NO_DRAWERS;

  /** Replaced on each change, so a pass can finish with the list that it started on. */
  slots: readonly Slot[] = NO_SLOTS;
  /** Removing a child only marks this stale, which keeps removing many of them linear. See `liveChildren`. */
  children: Branch[] = NO_CHILDREN;
  inputOwner = -1;
  sortsByY = false;
  isScene = false;
  /** A view: world coordinates are measured from here. */
  isWorldRoot = false;
  isQueued = false;
  /** How many passes are part-way through `children`. */
  walkers = 0;
  /** Where this is in its parent's `children`. */
  index = 0;
  /** The children in last frame's drawing order, for `sortsByY`. */
  sorted: Branch[] | null = null;
  /** The parent whose `sorted` has this in it, since this last joined. */
  sortedUnder: Branch | null = null;
  /** The children's nodes, for `Node2D.children`. Null when they have changed. */
  childNodes: readonly Node2D[] | null = null;
  /** Told when the node has left its parent, for a pool or a SceneStack that keeps track of it. */
  onUnlinked: (() => void) | null = null;
  timesSpawned = 0;
  /** Set along with `Hold.Scaled`. */
  timeScale: TimeScale | null = null;
  private isStale = false;

  constructor(readonly node: Node2D) {
    super();
  }

  link(child: Branch): void {
    if (this.children === NO_CHILDREN) this.children = [];
    // A list that is only ever added to and removed from must not grow without end.
    if (this.isStale && this.walkers === 0 && (this.children.length & 1023) === 0) this.liveChildren();
    child.parent = this;
    child.index = this.children.push(child) - 1;
    child.joinedPass = passes.current;
    this.childNodes = null;
    child.refreshPhases();
  }

  unlink(child: Branch): void {
    child.parent = null;
    child.isQueued = false;
    child.sortedUnder = null;
    this.isStale = true;
    this.childNodes = null;
    child.onUnlinked?.();
  }

  /** `children`, without those that have left. */
  liveChildren(): Branch[] {
    if (!this.isStale) return this.children;
    const all = this.children;
    const live = this.walkers === 0 ? all : [];
    let count = 0;
    for (let i = 0; i < all.length; i++) {
      if (all[i].parent === this && all[i].index === i) (live[count] = all[i]).index = count++;
    }
    live.length = count;
    this.isStale = false;
    return (this.children = live);
  }

  /** Looks up which hooks the node has. */
  refreshPhases(): void {
    this.ownPhases = (this.ownPhases & Phase.DrawChildren) | phasesOf(this.node);
    this.tellAncestors();
  }

  setSlots(slots: readonly Slot[]): void {
    this.slots = slots;
    this.slotPhases = slots.reduce((all, { phases }) => all | phases, 0);
    const drawers = slots.filter(({ phases }) => phases & Phase.Draw).map(({ component }) => component);
    this.firstDrawer = drawers[0] ?? null;
    this.laterDrawers = drawers.length > 1 ? drawers.slice(1) : NO_DRAWERS;
    this.tellAncestors();
  }

  private tellAncestors(): void {
    const phases = this.ownPhases | this.slotPhases | this.childPhases;
    for (let above = this.parent; above && (above.childPhases & phases) !== phases; above = above.parent) {
      above.childPhases |= phases;
    }
  }

  /** The parent, unless its space is the world itself. */
  get worldParent(): Branch | null {
    return this.parent === null || this.parent.isWorldRoot ? null : this.parent;
  }

  toWorld(point: Vector): void {
    toParent(this, point);
    for (let above = this.worldParent; above !== null; above = above.worldParent) toParent(above, point);
  }

  /** Writes where the node's own origin lies in the world. */
  worldOrigin(out: Vector): Vector {
    out.x = out.y = 0;
    this.toWorld(out);
    return out;
  }

  fromWorld(point: Vector): void {
    this.worldParent?.fromWorld(point);
    fromParent(this, point);
  }
}
