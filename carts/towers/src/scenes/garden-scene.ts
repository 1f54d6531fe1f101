import { assets, AudioBus, Color, type Image, Label, Node2D, type Renderer, SceneStack, Text } from 'rgame-console/sdk';
import { Records } from '../records.ts';
import { type Garden, GARDENS, LIVES, starsFor } from '../rules/gardens.ts';
import { centredLabel, CREAM, GOLD, HEADING, INK, PANEL, SCENE_CHANGE, SMALL, TAN } from '../style.ts';
import { gardenMenu } from '../ui/menu.ts';
import { Stars } from '../ui/stars.ts';
import { BattleScene } from './battle-scene.ts';
import { TitleScene } from './title-scene.ts';

const BACKDROP = assets.image('title.png');
const DUSK = INK.withAlpha(110);
const LOCKED = new Color(80, 70, 100);

/** Where the player picks a garden. */
export class GardenScene extends Node2D {
  private readonly stars = this.addChild(new Stars({ x: 140, y: 218 }));
  private readonly best = this.addChild(new Label('', { x: 140, y: 244, align: 'center', font: SMALL, color: TAN }));
  private readonly about = this.addChild(new Label('', { x: 258, y: 244, width: 320, font: SMALL, color: CREAM }));
  private picture: Image = BACKDROP;
  private isOpen = true;

  constructor(private readonly first: Garden) {
    super();
  }

  override onAdd(): void {
    AudioBus.playMusic('music/title.mml', 0.8, 0.8);
    this.addChild(centredLabel(new Text('menu.choose'), 30, HEADING, GOLD));
    const menu = this.addChild(gardenMenu(84, 146));
    const items = GARDENS.map((garden) =>
      menu.button(new Text(`gardens.${garden.name}.name`), () => this.enter(garden)),
    );
    menu.button(new Text('menu.back'), () => this.leave());
    menu.onCancel.connect(() => this.leave());
    menu.focus(items[GARDENS.indexOf(this.first)]);
    menu.onFocus.connect((item) => {
      const garden = GARDENS.find((_, i) => items[i] === item);
      if (garden) this.show(garden);
    });
    this.show(this.first);
  }

  override onDraw(r: Renderer): void {
    r.imageAt(BACKDROP, 0, 0);
    r.rect(0, 0, r.width, r.height, DUSK);
    PANEL.draw(r, 44, 68, 552, 220);
    PANEL.draw(r, 255, 81, 326, 158);
    r.imageAt(this.picture, 258, 84, 1, 1, this.isOpen ? Color.WHITE : LOCKED);
  }

  private show(garden: Garden): void {
    const records = this.system(Records);
    const lives = records.bestIn(garden);
    this.isOpen = records.isOpen(garden);
    this.picture = assets.image(`gardens/${garden.name}-small.png`);
    this.stars.count = starsFor(lives);
    this.best.text = lives > 0 ? new Text('menu.best', 'lives', 'total').with(lives, LIVES) : new Text('menu.not_won');
    this.about.text = new Text(this.isOpen ? `gardens.${garden.name}.about` : 'menu.locked');
  }

  private enter(garden: Garden): void {
    const isOpen = this.system(Records).isOpen(garden);
    AudioBus.playSound(isOpen ? 'sounds/open.mml' : 'sounds/refuse.mml');
    if (isOpen) this.system(SceneStack).replace(new BattleScene(garden), SCENE_CHANGE);
  }

  private leave(): void {
    this.system(SceneStack).replace(new TitleScene(), SCENE_CHANGE);
  }
}
