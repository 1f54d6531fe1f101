import { Label, Node2D, type Renderer, Text, Z } from 'rgame-console/sdk';
import { HighScores } from './high-scores.ts';
import { SKIN } from './menu.ts';
import { centredLabel, GOLD, ICE, MIDDLE, MINT, SMALL, SPACE, STEEL } from './style.ts';

const ROW = 14;
const WIDTH = 140;

export class ScoreTable extends Node2D {
  private rows = 0;

  constructor(
    y: number,
    private readonly marked: number = -1,
  ) {
    super({ y, z: Z.OVERLAY });
  }

  override onAdd(): void {
    const { scores, wins } = this.system(HighScores);
    this.addChild(centredLabel(new Text('scores.heading'), 0, SMALL, STEEL));
    if (scores.length === 0) this.addChild(centredLabel(new Text('scores.none'), ROW + 4));
    this.rows = Math.max(1, scores.length) + (wins > 0 ? 1 : 0);
    if (wins > 0)
      this.addChild(centredLabel(new Text('scores.wins', 'count').with(wins), this.rows * ROW + 4, SMALL, MINT));
    scores.forEach((score, place) => {
      const style = {
        y: (place + 1) * ROW + 4,
        z: Z.HUD,
        font: SMALL,
        color: place === this.marked ? GOLD : ICE,
        shadow: SPACE,
      };
      this.addChild(new Label(`${place + 1}.`, { ...style, x: MIDDLE - 32 }));
      this.addChild(new Label(String(score), { ...style, x: MIDDLE + 32, align: 'right' }));
    });
  }

  override onDraw(r: Renderer): void {
    SKIN.panel.draw(r, MIDDLE - WIDTH / 2, -7, WIDTH, (this.rows + 1) * ROW + 16);
  }
}
