import { AudioBus, Menu, Node2D, SceneStack, Script, type Steps, Text, wait } from 'rgame-console/sdk';
import { HighScores } from './high-scores.ts';
import type { Progress } from './hud.ts';
import { PlayScene } from './play-scene.ts';
import { ScoreTable } from './score-table.ts';
import { centredLabel, EMBER, GOLD, HEADING, MIDDLE, SCENE_CHANGE, SMALL } from './style.ts';
import { TitleScene } from './title-scene.ts';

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
    this.addComponent(new Script(() => this.offerMenu()));
  }

  /** Late, because the player is probably still pressing fire, which is also confirm. */
  private *offerMenu(): Steps {
    yield wait(0.8);
    const stack = this.system(SceneStack);
    const menu = this.addChild(new Menu({ x: MIDDLE, y: 250, centered: true }));
    menu.button(new Text('over.again'), () => stack.replace(new PlayScene(), SCENE_CHANGE));
    menu.button(new Text('pause.quit'), () => stack.replace(new TitleScene(), SCENE_CHANGE));
  }
}
