import { checkKeys, positive } from '../../util/options.ts';
import { Component } from '../scene/component.ts';
import type { Node2D } from '../scene/node2d.ts';
import { CircleQuery } from './circle-query.ts';
import type { Collider } from './colliders.ts';
import { ContactTracker } from './contact-tracker.ts';
import { ShapeIndex } from './shape-index.ts';
import { WrappingIndex } from './wrapping-index.ts';

export interface CollisionWorldOptions {
  /** The side of the grid's cells. When left out, it follows the colliders' sizes. It changes speed, never results. */
  readonly cellSize?: number;
  /** For a world whose edges join: places this far apart, across or down, are the same place. */
  readonly wrapWidth?: number;
  readonly wrapHeight?: number;
}

/**
 * The system that finds contacts. Put it on the scene. It runs before the scene's nodes update, so it sees them as
 * they were last drawn. Pairs come in the order in which the colliders joined; two on one node never meet.
 */
export class CollisionWorld extends Component {
  private readonly index: ShapeIndex;
  private readonly tracker: ContactTracker;
  private readonly query: CircleQuery;
  /** 0 where the world does not wrap. */
  private readonly wrapWidth: number;
  private readonly wrapHeight: number;

  constructor(options: CollisionWorldOptions = {}) {
    super();
    checkKeys('CollisionWorld', options, ['cellSize', 'wrapWidth', 'wrapHeight']);
    const sizeOf = (key: keyof CollisionWorldOptions): number =>
      options[key] === undefined ? 0 : positive(key, options[key]);
    const cellSize = sizeOf('cellSize');
    const width = (this.wrapWidth = sizeOf('wrapWidth'));
    const height = (this.wrapHeight = sizeOf('wrapHeight'));
    this.index = width > 0 || height > 0 ? new WrappingIndex(cellSize, width, height) : new ShapeIndex(cellSize);
    this.tracker = new ContactTracker(this.index);
    this.query = new CircleQuery(this.index);
  }

  /** How many colliders are registered. */
  get size(): number {
    return this.index.shapes.length - this.index.leftCount;
  }

  /** Colliders call this themselves, on entering the tree. */
  register({ shape, host }: Collider): void {
    if (shape.owner !== null) return;
    shape.owner = this.index;
    shape.branch = host;
    shape.index = this.index.shapes.push(shape) - 1;
  }

  unregister({ shape }: Collider): void {
    if (shape.owner !== this.index) return;
    shape.owner = shape.branch = null;
    this.index.leftCount++;
  }

  override onUpdate(_dt: number): void {
    this.tracker.step();
    // The nodes are about to move.
    this.query.builtInPass = -1;
  }

  /** The colliders that overlap a circle, in the order in which they joined. Pass `out` to reuse an array. */
  queryCircle(x: number, y: number, radius: number, layer: string | null = null, out: Collider[] = []): Collider[] {
    this.query.aim(x, y, radius);
    return this.query.collect(layer, out);
  }

  /** Of the colliders that overlap a circle, the one whose centre is nearest its centre; or null. `except`'s own do not count. */
  nearest(
    x: number,
    y: number,
    radius: number = Infinity,
    layer: string | null = null,
    except: Node2D | null = null,
  ): Collider | null {
    this.query.aim(x, y, radius);
    return this.query.nearest(layer, except?.branch ?? null);
  }

  /** From one x to another, the shorter way round where the world wraps. */
  gapX(from: number, to: number): number {
    return shortest(to - from, this.wrapWidth);
  }

  gapY(from: number, to: number): number {
    return shortest(to - from, this.wrapHeight);
  }
}

function shortest(gap: number, lap: number): number {
  return lap > 0 ? gap - Math.round(gap / lap) * lap : gap;
}
