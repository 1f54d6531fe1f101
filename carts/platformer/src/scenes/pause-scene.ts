import { type Actions, AudioBus, SceneStack, Text } from 'rgame-console/sdk';
import { OverlayScene } from './overlay-scene.ts';
import { TitleScene } from './title-scene.ts';

export class PauseScene extends OverlayScene {
  constructor() {
    super(new Text('pause.heading'));
    AudioBus.playSound('sounds/menu.mml');
    this.menu.button(new Text('pause.resume'), () => this.system(SceneStack).pop());
    this.menu.button(new Text('to_title'), () => this.leaveFor(new TitleScene()));
  }

  override onControl(actions: Actions): void {
    if (actions.pressed('pause') || actions.pressed('ui_cancel')) this.system(SceneStack).pop();
  }
}
