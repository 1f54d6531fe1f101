// The three passes over the tree. Each runs a node's components, then its own hook, then its children.
import { snap } from '../drawing/pen.ts';
import type { Renderer } from '../drawing/renderer.ts';
import type { InputSource } from '../input/actions.ts';
import { type Branch, Hold, type Life, passes } from './branch.ts';
import { Phase } from './hooks.ts';
import type { Slot } from './slots.ts';
import { sortedByY } from './y-sort.ts';

/** False once a hook has moved the node, or taken it or one above it out of the tree, which ends its turn. */
// hot-path
function isStill(branch: Branch, parent: Branch | null, life: Life): boolean {
  return branch.life === life && branch.parent === parent && branch.joinedPass !== passes.current;
}

// hot-path
function takesPart(slot: Slot, phase: Phase): boolean {
  return (slot.phases & phase) !== 0 && slot.joinedPass !== passes.current;
}

// hot-path
export function control(branch: Branch, source: InputSource, inheritedSeat: number): void {
  if (branch.holds & Hold.Paused) return;
  const { slots, parent, life } = branch;
  const seat = branch.inputOwner < 0 ? inheritedSeat : branch.inputOwner;
  for (let i = 0; branch.slotPhases & Phase.Control && i < slots.length; i++) {
    if (!takesPart(slots[i], Phase.Control)) continue;
    slots[i].component.onControl(source.actionsFor(seat));
    if (!isStill(branch, parent, life)) return;
  }
  if (branch.ownPhases & Phase.Control) branch.node.onControl(source.actionsFor(seat));
  if ((branch.childPhases & Phase.Control) === 0) return;
  const children = branch.liveChildren();
  branch.walkers++;
  for (let i = 0; i < children.length && isStill(branch, parent, life); i++) {
    const child = children[i];
    if (child.parent === branch && child.joinedPass !== passes.current) control(child, source, seat);
  }
  branch.walkers--;
}

// hot-path
export function update(branch: Branch, dt: number): void {
  if (branch.holds === 0) step(branch, dt);
  else if (branch.holds === Hold.Scaled) branch.timeScale?.begin(dt);
}

/** Updates a node whatever holds it. */
// hot-path
export function step(branch: Branch, dt: number): void {
  const { parent, life } = branch;
  if (branch.slotPhases & Phase.Update) {
    const { slots } = branch;
    for (let i = 0; i < slots.length; i++) {
      if (!takesPart(slots[i], Phase.Update)) continue;
      slots[i].component.onUpdate(dt);
      if (!isStill(branch, parent, life)) return;
    }
  }
  if (branch.ownPhases & Phase.Update) branch.node.onUpdate(dt);
  if (branch.childPhases & Phase.Update) updateChildren(branch, parent, life, dt);
}

// hot-path
function updateChildren(branch: Branch, parent: Branch | null, life: Life, dt: number): void {
  const children = branch.liveChildren();
  branch.walkers++;
  for (let i = 0; i < children.length && isStill(branch, parent, life); i++) {
    const child = children[i];
    if (child.parent !== branch || child.joinedPass === passes.current) continue;
    // The usual case is spelt out, to keep it to one call a node.
    if (child.holds === 0) step(child, dt);
    else update(child, dt);
  }
  branch.walkers--;
}

// hot-path
export function drawChildren(branch: Branch, r: Renderer): void {
  const children = branch.sortsByY ? sortedByY(branch) : branch.liveChildren();
  branch.walkers++;
  drawSiblings(children, branch, r);
  branch.walkers--;
}

/** Each draws in a scope of its own. What they share is saved and put back once, for all of them. */
// hot-path
export function drawSiblings(siblings: readonly Branch[], parent: Branch | null, r: Renderer): void {
  const { pens } = r.painter;
  const { pen, depth, floor } = pens;
  const { tx, ty, z, isPlain } = pen;
  pens.floor = depth;
  for (let i = 0; i < siblings.length; i++) {
    const branch = siblings[i];
    if (branch.parent !== parent || !branch.isVisible) continue;
    const { x, y } = branch;
    pen.z = z + branch.z;
    // By whole pixels where it can, so that a node's parts never shift against each other as it moves.
    pen.tx = tx + (isPlain ? snap(x) : pen.a * x + pen.c * y);
    pen.ty = ty + (isPlain ? snap(y) : pen.b * x + pen.d * y);
    if (branch.angle !== 0 || branch.scaleX !== 1 || branch.scaleY !== 1) turn(branch, r);

    if (branch.cullRadius < 0 || isInView(branch, r)) {
      const { firstDrawer, laterDrawers } = branch;
      firstDrawer?.onDraw(r);
      for (let j = 0; j < laterDrawers.length; j++) laterDrawers[j].onDraw(r);
      if (branch.ownPhases & Phase.Draw) branch.node.onDraw(r);
      if (branch.ownPhases & Phase.DrawChildren) branch.node.drawChildren(r);
      else if (branch.childPhases & Phase.AnyDraw) drawChildren(branch, r);
    }
    if (pens.depth !== depth) pens.unwindTo(depth);
  }
  pens.floor = floor;
  pen.tx = tx;
  pen.ty = ty;
  pen.z = z;
}

// hot-path
function turn(branch: Branch, { painter }: Renderer): void {
  const { args } = painter;
  args[0] = branch.angle;
  args[1] = branch.scaleX;
  args[2] = branch.scaleY;
  painter.pens.edit().turn(args, 0);
}

// hot-path
function isInView(branch: Branch, { painter }: Renderer): boolean {
  const { args } = painter;
  args[0] = args[1] = -branch.cullRadius;
  args[2] = args[3] = 2 * branch.cullRadius;
  return painter.isVisible();
}
