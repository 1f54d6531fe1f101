import { AnimatedSprite, assets, Color, type MapObject, Node2D, type Point, type Renderer } from 'rgame-console/sdk';
import { type Deck, Decks } from '../hero/decks.ts';
import { Shuttle } from './shuttle.ts';

const CABLE = Color.fromHex('#7d87ab');
const CABLE_BELOW = 11;

export class Lift extends Node2D implements Deck {
  readonly isSolid = true;
  readonly shuttle: Shuttle;
  private readonly span: Point;

  constructor(track: MapObject) {
    super({ width: 72 });
    this.shuttle = this.addComponent(new Shuttle(track));
    this.span = track.points[1];
    const { animations } = assets.sheet('sprites/lift.json');
    this.addChild(new Node2D({ y: 8 })).addComponent(new AnimatedSprite(animations));
  }

  get movedX(): number {
    return this.shuttle.movedX;
  }

  get movedY(): number {
    return this.shuttle.movedY;
  }

  override onAdd(): void {
    this.system(Decks).all.push(this);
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
