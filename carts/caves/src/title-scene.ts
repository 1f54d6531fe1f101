import {
  assets,
  AudioBus,
  Node2D,
  Players,
  type Renderer,
  SceneStack,
  Sprite,
  Text,
  Tweens,
  Z,
} from 'rgame-console/sdk';
import { GROTTO } from './caverns.ts';
import { FlybyScene } from './flyby-scene.ts';
import { LobbyScene } from './lobby-scene.ts';
import { Records } from './records.ts';
import { centredLabel, centredMenu, CREAM, GOLD, MIDDLE, PANEL, SCENE_CHANGE, SMALL, SNOW, STEEL } from './style.ts';

export class TitleScene extends FlybyScene {
  private readonly helpText = new Text('title.help', 'turn', 'thrust', 'fire', 'pause');
  private readonly help = this.addChild(centredLabel('', 332, SMALL, GOLD));

  constructor() {
    super(GROTTO, 0);
  }

  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 0.8);
    this.showHelpForDevice();
    // With every seat free, any device can work this screen, and the one that starts is player 1.
    const players = this.system(Players);
    for (const { seat, isSeated } of players.seats) if (isSeated) players.leave(seat);
    players.isJoinable = false;

    const logo = this.addChild(new Node2D({ x: MIDDLE, y: 20, z: Z.HUD }));
    logo.addComponent(new Sprite(assets.image('logo.png')));
    this.addComponent(new Tweens()).to(logo, { y: 58 }, 0.9, { ease: 'outBack' });
    this.addChild(centredLabel(new Text('title.tagline'), 96, SMALL, CREAM));
    this.addChild(centredLabel(new Text('title.goal'), 296, SMALL, SNOW));
    this.addChild(centredLabel(new Text('title.landing'), 311, SMALL, STEEL));
    const { best } = this.system(Records);
    if (best > 0) this.addChild(centredLabel(new Text('title.best', 'points').with(best), 266, SMALL, CREAM));

    const menu = this.addChild(centredMenu(232, 120));
    menu.button(new Text('title.start'), () => {
      AudioBus.playSound('sounds/ready.mml');
      this.system(SceneStack).replace(new LobbyScene(), SCENE_CHANGE);
    });
  }

  override onUpdate(): void {
    this.showHelpForDevice();
  }

  override onDraw(r: Renderer): void {
    r.push();
    r.raise(Z.OVERLAY);
    PANEL.draw(r, 80, 288, 480, 64);
    r.pop();
  }

  private showHelpForDevice(): void {
    const player = this.system(Players).get(0);
    this.help.text = this.helpText.with(
      player.buttonName('move_x'),
      player.buttonName('thrust'),
      player.buttonName('fire'),
      player.buttonName('pause'),
    );
  }
}
