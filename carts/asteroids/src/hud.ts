import { Node2D, type Renderer, SCREEN_WIDTH, Text, Z } from 'rgame-console/sdk';
import { SHIP_IMAGE } from './ship.ts';
import { HEADING, ICE, SMALL, STEEL } from './style.ts';

export interface Progress {
  score: number;
  wave: number;
  lives: number;
}

export class Hud extends Node2D {
  private readonly score = new Text('hud.score', 'points');
  private readonly wave = new Text('hud.wave', 'number');

  constructor(private readonly progress: Progress) {
    super({ z: Z.HUD });
  }

  override onDraw(r: Renderer): void {
    const { score, wave, lives } = this.progress;
    r.text(this.score.with(score), 12, 8, ICE, 0, HEADING);
    r.text(this.wave.with(wave), 12, 34, STEEL, 0, SMALL);
    for (let life = 0; life < lives; life++) r.image(SHIP_IMAGE, SCREEN_WIDTH - 22 - life * 24, 24, -Math.PI / 2);
  }
}
