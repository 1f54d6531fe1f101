import { AnimatedSprite, assets, CharacterBody, CollisionBox, Node2D } from 'rgame-console/sdk';

/** The names of the villagers on the map. */
export type Role = 'keeper' | 'fisher' | 'gardener' | 'child';

const FEET = CollisionBox.standing(10, 6);

/** Anybody who walks, standing on their position. */
export class Person extends Node2D {
  readonly body: CharacterBody;
  private readonly sprite: AnimatedSprite;

  constructor(look: Role | 'hero' | 'friend', speed: number) {
    super();
    this.body = this.addComponent(new CharacterBody(FEET, { speed }));
    this.sprite = this.addComponent(
      new AnimatedSprite(assets.sheet(`${look}.sheet.yml`).animations, { anchor: 'bottom' }),
    );
  }

  lookAt({ x, y }: Node2D): void {
    const isLevel = Math.abs(x - this.x) > Math.abs(y - this.y);
    this.body.facing = isLevel ? (x < this.x ? 'left' : 'right') : y < this.y ? 'up' : 'down';
  }

  override onUpdate(): void {
    this.sprite.play(this.body.facing);
    if (!this.body.isMoving) this.sprite.animator.restart();
  }
}
