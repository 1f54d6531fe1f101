import { checkKeys } from '../../util/options.ts';
import type { Renderer } from '../drawing/renderer.ts';
import type { InputSource } from '../input/actions.ts';
import { Branch, Hold, Life, passes } from './branch.ts';
import { Component, type ComponentClass, type SlotName } from './component.ts';
import { Hooks, Phase, phasesOf } from './hooks.ts';
import { attach, detach, enter, leave, queueFree, remove, sweep } from './lifecycle.ts';
import { control, drawChildren, drawSiblings } from './passes.ts';
import { findComponent, keyName, missingComponent, Slot, type SlotKey } from './slots.ts';
import { updatePass } from './time-scale.ts';
import { type Point, type Transform, Vector } from './transform.ts';

// prettier-ignore
const OPTIONS = [
  'x', 'y', 'angle', 'scale', 'scaleX', 'scaleY', 'z', 'width', 'height', 'visible', 'paused', 'ySort', 'cullRadius',
  'inputOwner',
] as const;

export type NodeOptions = Partial<Pick<Node2D, (typeof OPTIONS)[number]>>;

const scratch = new Vector();
/** For `draw`. The pass reads it before any hook runs, so a draw within a draw can share it. */
const alone: Branch[] = [];

/** A thing in the game: a place in the tree, with components and children. Subclass it and override the hooks. */
export class Node2D extends Hooks {
  /** @internal */
  readonly branch: Branch = new Branch(this);
  /** Position, angle, scale, z and size in one object, which the properties of the same names go through. */
  readonly transform: Transform = this.branch;

  constructor(options?: NodeOptions) {
    super();
    if (this.drawChildren !== Node2D.prototype.drawChildren) this.branch.ownPhases = Phase.DrawChildren;
    if (options) checkKeys(new.target.name, options, OPTIONS);
    for (const key in options) {
      if (Reflect.get(options, key) !== undefined) Reflect.set(Node2D.prototype, key, Reflect.get(options, key), this);
    }
  }

  /** The node is in the tree and its components are attached. Its children enter next. */
  onAdd(): void {}

  /** The node's children have left the tree, and it is leaving. Its components detach next. */
  onRemove(): void {}

  /** Override this to draw the children more than once, or to draw something after them. */
  drawChildren(r: Renderer): void {
    drawChildren(this.branch, r);
  }

  /** In the parent's space. */
  get x(): number {
    return this.transform.x;
  }
  set x(value: number) {
    this.transform.x = value;
  }

  get y(): number {
    return this.transform.y;
  }
  set y(value: number) {
    this.transform.y = value;
  }

  /** Radians, clockwise. */
  get angle(): number {
    return this.transform.angle;
  }
  set angle(value: number) {
    this.transform.angle = value;
  }

  get scaleX(): number {
    return this.transform.scaleX;
  }
  set scaleX(value: number) {
    this.transform.scaleX = value;
  }

  get scaleY(): number {
    return this.transform.scaleY;
  }
  set scaleY(value: number) {
    this.transform.scaleY = value;
  }

  /** Adds to the parent's. Lower z is drawn first. */
  get z(): number {
    return this.transform.z;
  }
  set z(value: number) {
    this.transform.z = value;
  }

  /** The size that components such as ScreenWrap go by. It does not stretch or clip anything. */
  get width(): number {
    return this.transform.width;
  }
  set width(value: number) {
    this.transform.width = value;
  }

  get height(): number {
    return this.transform.height;
  }
  set height(value: number) {
    this.transform.height = value;
  }

  /** Sets both scales; reads `scaleX`. */
  get scale(): number {
    return this.transform.scaleX;
  }
  set scale(value: number) {
    this.transform.scaleX = this.transform.scaleY = value;
  }

  /** False hides the node and its children. They still update. */
  get visible(): boolean {
    return this.branch.isVisible;
  }
  set visible(value: boolean) {
    this.branch.isVisible = value;
  }

  /** True skips control and update for the node and its children. They still draw. */
  get paused(): boolean {
    return (this.branch.holds & Hold.Paused) !== 0;
  }
  set paused(value: boolean) {
    this.branch.holds = (this.branch.holds & ~Hold.Paused) | (value ? Hold.Paused : 0);
  }

  /** True draws the children in order of their `y`, so that whoever stands lower is in front. */
  get ySort(): boolean {
    return this.branch.sortsByY;
  }
  set ySort(value: boolean) {
    this.branch.sortsByY = value;
  }

  /** A promise that the node and its children draw no further than this from its origin. Out of view, they are skipped. */
  get cullRadius(): number {
    return this.branch.cullRadius < 0 ? Infinity : this.branch.cullRadius;
  }
  set cullRadius(value: number) {
    this.branch.cullRadius = value < 2 ** 30 ? Math.ceil(Math.abs(value)) | 0 : -1;
  }

  /** The seat whose actions this node and its children get. Null inherits it; the root's is seat 0. */
  get inputOwner(): number | null {
    return this.branch.inputOwner < 0 ? null : this.branch.inputOwner;
  }
  set inputOwner(seat: number | null) {
    if (seat !== null && !(Number.isInteger(seat) && seat >= 0)) {
      throw new TypeError(`inputOwner is a seat's number, such as player.seat, or null; got ${String(seat)}`);
    }
    this.branch.inputOwner = seat ?? -1;
  }

  /** The seat whose actions this node gets, its own or inherited. */
  get seat(): number {
    return this.inputOwner ?? this.parent?.seat ?? 0;
  }

  /** In the space of the CameraView or WorldView above the node; with none, on the screen. */
  get worldX(): number {
    return this.branch.worldOrigin(scratch).x;
  }

  get worldY(): number {
    return this.branch.worldOrigin(scratch).y;
  }

  /** The direction in the world of the node's x axis, when the scales above it are even and positive. */
  get worldAngle(): number {
    return this.angle + (this.branch.worldParent?.node.worldAngle ?? 0);
  }

  /** Writes the world position of a local point into `out`. */
  toWorld<T extends Point>(x: number, y: number, out: T): T {
    scratch.x = x;
    scratch.y = y;
    this.branch.toWorld(scratch);
    return copyScratch(out);
  }

  /** Writes the local position of a world point into `out`. */
  toLocal<T extends Point>(x: number, y: number, out: T): T {
    scratch.x = x;
    scratch.y = y;
    this.branch.fromWorld(scratch);
    return copyScratch(out);
  }

  get parent(): Node2D | null {
    return this.branch.parent?.node ?? null;
  }

  /** A list that stays as it is, so it is safe to add and remove children while going through it. */
  get children(): readonly Node2D[] {
    return (this.branch.childNodes ??= this.branch.liveChildren().map((child) => child.node));
  }

  /** The topmost node, which is its own root. */
  get root(): Node2D {
    return this.parent?.root ?? this;
  }

  /** The nearest scene at or above this node, or null. */
  get scene(): Node2D | null {
    return this.branch.isScene ? this : (this.parent?.scene ?? null);
  }

  /** A SceneStack sets this on what it is given. Set it yourself to scope systems to any other node. */
  get isScene(): boolean {
    return this.branch.isScene;
  }
  set isScene(value: boolean) {
    this.branch.isScene = value;
  }

  get isInTree(): boolean {
    return this.branch.life !== Life.Outside;
  }

  get isQueuedForFree(): boolean {
    return this.branch.isQueued;
  }

  /** How often a PoolComponent has spawned this node. Keep it with a reference, to tell when the node has been reused. */
  get timesSpawned(): number {
    return this.branch.timesSpawned;
  }

  /** Adds a child, taking it from any parent that it has. Added during control or update, it joins at the next phase. */
  addChild<T extends Node2D>(child: T): T {
    if (!(child instanceof Node2D)) throw new TypeError('addChild takes a Node2D; a component goes to addComponent');
    for (let above: Branch | null = this.branch; above !== null; above = above.parent) {
      if (above === child.branch) throw new Error(`a ${child.constructor.name} cannot be added below itself`);
    }
    if (child.branch.life === Life.Leaving) throw new Error('a node cannot be added while it is leaving the tree');
    if (child.parent) child.parent.removeChild(child);
    else leave(child.branch);
    this.branch.link(child.branch);
    if (this.branch.life === Life.Inside) enter(child.branch);
    return child;
  }

  /** Removes a child at once. */
  removeChild<T extends Node2D>(child: T): T {
    if (child.branch.parent !== this.branch) {
      throw new Error(`this ${child.constructor.name} is not a child of this ${this.constructor.name}`);
    }
    remove(child.branch);
    return child;
  }

  /** Removes the node after this tick's update, before it draws. Calling it twice is harmless. */
  queueFree(): void {
    queueFree(this.branch);
  }

  /** Puts a component in the slot of its class, or in a named one. A slot holds one component. */
  addComponent<T extends Component>(component: T, name?: string & { readonly holds?: never }): T;
  addComponent<Held extends Component, T extends Held>(component: T, name: SlotName<Held>): T;
  addComponent<T extends Component>(component: T, name?: string): T {
    if (!(component instanceof Component))
      throw new TypeError('addComponent takes a Component; a node goes to addChild');
    if (component.branch) throw new Error(`this ${component.constructor.name} is on a node already`);
    const { branch } = this;
    const key = name ?? (component.constructor as ComponentClass<T>);
    if (branch.slots.some((slot) => slot.key === key)) {
      throw new Error(`${this.constructor.name} has a component ${keyName(key)} already; give this one a slot name`);
    }
    const slot = new Slot(key, component, phasesOf(component), passes.current);
    component.branch = branch;
    branch.setSlots(branch.slots.concat(slot));
    if (branch.life === Life.Entering || branch.life === Life.Inside) attach(slot);
    return component;
  }

  removeComponent<T extends Component>(component: T): T {
    const { branch } = this;
    const slot = branch.slots.find((other) => other.component === component);
    if (!slot) throw new Error(`this ${component.constructor.name} is not on this ${this.constructor.name}`);
    detach(slot);
    slot.phases = 0;
    branch.setSlots(branch.slots.filter((other) => other !== slot));
    component.branch = null;
    return component;
  }

  /** The component of this class or in this slot, or null. */
  getComponent<T extends Component>(key: ComponentClass<T> | SlotName<T>): T | null {
    return findComponent(this.branch.slots, key as SlotKey) as T | null;
  }

  /** Like `getComponent`, but throws when there is none. */
  requireComponent<T extends Component>(key: ComponentClass<T> | SlotName<T>): T {
    const component = this.getComponent(key);
    if (component === null) throw missingComponent(this.constructor.name, this.branch.slots, key as SlotKey);
    return component;
  }

  /** The component of this class on the node's scene, or else on a scene round that, or else on the root; or null. */
  findSystem<T extends Component>(kind: ComponentClass<T>): T | null {
    for (let branch: Branch | null = this.branch; branch !== null; branch = branch.parent) {
      const found = branch.isScene || branch.parent === null ? findComponent(branch.slots, kind) : null;
      if (found !== null) return found as T;
    }
    return null;
  }

  /** Like `findSystem`, but throws when there is none. */
  system<T extends Component>(kind: ComponentClass<T>): T {
    const system = this.findSystem(kind);
    if (system !== null) return system;
    const cure = this.isInTree
      ? 'add one to the scene or the root'
      : 'look it up in onAdd or onAttach, once in the tree';
    throw new Error(`${this.constructor.name} found no ${kind.name} system; ${cure}`);
  }

  /** Makes this node the root of a live tree. The console does this; a test calls it, and the four phases, itself. */
  enterTree(): this {
    if (this.parent) throw new Error('only a root enters the tree by itself; a child enters with its parent');
    enter(this.branch);
    return this;
  }

  /** Ends the tree that this node is the root of. */
  exitTree(): void {
    if (this.parent) throw new Error('only a root exits the tree by itself; use removeChild or queueFree');
    leave(this.branch);
  }

  /** Runs the control phase from here down. */
  control(input: InputSource): void {
    control(this.beginPass(), input, this.seat);
  }

  /** Runs the update phase from here down. */
  update(dt: number): void {
    updatePass(this.beginPass(), dt);
  }

  /** Removes the nodes that called `queueFree`. */
  sweep(): void {
    sweep();
  }

  /** Runs the draw phase from here down. */
  draw(r: Renderer): void {
    this.branch.refreshPhases();
    alone[0] = this.branch;
    drawSiblings(alone, this.branch.parent, r);
  }

  private beginPass(): Branch {
    passes.current++;
    this.branch.refreshPhases();
    return this.branch;
  }
}

function copyScratch<T extends Point>(out: T): T {
  out.x = scratch.x;
  out.y = scratch.y;
  return out;
}
