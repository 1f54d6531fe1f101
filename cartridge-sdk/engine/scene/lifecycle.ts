// Entering and leaving the tree. Any hook here may add and remove nodes and components, so each step looks again.
import { type Branch, Life, passes } from './branch.ts';
import type { Slot } from './slots.ts';

export function attach(slot: Slot): void {
  if (slot.isAttached || slot.component.branch === null) return;
  slot.isAttached = true;
  slot.component.onAttach();
}

export function detach(slot: Slot): void {
  if (!slot.isAttached) return;
  slot.isAttached = false;
  slot.component.onDetach();
}

function isIn(branch: Branch, life: Life): boolean {
  return branch.life === life;
}

export function enter(branch: Branch): void {
  if (branch.life !== Life.Outside) return;
  branch.life = Life.Entering;
  const { slots } = branch;
  for (let i = 0; i < slots.length && isIn(branch, Life.Entering); i++) attach(slots[i]);
  if (isIn(branch, Life.Entering)) branch.node.onAdd();
  if (!isIn(branch, Life.Entering)) return;
  branch.life = Life.Inside;
  const children = branch.liveChildren();
  branch.walkers++;
  for (let i = 0; i < children.length && isIn(branch, Life.Inside); i++) {
    if (children[i].parent === branch) enter(children[i]);
  }
  branch.walkers--;
}

export function leave(branch: Branch): void {
  if (branch.life === Life.Outside || branch.life === Life.Leaving) return;
  branch.life = Life.Leaving;
  const children = branch.liveChildren();
  branch.walkers++;
  for (let i = children.length - 1; i >= 0; i--) if (children[i].parent === branch) leave(children[i]);
  branch.walkers--;
  branch.node.onRemove();
  const { slots } = branch;
  for (let i = slots.length - 1; i >= 0; i--) detach(slots[i]);
  branch.life = Life.Outside;
}

/** Takes a branch from its parent. It leaves the tree first, while its hooks can still find their systems. */
export function remove(branch: Branch): void {
  const { parent } = branch;
  leave(branch);
  if (parent !== null && branch.parent === parent) parent.unlink(branch);
}

/** Kept at its largest size, so that freeing allocates nothing. */
const queued: (Branch | null)[] = [];
let queuedCount = 0;

export function queueFree(branch: Branch): void {
  if (branch.isQueued) return;
  branch.isQueued = passes.hasQueued = true;
  queued[queuedCount++] = branch;
}

export function sweep(): void {
  for (let i = 0; i < queuedCount; i++) {
    const branch = queued[i];
    queued[i] = null;
    if (!branch?.isQueued) continue;
    if (branch.parent) branch.parent.node.removeChild(branch.node);
    branch.isQueued = false;
  }
  queuedCount = 0;
  passes.hasQueued = false;
}
