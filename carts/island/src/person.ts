import { AnimatedSprite, assets, CharacterBody, CollisionBox, Node2D, type Renderer } from 'rgame-console/sdk';

/** The names of the villagers on the map. */
export type Role = 'keeper' | 'fisher' | 'gardener' | 'child';

export const FEET = CollisionBox.standing(10, 6);
export const SHADOW = assets.image('shadow.png');

/** Anybody who walks, standing on their position. */
export class Person extends Node2D {
  readonly body: CharacterBody;
  /** Apart from the node, so that it can leave the ground and its shadow. */
  protected readonly figure = this.addChild(new Node2D());
  protected readonly sprite: AnimatedSprite;

  constructor(look: Role | 'hero' | 'friend', speed: number) {
    super();
    this.body = this.addComponent(new CharacterBody(FEET, { speed }));
    this.sprite = this.figure.addComponent(
      new AnimatedSprite(assets.sheet(`${look}.sheet.yml`).animations, { anchor: 'bottom' }),
    );
  }

  lookAt({ x, y }: Node2D): void {
    const isLevel = Math.abs(x - this.x) > Math.abs(y - this.y);
    this.body.facing = isLevel ? (x < this.x ? 'left' : 'right') : y < this.y ? 'up' : 'down';
  }

  override onUpdate(_dt: number): void {
    this.sprite.play(this.body.facing);
    if (!this.body.isMoving) this.sprite.animator.restart();
  }

  override onDraw(r: Renderer): void {
    r.imageAt(SHADOW, -6, -4);
  }
}
