import { AnimatedSprite, assets, BoxCollider, CollisionBox, Node2D, type SheetPath } from 'rgame-console/sdk';
import { Hero } from '../hero/hero.ts';

/** Something animated that stands on its origin, and that the hero can touch. */
export abstract class Thing extends Node2D {
  protected readonly sprite: AnimatedSprite;
  protected readonly collider: BoxCollider;

  constructor(sheet: SheetPath, width: number, height: number) {
    super({ cullRadius: 80 });
    this.sprite = this.addComponent(new AnimatedSprite(assets.sheet(sheet).animations, { anchor: 'bottom' }));
    this.collider = this.addComponent(new BoxCollider(CollisionBox.standing(width, height)));
    Hero.whenTouching(this.collider, (hero) => this.touch(hero));
  }

  /** Called in each tick of the touch. */
  protected abstract touch(hero: Hero): void;
}
