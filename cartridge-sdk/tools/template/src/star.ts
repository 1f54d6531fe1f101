import { assets, CircleCollider, Node2D, Random, Signal, Sprite } from 'rgame-console/sdk';

export class Star extends Node2D {
  readonly onCaught = new Signal();
  private readonly random = new Random();

  constructor() {
    super({ x: 440, y: 180, scale: 2 });
    this.addComponent(new Sprite(assets.image('star.png')));
    this.addComponent(new CircleCollider(12)).onEnter.connect(() => {
      this.x = this.random.int(40, 600);
      this.y = this.random.int(60, 300);
      this.onCaught.emit();
    });
  }
}
