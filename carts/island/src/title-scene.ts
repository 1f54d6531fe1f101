import {
  AnimatedSprite,
  assets,
  AudioBus,
  LocalizedSprite,
  Node2D,
  Players,
  SceneStack,
  ScreenWrap,
  Text,
  Tweens,
  Velocity,
} from 'rgame-console/sdk';
import { IslandScene } from './island-scene.ts';
import { Quest } from './quest.ts';
import { Seascape } from './seascape.ts';
import { centredLabel, centredMenu, GOLD, SCENE_CHANGE } from './style.ts';

const COLUMN = 200;

export class TitleScene extends Node2D {
  private readonly helpText = new Text('title.help', 'across', 'along', 'talk', 'hop');
  private readonly help = this.addChild(centredLabel('', 336));

  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 1);
    this.addChild(new Seascape('dusk.png', GOLD.withAlpha(120)));
    for (let i = 0; i < 4; i++) {
      const gull = this.addChild(new Node2D({ x: 380 + 47 * i, y: 40 + ((i * 37) % 70) }));
      gull.addComponent(new AnimatedSprite(assets.sheet('gull.sheet.yml').animations)).animator.speed = 1 + i / 7;
      gull.addComponent(new Velocity(-10 - 2 * i, 0));
      gull.addComponent(new ScreenWrap());
    }

    const sign = this.addChild(new Node2D({ x: COLUMN, y: 62, z: 1 }));
    sign.addComponent(new LocalizedSprite('logo.png'));
    sign.addComponent(new Tweens()).to(sign, { y: 66 }, 2, { ease: 'inOutSine', yoyo: true, times: Infinity });

    const menu = this.addChild(centredMenu(COLUMN, 126));
    menu.button(new Text('title.continue'), () => this.play(Quest.load())).enabled = Quest.isSaved;
    menu.button(new Text('title.new'), () => this.play(new Quest()));
  }

  override onUpdate(): void {
    const player = this.system(Players).get(0);
    this.help.text = this.helpText.with(
      player.buttonName('move_x'),
      player.buttonName('move_y'),
      player.buttonName('ui_confirm'),
      player.buttonName('hop'),
    );
  }

  private play(quest: Quest): void {
    this.system(SceneStack).replace(new IslandScene(quest), SCENE_CHANGE);
  }
}
