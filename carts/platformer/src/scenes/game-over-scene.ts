import { AudioBus, Text } from 'rgame-console/sdk';
import { Round } from '../round.ts';
import { OverlayScene } from './overlay-scene.ts';
import { StageScene } from './stage-scene.ts';
import { TitleScene } from './title-scene.ts';

export class GameOverScene extends OverlayScene {
  constructor(stage: number) {
    super(new Text('over.heading'));
    AudioBus.playSound('sounds/over.mml');
    this.menu.button(new Text('over.again'), () => this.leaveFor(new StageScene(new Round(stage))));
    this.menu.button(new Text('to_title'), () => this.leaveFor(new TitleScene()));
  }
}
