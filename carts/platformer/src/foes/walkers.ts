import { CollisionBox, PlatformerBody, type SheetPath } from 'rgame-console/sdk';
import type { Hero } from '../hero/hero.ts';
import { Foe } from './foe.ts';

/** How far it strays from where the map puts it. */
const BEAT = 72;

/** Paces about its place, and turns at walls and edges. */
export abstract class Walker extends Foe {
  private readonly body: PlatformerBody;
  private direction = -1;
  private homeX = 0;

  constructor(sheet: SheetPath, speed: number) {
    super(sheet, 18, 15);
    this.body = this.addComponent(new PlatformerBody(CollisionBox.standing(20, 14), { speed }));
  }

  override onAdd(): void {
    this.homeX = this.x;
  }

  override onUpdate(): void {
    const { body, direction } = this;
    const isAtEdge = body.isOnFloor && !body.world.isSolidAt(this.x + direction * 12, this.y + 2);
    if (body.isBlockedX || isAtEdge || (this.x - this.homeX) * direction > BEAT) this.direction = -direction;
    body.run = this.isBeaten ? 0 : this.direction;
    this.sprite.flipX = this.direction < 0;
  }
}

export class Beetle extends Walker {
  constructor() {
    super('sprites/beetle.json', 34);
  }
}

/** Hurts from above too. */
export class Hedgehog extends Walker {
  constructor() {
    super('sprites/hedgehog.json', 44);
  }

  protected override touch(hero: Hero): void {
    hero.hurt();
  }
}
