import { Node2D, type Renderer, SCREEN_HEIGHT, SCREEN_WIDTH, Text, type TextLike, Z } from 'rgame-console/sdk';
import type { Field } from '../battle/field.ts';
import { TOWER_NAMES, type TowerLevel, type TowerName } from '../rules/towers.ts';
import type { Wave } from '../rules/waves.ts';
import { CREAM, GOLD, LEAF, PANEL, SMALL, TAN } from '../style.ts';
import type { Builder } from './builder.ts';
import { Prompts } from './prompts.ts';

const HEIGHT = 34;

/** For each wave, a word on the first kind of bug that is new in it, or else on its leaders. */
function warningsFor(waves: readonly Wave[]): Text[] {
  return waves.map((wave, index) => {
    const seen = waves.slice(0, index).flatMap((earlier) => earlier.map(([bug]) => bug));
    const [bug] = wave.find(([name]) => !seen.includes(name)) ?? wave[0];
    return new Text(`bugs.${bug}`);
  });
}

/** Two lines on what the cursor is at, and on the bugs to come. */
export class InfoBar extends Node2D {
  private readonly towerTexts = TOWER_NAMES.map((name) => ({
    name: new Text(`towers.${name}.name`, 'level'),
    about: new Text(`towers.${name}.about`, 'special'),
  }));
  private readonly figures = new Text('info.figures', 'damage', 'rate', 'range');
  private readonly freePlot = new Text('info.free_plot');
  private readonly pressToBuild = new Text('info.press', 'button');
  private readonly clickToBuild = new Text('info.click');
  private readonly pressToAlter = new Text('info.press_tower', 'button');
  private readonly clickToAlter = new Text('info.click_tower');
  private readonly sale = new Text('info.sale', 'gold');
  private readonly topLevel = new Text('info.top_level');
  private readonly warnings: readonly Text[];
  private heading: TextLike = '';
  private detail: TextLike = '';
  private prompt: TextLike = '';
  private note: TextLike = '';

  constructor(
    private readonly field: Field,
    private readonly builder: Builder,
  ) {
    super({ y: SCREEN_HEIGHT - HEIGHT, z: Z.HUD });
    this.warnings = warningsFor(field.garden.waves);
  }

  override onUpdate(): void {
    const { plot, wheel } = this.builder;
    const { chosen } = wheel;
    const { director } = this.field;
    this.note = this.warnings[director.number - (director.canCall ? 0 : 1)];
    if (chosen) {
      this.describe(chosen.tower, chosen.level, chosen.stats);
      const { about } = this.towerTexts[TOWER_NAMES.indexOf(chosen.tower)];
      this.note = chosen.deed === 'sell' ? this.sale.with(chosen.gold) : about.with(chosen.stats.special);
    } else if (plot.tower) {
      this.describe(plot.tower.name, plot.tower.level, plot.tower.stats);
      if (wheel.visible) this.note = this.topLevel;
    } else {
      this.heading = this.freePlot;
      this.detail = '';
    }
    this.prompt = wheel.visible ? '' : this.promptFor(plot.tower !== null);
  }

  override onDraw(r: Renderer): void {
    PANEL.draw(r, -4, 0, SCREEN_WIDTH + 8, HEIGHT + 4);
    r.text(this.heading, 8, 5, GOLD, 0, SMALL);
    r.text(this.detail, 22 + Math.ceil(SMALL.textWidth(this.heading)), 5, CREAM, 0, SMALL);
    r.text(this.prompt, SCREEN_WIDTH - 8 - Math.ceil(SMALL.textWidth(this.prompt)), 5, LEAF, 0, SMALL);
    r.text(this.note, 8, 19, TAN, 0, SMALL);
  }

  private promptFor(hasTower: boolean): TextLike {
    const prompts = this.system(Prompts);
    if (prompts.device === 'pointer') return hasTower ? this.clickToAlter : this.clickToBuild;
    return (hasTower ? this.pressToAlter : this.pressToBuild).with(prompts.nameFor('ui_confirm'));
  }

  private describe(tower: TowerName, level: number, stats: TowerLevel): void {
    this.heading = this.towerTexts[TOWER_NAMES.indexOf(tower)].name.with(level + 1);
    this.detail = this.figures.with(stats.damage, Math.round(60 / stats.reload), stats.range);
  }
}
