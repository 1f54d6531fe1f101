import { Label, Node2D, Text, Z } from 'rgame-console/sdk';
import { HighScores } from './high-scores.ts';
import { centredLabel, GOLD, ICE, MIDDLE, SMALL, SPACE, STEEL } from './style.ts';

const ROW = 14;

export class ScoreTable extends Node2D {
  constructor(
    y: number,
    private readonly marked: number = -1,
  ) {
    super({ y });
  }

  override onAdd(): void {
    const { scores } = this.system(HighScores);
    this.addChild(centredLabel(new Text('scores.heading'), 0, SMALL, STEEL));
    if (scores.length === 0) this.addChild(centredLabel(new Text('scores.none'), ROW + 4));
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
}
