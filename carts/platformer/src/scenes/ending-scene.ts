import {
  AudioBus,
  Color,
  DEFAULT_SKIN,
  DialogueBox,
  Node2D,
  ParticleEmitter,
  Random,
  SceneStack,
  Script,
  type Steps,
  Text,
  wait,
} from 'rgame-console/sdk';
import { Progress } from '../progress.ts';
import { LETTERS_PER_STAGE, STAGES } from '../stages.ts';
import { caption, centredMenu, CREAM, GOLD, GREEN, heading, PANEL, PINK, SCENE_CHANGE } from '../style.ts';
import { addEmitter } from '../weather.ts';
import { Tableau } from './tableau.ts';
import { TitleScene } from './title-scene.ts';

const ALL_LETTERS = STAGES.length * LETTERS_PER_STAGE;
const ROCKET_COLORS = [GOLD, PINK, GREEN];

export class EndingScene extends Node2D {
  private readonly summit = this.addChild(new Tableau('levels/ending.tmx', STAGES[3]));
  private readonly box = this.addChild(
    new DialogueBox({ skin: { ...DEFAULT_SKIN, panel: PANEL, text: CREAM }, lines: 2 }),
  );

  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 1, 0.8);
    this.addComponent(new Script(() => this.play()));
  }

  private *play(): Steps {
    const { box, summit } = this;
    const { letters } = this.system(Progress);
    const yeti = { speaker: new Text('ending.yeti') };
    yield wait(1);
    yield box.say(new Text('ending.surprise'), yeti);
    summit.fox.sprite.play('cheer');
    yield box.say(new Text('ending.greeting'), { speaker: new Text('ending.fox') });
    summit.yeti.sprite.play('cheer');
    yield box.say(new Text(letters === ALL_LETTERS ? 'ending.everyone' : 'ending.thanks'), yeti);

    this.addChild(heading(new Text('ending.heading'), 24));
    this.addChild(caption(new Text('ending.letters', 'found', 'all').with(letters, ALL_LETTERS), 62));
    this.addChild(centredMenu(300)).button(new Text('to_title'), () =>
      this.system(SceneStack).replace(new TitleScene(), SCENE_CHANGE),
    );
    yield* this.fireworks();
  }

  private *fireworks(): Steps {
    const random = new Random(3);
    const rockets = ROCKET_COLORS.map((color): ParticleEmitter =>
      addEmitter(this.summit, {
        life: [1, 1.6],
        speed: [70, 130],
        drag: 2,
        gravity: 40,
        size: [4, 1],
        colors: [Color.WHITE, color, color, color],
        fade: false,
      }),
    );
    for (;;) {
      random.pick(rockets).burstAt(random.float(50, 590), random.float(40, 130), 60);
      AudioBus.playSound('sounds/firework.mml', 0.6, random.float(0.8, 1.3));
      yield wait(random.float(0.4, 0.9));
    }
  }
}
