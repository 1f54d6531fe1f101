import { BoxCollider, CollisionBox, Color, type MapObject, Node2D } from 'rgame-console/sdk';
import { Hero } from '../hero/hero.ts';

export const STREAK = Color.WHITE.withAlpha(170);

/** A rectangle of moving air, which stands on its origin. */
export abstract class AirCurrent extends Node2D {
  protected readonly collider: BoxCollider;
  protected elapsed = 0;

  constructor({ width, height }: MapObject) {
    super({ width, height, z: 6 });
    this.collider = this.addComponent(new BoxCollider(CollisionBox.standing(width, height)));
    Hero.whenTouching(this.collider, (hero) => this.push(hero));
  }

  override onUpdate(dt: number): void {
    this.elapsed += dt;
  }

  protected abstract push(hero: Hero): void;
}

/** Spreads streaks evenly from 0 to 1 with no visible pattern, given an irrational step. */
export function scatter(index: number, step: number): number {
  return (index * step) % 1;
}
