import { AudioBus, CollisionWorld, Color, Node2D, type Renderer, Text } from 'rgame-console/sdk';
import { Hero } from './hero.ts';
import { Star } from './star.ts';

const GRASS = Color.fromHex('#23483f');

export class Meadow extends Node2D {
  private score = 0;
  private readonly scoreText = new Text('score', 'count');
  private readonly help = new Text('help');

  override onAdd(): void {
    this.addComponent(new CollisionWorld());
    this.addChild(new Hero());
    this.addChild(new Star()).onCaught.connect(() => {
      this.score++;
      AudioBus.playSound('catch.mml');
    });
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, GRASS);
    r.text(this.score === 0 ? this.help : this.scoreText.with(this.score), 12, 8);
  }
}
