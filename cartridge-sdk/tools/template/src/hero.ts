import { type Actions, assets, CircleCollider, Node2D, ScreenWrap, Sprite, Velocity } from 'rgame-console/sdk';

/** Pixels a second. */
export const SPEED = 180;

export class Hero extends Node2D {
  private readonly velocity = this.addComponent(new Velocity());

  constructor() {
    super({ x: 320, y: 180, scale: 2 });
    this.addComponent(new Sprite(assets.image('hero.png')));
    this.addComponent(new CircleCollider(12));
    this.addComponent(new ScreenWrap());
  }

  override onControl(actions: Actions): void {
    this.velocity.set(SPEED * actions.axis('move_x'), SPEED * actions.axis('move_y'));
  }
}
