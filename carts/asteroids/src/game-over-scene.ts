import { AudioBus, Node2D, Script, Text } from 'rgame-console/sdk';
import { HighScores } from './high-scores.ts';
import type { Progress } from './progress.ts';
import { offerReplay } from './replay-menu.ts';
import { ScoreTable } from './score-table.ts';
import { centredLabel, EMBER, GOLD, HEADING, SMALL } from './style.ts';

export class GameOverScene extends Node2D {
  constructor(private readonly progress: Progress) {
    super();
  }

  override onAdd(): void {
    const { score, wave } = this.progress;
    const place = this.system(HighScores).record(score);
    AudioBus.stopMusic(0.3);
    AudioBus.playSound('sounds/over.mml');
    this.addChild(centredLabel(new Text('over.heading'), 50, HEADING, EMBER));
    this.addChild(centredLabel(new Text('over.result', 'points', 'count').with(score, wave), 86));
    if (place === 0) this.addChild(centredLabel(new Text('over.record'), 102, SMALL, GOLD));
    this.addChild(new ScoreTable(134, place));
    this.addComponent(new Script(() => offerReplay(this, 256, 0.8)));
  }
}
