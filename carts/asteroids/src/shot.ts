import { assets, CircleCollider, Node2D, ScreenWrap, Sprite, TimerComponent, Velocity } from 'rgame-console/sdk';

const SPEED = 380;
const SECONDS = 0.8;

export class Shot extends Node2D {
  private readonly velocity = this.addComponent(new Velocity());

  constructor() {
    super();
    this.addComponent(new Sprite(assets.image('shot.png')));
    this.addComponent(new ScreenWrap());
    this.addComponent(new TimerComponent(SECONDS)).onTimeout.connect(() => this.queueFree());
    this.addComponent(new CircleCollider(3, { layer: 'shot' })).onHit.connect((other) => {
      if (other.layer === 'rock' || other.layer === 'foe') this.queueFree();
    });
  }

  launch(angle: number, carried: Velocity): void {
    this.angle = angle;
    this.velocity.set(carried.x / 2 + Math.cos(angle) * SPEED, carried.y / 2 + Math.sin(angle) * SPEED);
  }
}
