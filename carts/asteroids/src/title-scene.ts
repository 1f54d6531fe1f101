import {
  assets,
  AudioBus,
  CollisionWorld,
  Controls,
  Menu,
  Node2D,
  Players,
  SceneStack,
  Text,
  Tweens,
} from 'rgame-console/sdk';
import { PlayScene } from './play-scene.ts';
import { LARGE_ROCK, Rock } from './rock.ts';
import { ScoreTable } from './score-table.ts';
import { centredLabel, GOLD, MIDDLE, SCENE_CHANGE, SMALL, STEEL } from './style.ts';

export class TitleScene extends Node2D {
  private readonly keyHelp = new Text('title.help');
  private readonly padHelp = new Text('title.help_pad');
  private readonly help = this.addChild(centredLabel(this.keyHelp, 334, SMALL, STEEL));

  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 0.8);
    this.addComponent(new CollisionWorld());
    for (let i = 0; i < 4; i++) this.addChild(new Rock(LARGE_ROCK, i % 2 ? 570 : 70, 60 + i * 70, 0.4));

    const logo = this.addChild(centredLabel(new Text('title.name'), 16, assets.font('logo'), GOLD));
    this.addComponent(new Tweens()).to(logo, { y: 40 }, 0.9, { ease: 'outBack' });
    this.addChild(new ScoreTable(214));

    const menu = this.addChild(new Menu({ x: MIDDLE, y: 148, width: 160, centered: true }));
    menu.button(new Text('title.start'), () => this.system(SceneStack).replace(new PlayScene(), SCENE_CHANGE));
  }

  override onUpdate(): void {
    const device = this.system(Players).get(0).device ?? Controls.KEYBOARD;
    this.help.text = Controls.isGamepad(device) ? this.padHelp : this.keyHelp;
  }
}
