import {
  AnimatedSprite,
  assets,
  CollisionBox,
  Color,
  type MapObject,
  Node2D,
  Platform,
  type Point,
  type Renderer,
} from 'rgame-console/sdk';
import { Shuttle } from './shuttle.ts';

const CABLE = Color.fromHex('#7d87ab');
const CABLE_BELOW = 11;
const BOX = new CollisionBox({ offsetX: -36, width: 72, height: 16 });

export class Lift extends Node2D {
  readonly shuttle: Shuttle;
  private readonly span: Point;

  constructor(track: MapObject) {
    super();
    this.shuttle = this.addComponent(new Shuttle(track));
    this.addComponent(new Platform(BOX));
    this.span = track.points[1];
    const { animations } = assets.sheet('sprites/lift.json');
    this.addChild(new Node2D({ y: 8 })).addComponent(new AnimatedSprite(animations));
  }

  override onAdd(): void {
    this.parent?.addChild(new Cable(this.x, this.y + CABLE_BELOW, this.span));
  }
}

/** Shows where a lift goes. */
class Cable extends Node2D {
  constructor(
    x: number,
    y: number,
    private readonly span: Point,
  ) {
    super({ x, y, z: -0.5 });
  }

  override onDraw(r: Renderer): void {
    const { x, y } = this.span;
    r.line(0, 0, x, y, CABLE, 1);
    r.circle(0, 0, 3, CABLE);
    r.circle(x, y, 3, CABLE);
  }
}
