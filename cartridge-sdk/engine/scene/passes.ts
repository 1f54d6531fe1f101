// The three passes over the tree. Each runs a node's components, then its own hook, then its children.
import { snap } from '../drawing/pen.ts';
import type { Renderer } from '../drawing/renderer.ts';
import type { InputSource } from '../input/actions.ts';
import { type Branch, type Life, passes } from './branch.ts';
import { Phase } from './hooks.ts';
import type { Slot } from './slots.ts';
import { sortedByY } from './y-sort.ts';

/** False once a hook has moved the node, or taken it or one above it out of the tree, which ends its turn. */
function isStill(branch: Branch, parent: Branch | null, life: Life): boolean {
  return branch.life === life && isSettledIn(branch, parent);
}

function isSettledIn(branch: Branch, parent: Branch | null): boolean {
  return branch.parent === parent && branch.joinedPass !== passes.current;
}

function takesPart(slot: Slot, phase: Phase): boolean {
  return (slot.phases & phase) !== 0 && slot.joinedPass !== passes.current;
}

export function control(branch: Branch, source: InputSource, inheritedSeat: number): void {
  if (branch.isPaused || (branch.subtreePhases & Phase.Control) === 0) return;
  const { slots, parent, life } = branch;
  const seat = branch.inputOwner < 0 ? inheritedSeat : branch.inputOwner;
  for (let i = 0; i < slots.length; i++) {
    if (!takesPart(slots[i], Phase.Control)) continue;
    slots[i].component.onControl(source.actionsFor(seat));
    if (!isStill(branch, parent, life)) return;
  }
  if (branch.ownPhases & Phase.Control) branch.node.onControl(source.actionsFor(seat));
  if (branch.children.length === 0) return;
  const children = branch.liveChildren();
  branch.walkers++;
  for (let i = 0; i < children.length && isStill(branch, parent, life); i++) {
    if (isSettledIn(children[i], branch)) control(children[i], source, seat);
  }
  branch.walkers--;
}

export function update(branch: Branch, dt: number): void {
  if (branch.isPaused || (branch.subtreePhases & Phase.Update) === 0) return;
  const { slots, parent, life } = branch;
  for (let i = 0; i < slots.length; i++) {
    if (!takesPart(slots[i], Phase.Update)) continue;
    slots[i].component.onUpdate(dt);
    if (!isStill(branch, parent, life)) return;
  }
  if (branch.ownPhases & Phase.Update) branch.node.onUpdate(dt);
  if (branch.children.length === 0) return;
  const children = branch.liveChildren();
  branch.walkers++;
  for (let i = 0; i < children.length && isStill(branch, parent, life); i++) {
    if (isSettledIn(children[i], branch)) update(children[i], dt);
  }
  branch.walkers--;
}

export function draw(branch: Branch, r: Renderer): void {
  if (!branch.isVisible) return;
  const { transform, slots } = branch;
  const { pens } = r.painter;
  const { pen, depth, floor } = pens;
  const { tx, ty, z } = pen;
  pens.floor = depth;
  pen.z = z + transform.z;
  if (pen.isPlain) {
    // By whole pixels, so that a node's parts never shift against each other as it moves.
    pen.tx = tx + snap(transform.x);
    pen.ty = ty + snap(transform.y);
  } else {
    pen.translate(transform.x, transform.y);
  }
  if (transform.angle !== 0 || transform.scaleX !== 1 || transform.scaleY !== 1) turn(branch, r);

  if (branch.cullRadius === Infinity || isInView(branch, r)) {
    for (let i = 0; i < slots.length; i++) if (slots[i].phases & Phase.Draw) slots[i].component.onDraw(r);
    if (branch.ownPhases & Phase.Draw) branch.node.onDraw(r);
    if (branch.drawsOwnChildren) branch.node.drawChildren(r);
    else if (branch.children.length > 0) drawChildren(branch, r);
  }

  if (pens.depth !== depth) pens.unwindTo(depth);
  pens.floor = floor;
  pen.tx = tx;
  pen.ty = ty;
  pen.z = z;
}

export function drawChildren(branch: Branch, r: Renderer): void {
  const children = branch.sortsByY ? sortedByY(branch) : branch.liveChildren();
  branch.walkers++;
  for (let i = 0; i < children.length; i++) if (children[i].parent === branch) draw(children[i], r);
  branch.walkers--;
}

function turn({ transform }: Branch, { painter }: Renderer): void {
  const { args } = painter;
  args[0] = transform.angle;
  args[1] = transform.scaleX;
  args[2] = transform.scaleY;
  painter.pens.edit().turn(args, 0);
}

function isInView(branch: Branch, { painter }: Renderer): boolean {
  const { args } = painter;
  args[0] = args[1] = -branch.cullRadius;
  args[2] = args[3] = 2 * branch.cullRadius;
  return painter.isVisible();
}
