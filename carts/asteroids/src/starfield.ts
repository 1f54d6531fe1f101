import { Color, Node2D, Random, type Renderer, SCREEN_HEIGHT, SCREEN_WIDTH, Z } from 'rgame-console/sdk';
import { ICE, SPACE, STEEL } from './style.ts';

const STARS = 120;
const SHADES = [Color.fromHex('#343a66'), Color.fromHex('#343a66'), STEEL, ICE];

export class Starfield extends Node2D {
  private readonly stars;
  private drift = 0;

  constructor() {
    super({ z: Z.BACKGROUND });
    const random = new Random(7);
    this.stars = Array.from({ length: STARS }, () => ({
      x: random.int(0, SCREEN_WIDTH),
      y: random.int(0, SCREEN_HEIGHT),
      depth: random.int(0, SHADES.length - 1),
    }));
  }

  override onUpdate(dt: number): void {
    this.drift += dt;
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, SPACE);
    for (let i = 0; i < STARS; i++) {
      const { x, y, depth } = this.stars[i];
      r.rect(Math.floor(x + this.drift * (1 + depth)) % SCREEN_WIDTH, y, 1, 1, SHADES[depth]);
    }
  }
}
