import { type Actions, SceneStack, Text } from 'rgame-console/sdk';
import type { Garden } from '../rules/gardens.ts';
import { centredLabel, GOLD, HEADING } from '../style.ts';
import { gardenMenu } from '../ui/menu.ts';
import { BattleScene } from './battle-scene.ts';
import { GardenScene } from './garden-scene.ts';
import { OverlayScene } from './overlay-scene.ts';

export class PauseScene extends OverlayScene {
  constructor(private readonly garden: Garden) {
    super();
  }

  override onAdd(): void {
    this.addChild(centredLabel(new Text('menu.paused'), 116, HEADING, GOLD));
    const menu = this.addChild(gardenMenu(150));
    menu.button(new Text('menu.resume'), () => this.system(SceneStack).pop());
    menu.button(new Text('menu.again'), () => this.leaveFor(new BattleScene(this.garden)));
    menu.button(new Text('menu.gardens'), () => this.leaveFor(new GardenScene(this.garden)));
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause') || actions.pressed('ui_cancel')) this.system(SceneStack).pop();
  }
}
