import { CollisionBox, type MapObject, Node2D, PlatformerBody, type Renderer, TimerComponent } from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import { INK } from '../style.ts';
import { Foe } from './foe.ts';

/** Rolls to the left until it hits a wall or falls off the mountain. */
export class Snowball extends Foe {
  private readonly body = this.addComponent(new PlatformerBody(CollisionBox.standing(20, 22), { speed: 85 }));

  constructor(x: number, y: number) {
    super('sprites/snowball.json', 18, 20);
    this.x = x;
    this.y = y;
    this.body.run = -1;
    this.sprite.flipX = true;
  }

  override onUpdate(): void {
    if (this.body.isBlockedX || this.y > this.body.world.map.pixelHeight + 30) this.collapse();
  }

  protected override collapse(): void {
    this.system(Effects).shards.burstAt(this.x, this.y - 12, 16);
    this.queueFree();
  }
}

/** The hole that snowballs come out of, one every `seconds`. */
export class Chute extends Node2D {
  constructor({ properties }: MapObject) {
    super({ z: -0.5 });
    this.addComponent(new TimerComponent(Number(properties.seconds ?? 3), { repeat: true })).onTimeout.connect(() => {
      this.parent?.addChild(new Snowball(this.x, this.y));
      this.system(Effects).dust.burstAt(this.x + 8, this.y - 12, 12);
    });
  }

  override onDraw(r: Renderer): void {
    r.circle(18, -16, 13, INK);
    r.rect(5, -16, 26, 16, INK);
  }
}
