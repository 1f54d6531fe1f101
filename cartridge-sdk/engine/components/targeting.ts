import { checkKeys } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { CollisionWorld } from '../collision/collision-world.ts';
import { Component } from '../scene/component.ts';
import type { Node2D } from '../scene/node2d.ts';
import { Vector } from '../scene/transform.ts';

export interface TargetingOptions {
  /** Only colliders of this layer count; any, when left out. */
  readonly layer?: string;
}

const origin = new Vector();

/** Keeps track of the nearest node with a collider within `range`. The scene needs a CollisionWorld. */
export class Targeting extends Component {
  readonly onChange: Signal<[target: Node2D | null]> = new Signal();
  layer: string | null;
  private found: Node2D | null = null;
  private world: CollisionWorld | null = null;

  constructor(
    public range: number,
    options: TargetingOptions = {},
  ) {
    super();
    checkKeys('Targeting', options, ['layer']);
    this.layer = options.layer ?? null;
  }

  /** Null when nothing is in range, and as soon as the target is freed. */
  get target(): Node2D | null {
    return this.found?.isInTree && !this.found.isQueuedForFree ? this.found : null;
  }

  /** The world angle from the node to its target, or null. */
  get angle(): number | null {
    const { target, node } = this;
    return target && Math.atan2(target.worldY - node.worldY, target.worldX - node.worldX);
  }

  override onAttach(): void {
    this.world = this.node.system(CollisionWorld);
    this.found = null;
  }

  override onUpdate(_dt: number): void {
    this.host.worldOrigin(origin);
    const nearest = this.world?.nearest(origin.x, origin.y, this.range, this.layer, this.node)?.node ?? null;
    if (nearest === this.found) return;
    this.found = nearest;
    this.onChange.emit(nearest);
  }
}
