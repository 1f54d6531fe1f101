import { CollisionBox } from '../../util/collision-box.ts';
import { Signal } from '../../util/signal.ts';
import { Component } from '../scene/component.ts';
import { Vector } from '../scene/transform.ts';
import type { PlatformerBody } from './platformer-body.ts';
import { TileWorld } from './tile-world.ts';

const origin = new Vector();

/** A one-way floor along the top of a box. Move its node in any way, and it carries each PlatformerBody on it. */
export class Platform extends Component {
  /** Emits when a body comes to stand on it. */
  readonly onBoard: Signal<[body: PlatformerBody]> = new Signal();
  /** False lets every body fall through. */
  isSolid = true;
  /** @internal The box's corner in pixels from the map's, as of `locate`. */
  readonly corner: Vector = new Vector();
  /** @internal Its top a tick before that. */
  topBefore = NaN;
  /** Its top at its last two updates, since its node may move before or after it updates. */
  private lastTop = NaN;
  private earlierTop = NaN;
  private world: TileWorld | null = null;

  constructor(public box: CollisionBox) {
    super();
    if (!(box instanceof CollisionBox)) throw new TypeError(`Platform needs a CollisionBox, got ${String(box)}`);
  }

  override onAttach(): void {
    this.world = this.node.system(TileWorld);
    this.world.platforms.push(this);
    this.lastTop = this.earlierTop = NaN;
  }

  override onDetach(): void {
    this.world?.platforms.splice(this.world.platforms.indexOf(this), 1);
    this.world = null;
  }

  override onUpdate(): void {
    this.locate();
    this.earlierTop = this.lastTop;
    this.lastTop = this.corner.y;
  }

  /** @internal Finds where it is now, and answers whether it can be stood on. */
  locate(): boolean {
    const { world, corner, box } = this;
    if (world === null) return false;
    this.host.worldOrigin(origin);
    corner.x = origin.x + box.offsetX - world.map.left;
    corner.y = origin.y + box.offsetY - world.map.top;
    const before = corner.y === this.lastTop ? this.earlierTop : this.lastTop;
    this.topBefore = Number.isNaN(before) ? corner.y : before;
    return this.isSolid;
  }
}
