import { type Actions, AudioBus, Node2D, Players, type Renderer, SceneStack, Text } from 'rgame-console/sdk';
import type { Campaign } from './campaign.ts';
import { Records } from './records.ts';
import { centredLabel, centredMenu, GOLD, HEADING, PANEL, SCENE_CHANGE, SMALL, STEEL, VEIL } from './style.ts';
import { TitleScene } from './title-scene.ts';

/** Whoever paused works its menu. Seats are open meanwhile, for a pad that was unplugged or a friend who is late. */
export class PauseScene extends Node2D {
  constructor(
    private readonly campaign: Campaign,
    pauser: number,
  ) {
    super({ inputOwner: pauser });
  }

  override onAdd(): void {
    const stack = this.system(SceneStack);
    this.system(Players).isJoinable = true;
    AudioBus.playSound('sounds/tick.mml');
    this.addChild(centredLabel(new Text('pause.heading'), 122, HEADING, GOLD));
    this.addChild(centredLabel(new Text('pause.join'), 214, SMALL, STEEL));
    const menu = this.addChild(centredMenu(158));
    menu.button(new Text('pause.resume'), () => stack.pop());
    menu.button(new Text('pause.quit'), () => {
      this.system(Records).record(this.campaign.score, this.campaign.round);
      stack.replaceAll(new TitleScene(), SCENE_CHANGE);
    });
  }

  override onRemove(): void {
    this.system(Players).isJoinable = false;
  }

  override onControl(actions: Actions): void {
    const players = this.system(Players);
    if (!players.get(this.seat).isSeated) this.inputOwner = players.leadSeat;
    if (actions.pressed('pause') || actions.pressed('ui_cancel')) this.system(SceneStack).pop();
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, VEIL);
    PANEL.draw(r, 180, 112, 280, 124);
  }
}
