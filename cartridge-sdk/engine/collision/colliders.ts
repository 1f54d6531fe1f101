import { CollisionBox } from '../../util/collision-box.ts';
import { checkKeys, positive } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { Component } from '../scene/component.ts';
import { CollisionWorld } from './collision-world.ts';
import { Shape } from './shape.ts';

export interface ColliderOptions {
  /** A tag for others to tell what they have hit. Every layer meets every other. */
  readonly layer?: string;
  /** Moves the shape from the node's origin. */
  readonly offsetX?: number;
  readonly offsetY?: number;
}

/** A shape on a node, which joins the scene's CollisionWorld while the node is in the tree. */
export abstract class Collider extends Component {
  /** In each tick in which it overlaps another. */
  readonly onHit: Signal<[other: Collider]> = new Signal();
  /** In the first such tick, before `onHit`. */
  readonly onEnter: Signal<[other: Collider]> = new Signal();
  /** In the tick after the last, also when the other has been freed or disabled. */
  readonly onExit: Signal<[other: Collider]> = new Signal();
  /** @internal */
  readonly shape: Shape = new Shape(this);
  private world: CollisionWorld | null = null;

  constructor(options: ColliderOptions) {
    super();
    checkKeys(new.target.name, options, ['layer', 'offsetX', 'offsetY']);
    this.shape.layer = options.layer ?? 'default';
    this.shape.centerX = options.offsetX ?? 0;
    this.shape.centerY = options.offsetY ?? 0;
  }

  get layer(): string {
    return this.shape.layer;
  }
  set layer(layer: string) {
    this.shape.layer = layer;
  }

  /** False takes it out of contacts and queries. */
  get enabled(): boolean {
    return this.shape.isEnabled;
  }
  set enabled(value: boolean) {
    this.shape.isEnabled = value;
  }

  override onAttach(): void {
    this.world = this.node.system(CollisionWorld);
    this.world.register(this);
  }

  override onDetach(): void {
    this.world?.unregister(this);
    this.world = null;
  }
}

export class CircleCollider extends Collider {
  constructor(radius: number, options: ColliderOptions = {}) {
    super(options);
    this.radius = radius;
  }

  get radius(): number {
    return this.shape.radius;
  }
  set radius(radius: number) {
    this.shape.radius = positive('radius', radius);
  }
}

/** An upright box: it does not turn with its node. */
export class BoxCollider extends Collider {
  /** Centred on the node's origin. */
  constructor(width: number, height: number, options?: ColliderOptions);
  constructor(box: CollisionBox, options?: ColliderOptions);
  constructor(first: number | CollisionBox, second?: number | ColliderOptions, third?: ColliderOptions) {
    super((typeof second === 'object' ? second : third) ?? {});
    const box = first instanceof CollisionBox ? first : CollisionBox.centered(first, Number(second));
    this.shape.centerX += box.offsetX + box.width / 2;
    this.shape.centerY += box.offsetY + box.height / 2;
    this.resize(box.width, box.height);
  }

  get width(): number {
    return this.shape.halfWidth * 2;
  }

  get height(): number {
    return this.shape.halfHeight * 2;
  }

  /** About its centre. */
  resize(width: number, height: number): void {
    this.shape.halfWidth = positive('width', width) / 2;
    this.shape.halfHeight = positive('height', height) / 2;
  }
}
