import { type Actions, Menu, Node2D, Players, type Renderer, SceneStack, Text } from 'rgame-console/sdk';
import type { Quest } from './quest.ts';
import { INK, MIDDLE, SCENE_CHANGE } from './style.ts';
import { TitleScene } from './title-scene.ts';

const VEIL = INK.withAlpha(130);

export class PauseScene extends Node2D {
  constructor(private readonly quest: Quest) {
    super();
  }

  override onAdd(): void {
    const stack = this.system(SceneStack);
    const players = this.system(Players);
    const menu = this.addChild(new Menu({ x: MIDDLE, y: 140, centered: true }));
    menu.button(new Text('pause.resume'), () => stack.pop());
    const leave = menu.button(new Text('pause.leave'), () => {
      players.leave(1);
      stack.pop();
    });
    leave.enabled = players.get(1).isSeated;
    menu.button(new Text('pause.quit'), () => {
      this.quest.save();
      stack.pop();
      stack.replace(new TitleScene(), SCENE_CHANGE);
    });
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause') || actions.pressed('ui_cancel')) this.system(SceneStack).pop();
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, VEIL);
  }
}
