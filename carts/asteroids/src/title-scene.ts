import {
  assets,
  AudioBus,
  CollisionWorld,
  Node2D,
  Players,
  SceneStack,
  Sprite,
  Text,
  Tweens,
  Z,
} from 'rgame-console/sdk';
import { centredMenu } from './menu.ts';
import { PlayScene } from './play-scene.ts';
import { LARGE_ROCK, Rock } from './rock.ts';
import { ScoreTable } from './score-table.ts';
import { centredLabel, MIDDLE, SCENE_CHANGE } from './style.ts';

export class TitleScene extends Node2D {
  private readonly helpText = new Text('title.help', 'turn', 'thrust', 'fire', 'pause');
  private readonly help = this.addChild(centredLabel('', 336));

  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 0.8);
    this.addComponent(new CollisionWorld());
    for (let i = 0; i < 4; i++) this.addChild(new Rock(LARGE_ROCK, i % 2 ? 570 : 70, 60 + i * 70, 0.4));

    const logo = this.addChild(new Node2D({ x: MIDDLE, y: 50, z: Z.HUD }));
    logo.addComponent(new Sprite(assets.image('logo.png')));
    this.addComponent(new Tweens()).to(logo, { y: 74 }, 0.9, { ease: 'outBack' });
    this.addChild(centredLabel(new Text('title.goal'), 116));
    this.addChild(new ScoreTable(208));

    const menu = this.addChild(centredMenu(148));
    menu.button(new Text('title.start'), () => this.system(SceneStack).replace(new PlayScene(), SCENE_CHANGE));
  }

  override onUpdate(): void {
    const player = this.system(Players).get(0);
    this.help.text = this.helpText.with(
      player.buttonName('move_x'),
      player.buttonName('thrust'),
      player.buttonName('fire'),
      player.buttonName('pause'),
    );
  }
}
