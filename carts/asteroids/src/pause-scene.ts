import { type Actions, Node2D, type Renderer, SceneStack, Text } from 'rgame-console/sdk';
import { HighScores } from './high-scores.ts';
import { centredMenu } from './menu.ts';
import type { Progress } from './progress.ts';
import { centredLabel, HEADING, SCENE_CHANGE, SPACE } from './style.ts';
import { TitleScene } from './title-scene.ts';

const VEIL = SPACE.withAlpha(170);

export class PauseScene extends Node2D {
  constructor(private readonly progress: Progress) {
    super();
  }

  override onAdd(): void {
    const stack = this.system(SceneStack);
    this.addChild(centredLabel(new Text('pause.heading'), 120, HEADING));
    const menu = this.addChild(centredMenu(160));
    menu.button(new Text('pause.resume'), () => stack.pop());
    menu.button(new Text('pause.quit'), () => {
      this.system(HighScores).record(this.progress.score);
      stack.replaceAll(new TitleScene(), SCENE_CHANGE);
    });
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause') || actions.pressed('ui_cancel')) this.system(SceneStack).pop();
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, VEIL);
  }
}
