import { checkKeys } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import type { Collider } from '../collision/colliders.ts';
import { CollisionWorld } from '../collision/collision-world.ts';
import { Component } from '../scene/component.ts';
import type { Node2D } from '../scene/node2d.ts';
import { Vector } from '../scene/transform.ts';

export interface TargetingOptions {
  /** Only colliders of this layer count; any, when left out. */
  readonly layer?: string;
  /** Whether `a` is a better target than `b`. Of equals, the first to join wins. When left out, the nearest does. */
  prefer?(this: void, a: Node2D, b: Node2D): boolean;
}

const origin = new Vector();

/** Keeps track of the nearest, or the preferred, node with a collider within `range`. The scene needs a CollisionWorld. */
export class Targeting extends Component {
  readonly onChange: Signal<[target: Node2D | null]> = new Signal();
  layer: string | null;
  /** Null picks the nearest. */
  prefer: NonNullable<TargetingOptions['prefer']> | null;
  private readonly inRange: Collider[] = [];
  private found: Node2D | null = null;
  private world: CollisionWorld | null = null;

  constructor(
    public range: number,
    options: TargetingOptions = {},
  ) {
    super();
    checkKeys('Targeting', options, ['layer', 'prefer']);
    this.layer = options.layer ?? null;
    this.prefer = options.prefer ?? null;
  }

  /** Null when nothing is in range, and as soon as the target is freed. */
  get target(): Node2D | null {
    return this.found?.isInTree && !this.found.isQueuedForFree ? this.found : null;
  }

  /** The world angle from the node to its target, or null. */
  get angle(): number | null {
    const { target, node, world } = this;
    return (
      target && world && Math.atan2(world.gapY(node.worldY, target.worldY), world.gapX(node.worldX, target.worldX))
    );
  }

  override onAttach(): void {
    this.world = this.node.system(CollisionWorld);
    this.found = null;
  }

  override onUpdate(_dt: number): void {
    this.host.worldOrigin(origin);
    const best = this.prefer ? this.findPreferred(this.prefer) : this.findNearest();
    if (best === this.found) return;
    this.found = best;
    this.onChange.emit(best);
  }

  private findNearest(): Node2D | null {
    return this.world?.nearest(origin.x, origin.y, this.range, this.layer, this.node)?.node ?? null;
  }

  /** It compares, because a score that is a fraction would be allocated on its way back from the callback. */
  private findPreferred(prefer: (a: Node2D, b: Node2D) => boolean): Node2D | null {
    const { inRange } = this;
    this.world?.queryCircle(origin.x, origin.y, this.range, this.layer, inRange);
    let best: Node2D | null = null;
    for (let i = 0; i < inRange.length; i++) {
      const { node } = inRange[i];
      if (node !== this.node && (best === null || prefer(node, best))) best = node;
    }
    return best;
  }
}
