import { type Actions, Node2D, Players, type Renderer, SceneStack, Text } from 'rgame-console/sdk';
import type { Quest } from './quest.ts';
import { centredLabel, centredMenu, HEADING, MIDDLE, SCENE_CHANGE, VEIL } from './style.ts';
import { TitleScene } from './title-scene.ts';

export class PauseScene extends Node2D {
  constructor(private readonly quest: Quest) {
    super();
  }

  override onAdd(): void {
    const stack = this.system(SceneStack);
    const players = this.system(Players);
    this.addChild(centredLabel(new Text('pause.heading'), 100, HEADING));
    const menu = this.addChild(centredMenu(MIDDLE, 140));
    menu.button(new Text('pause.resume'), () => stack.pop());
    const leave = menu.button(new Text('pause.leave'), () => {
      players.leave(1);
      stack.pop();
    });
    leave.enabled = players.get(1).isSeated;
    menu.button(new Text('pause.quit'), () => {
      this.quest.save();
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
