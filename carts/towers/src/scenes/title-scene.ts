import {
  AnimatedSprite,
  assets,
  AudioBus,
  Node2D,
  Path,
  PathFollow,
  type Renderer,
  SceneStack,
  Sprite,
  Text,
  Tweens,
} from 'rgame-console/sdk';
import { walksOf } from '../battle/bug-pictures.ts';
import { Records } from '../records.ts';
import type { BugName } from '../rules/bugs.ts';
import { GARDENS } from '../rules/gardens.ts';
import { centredLabel, GOLD, HEADING, MIDDLE, SCENE_CHANGE, SKIN, SMALL } from '../style.ts';
import { gardenMenu } from '../ui/menu.ts';
import { Prompts } from '../ui/prompts.ts';
import { GardenScene } from './garden-scene.ts';

const BACKDROP = assets.image('title.png');
/** The fort is drawn again over the parade, which ends behind it. */
const FORT_LEFT = 517;
const FORT = BACKDROP.sub(FORT_LEFT, 230, BACKDROP.width - FORT_LEFT, 80);
const PARADE: readonly BugName[] = [
  'ant',
  'ant',
  'beetle',
  'wasp',
  'spider',
  'mite',
  'mite',
  'king',
  'snail',
  'wasp',
  'ant',
  'beetle',
];
const PARADE_ROUTE = new Path([
  [-40, 288],
  [570, 288],
]);

class Marcher extends Node2D {
  constructor(name: BugName, start: number) {
    super();
    this.addComponent(new PathFollow(PARADE_ROUTE, 26, { loop: true })).distance = PARADE_ROUTE.length * start;
    this.addComponent(new AnimatedSprite(walksOf(name)));
  }
}

export class TitleScene extends Node2D {
  private readonly helps = {
    keys: new Text('title.help_keys', 'build', 'wave', 'fast', 'pause'),
    pad: new Text('title.help_pad', 'build', 'wave', 'fast', 'pause'),
    pointer: new Text('title.help_pointer'),
  };
  private readonly help = this.addChild(centredLabel('', 344, SMALL, GOLD));

  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 0.8, 0.8);
    const logo = this.addChild(new Node2D({ x: MIDDLE, y: -50 }));
    logo.addComponent(new Sprite(assets.image('logo.png')));
    this.addComponent(new Tweens()).to(logo, { y: 72 }, 1, { ease: 'outBounce' });
    this.addChild(centredLabel(new Text('title.goal'), 329));
    PARADE.forEach((name, i) => this.addChild(new Marcher(name, i / PARADE.length)));
    const records = this.system(Records);
    const latest = GARDENS.findLast((garden) => records.isOpen(garden)) ?? GARDENS[0];
    const menu = this.addChild(gardenMenu(140));
    menu.width = 0;
    menu.skin = { ...SKIN, font: HEADING, padding: 16 };
    menu.button(new Text('title.play'), () => {
      AudioBus.playSound('sounds/open.mml');
      this.system(SceneStack).replace(new GardenScene(latest), SCENE_CHANGE);
    });
  }

  override onUpdate(): void {
    const prompts = this.system(Prompts);
    const { device } = prompts;
    if (device === 'pointer') this.help.text = this.helps.pointer;
    else {
      this.help.text = this.helps[device].with(
        prompts.nameFor('ui_confirm'),
        prompts.nameFor('call_wave'),
        prompts.nameFor('fast_forward'),
        prompts.nameFor('pause'),
      );
    }
  }

  override onDraw(r: Renderer): void {
    r.imageAt(BACKDROP, 0, 0);
    r.imageAt(FORT, FORT_LEFT, 230, 1, 1, undefined, 1);
  }
}
