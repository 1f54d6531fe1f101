import { assets, AudioBus, Node2D, Players, SceneStack, Sprite, Text, Tweens, Z } from 'rgame-console/sdk';
import { Progress } from '../progress.ts';
import { Round } from '../round.ts';
import { LETTERS_PER_STAGE, STAGES } from '../stages.ts';
import { caption, centredMenu, clock, MIDDLE, SCENE_CHANGE } from '../style.ts';
import { StageScene } from './stage-scene.ts';
import { Tableau } from './tableau.ts';

export class TitleScene extends Node2D {
  private readonly helpText = new Text('title.help', 'run', 'jump', 'down', 'pause');
  private readonly help = this.addChild(caption('', 336));
  private readonly note = this.addChild(caption('', 164));
  private stage = 0;

  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 0.8, 0.8);
    this.addChild(new Tableau('levels/title.tmx', STAGES[2]));
    const logo = this.addChild(new Node2D({ x: MIDDLE, y: 80, z: Z.HUD }));
    logo.addComponent(new Sprite(assets.image('sprites/logo.png')));
    logo.addComponent(new Tweens()).to(logo, { y: 85 }, 1.6, { ease: 'inOutSine', yoyo: true, times: Infinity });

    const { furthest } = this.system(Progress);
    const menu = this.addChild(centredMenu(196));
    menu.button(new Text('title.start'), () => {
      AudioBus.playSound('sounds/postbox.mml');
      this.system(SceneStack).replace(new StageScene(new Round(this.stage)), SCENE_CHANGE);
    });
    this.choose(furthest);
    if (furthest === 0) return;
    const names = STAGES.slice(0, furthest + 1).map(({ name }) => new Text(name));
    menu.choice(new Text('title.stage'), names, furthest, (stage) => {
      AudioBus.playSound('sounds/menu.mml');
      this.choose(stage);
    });
  }

  override onUpdate(): void {
    const player = this.system(Players).get(0);
    this.help.text = this.helpText.with(
      player.buttonName('move_x'),
      player.buttonName('jump'),
      player.buttonName('move_y', 1),
      player.buttonName('pause'),
    );
  }

  private choose(stage: number): void {
    this.stage = stage;
    const record = this.system(Progress).records.at(stage);
    this.note.text = record
      ? new Text('title.record', 'found', 'all', 'time').with(record.letters, LETTERS_PER_STAGE, clock(record.seconds))
      : new Text('title.story');
  }
}
