import { CollisionBox } from '../../util/collision-box.ts';
import type { MovingBox } from '../../util/grids/index.ts';
import { Component } from '../scene/component.ts';
import { Vector } from '../scene/transform.ts';
import { TileWorld } from './tile-world.ts';

/** A body's box in pixels from the map's corner, with the move that it is about to make. */
export class Mover implements MovingBox {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
  dx = 0;
  dy = 0;
}

// Settles the class's layout before any code has run; see pen.ts.
Object.assign(new Mover(), { x: 0.5, y: 0.5, width: 0.5, height: 0.5, dx: 0.5, dy: 0.5 });

const origin = new Vector();

/** A box on a node that the scene's TileWorld stops at its walls. The nodes above it may be moved, but not turned or scaled. */
export abstract class TileBody extends Component {
  /** Whether the last move was stopped on each axis. */
  isBlockedX = false;
  isBlockedY = false;
  /** @internal */
  readonly mover: Mover = new Mover();
  private system: TileWorld | null = null;

  constructor(public box: CollisionBox) {
    super();
    if (!(box instanceof CollisionBox))
      throw new TypeError(`${new.target.name} needs a CollisionBox, got ${String(box)}`);
  }

  get world(): TileWorld {
    return this.system ?? this.node.system(TileWorld);
  }

  override onAttach(): void {
    this.system = this.node.system(TileWorld);
  }

  override onDetach(): void {
    this.system = null;
  }

  /** @internal Puts the mover where the node is now, so that setting the node's position just works. */
  locate(): Mover {
    const { mover, box } = this;
    const { map } = this.world;
    this.host.worldOrigin(origin);
    mover.x = origin.x + box.offsetX - map.left;
    mover.y = origin.y + box.offsetY - map.top;
    mover.width = box.width;
    mover.height = box.height;
    return mover;
  }

  /** Makes the mover's move, across and then down, so that it slides along what stops it. */
  protected slide(dropsThrough: boolean, hasTopAndBottom: boolean): void {
    const { sweep, map } = this.world;
    const mover = this.locate();
    const { x, y, dx, dy } = mover;
    // The map's edges are walls too, but a body that starts outside may walk in.
    mover.dx = Math.max(Math.min(0, -x), Math.min(Math.max(0, map.pixelWidth - mover.width - x), dx));
    if (hasTopAndBottom)
      mover.dy = Math.max(Math.min(0, -y), Math.min(Math.max(0, map.pixelHeight - mover.height - y), dy));
    this.isBlockedX = sweep.moveX(mover) || mover.dx !== dx;
    this.isBlockedY = sweep.moveY(mover, dropsThrough) || mover.dy !== dy;
    this.transform.x += mover.x - x;
    this.transform.y += mover.y - y;
  }
}
