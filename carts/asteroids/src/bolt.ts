import { AnimatedSprite, assets, CircleCollider, DespawnOffscreen, Node2D, Velocity } from 'rgame-console/sdk';

/** What the saucers and the mothership fire. Unlike a shot, it does not come round the screen's edge. */
export class Bolt extends Node2D {
  readonly velocity = this.addComponent(new Velocity());

  constructor() {
    super();
    this.addComponent(new AnimatedSprite(assets.sheet('bolt.sheet.yml').animations));
    this.addComponent(new DespawnOffscreen());
    this.addComponent(new CircleCollider(2, { layer: 'bolt' })).onHit.connect((other) => {
      if (other.layer === 'ship') this.queueFree();
    });
  }
}
