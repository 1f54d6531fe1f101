import { CachedLabel, type Color, type Image, Node2D, type Renderer, Text, type TextLike } from 'rgame-console/sdk';
import type { PlayScene } from './play-scene.ts';
import { FULL_HULL, LOW_HULL, type Ship } from './ship.ts';
import {
  CREAM,
  CRYSTAL_ICON,
  EMBER,
  INK,
  MINT,
  PANEL,
  RAIDER_ICON,
  REPAIR_ICON,
  SHIP_ICON,
  SLATE,
  SMALL,
  SNOW,
  STEEL,
} from './style.ts';

const BAR_WIDTH = 80;
const SHINE = SNOW.withAlpha(110);

/** One player's hull, what is left of the round, the score, and a line of advice. */
export class Hud extends Node2D {
  private readonly crystals = new CachedLabel(String);
  private readonly raiders = new CachedLabel(String);
  private readonly spares = new CachedLabel(String);
  private readonly score = new CachedLabel((points: number) => String(points).padStart(6, '0'));
  private readonly liftOff = new Text('hud.lift_off');
  private readonly damaged = new Text('hud.damaged');
  private readonly repairing = new Text('hud.repairing');
  private readonly watching = new Text('hud.watching');
  private hasFlown = false;
  private ticks = 0;

  constructor(
    private readonly play: PlayScene,
    private readonly ship: Ship,
    private readonly region: Node2D,
  ) {
    super();
  }

  override onUpdate(): void {
    this.ticks++;
    this.hasFlown ||= this.ship.helm.thrust;
  }

  override onDraw(r: Renderer): void {
    const { play, ship } = this;
    PANEL.draw(r, 4, 4, 102, 31);
    this.drawHullBar(r);
    this.drawCount(r, CRYSTAL_ICON, this.crystals.get(play.crystals.length), 8);
    this.drawCount(r, RAIDER_ICON, this.raiders.get(play.raid.remaining), 40);
    this.drawCount(r, SHIP_ICON, this.spares.get(play.campaign.spareShips), 75);
    this.drawText(r, this.score.get(play.campaign.score), 7, 37, STEEL);

    const { banner } = play;
    if (banner.opacity > 0 && !banner.visible) {
      r.fade(banner.opacity);
      this.drawAdvice(r, banner.heading.text, banner.heading.color, 41);
      this.drawAdvice(r, banner.detail.text, SNOW);
    } else if (play.crew.isOut[ship.seat]) this.drawAdvice(r, this.watching, STEEL);
    else if (ship.isRepairing) this.drawAdvice(r, this.repairing, MINT);
    else if (ship.isAlive && !ship.isLanded && ship.hull < LOW_HULL) this.drawAdvice(r, this.damaged, EMBER);
    else if (!this.hasFlown) this.drawAdvice(r, this.liftOff, CREAM);
  }

  private drawHullBar(r: Renderer): void {
    const { hull, color } = this.ship;
    const width = Math.ceil((BAR_WIDTH * hull) / FULL_HULL);
    r.imageAt(REPAIR_ICON, 8, 7);
    r.rect(21, 9, BAR_WIDTH, 7, SLATE);
    r.rect(21, 9, width, 7, hull < LOW_HULL && this.ticks & 8 ? EMBER : color);
    r.rect(21, 9, width, 2, SHINE);
    for (let x = 7; x < BAR_WIDTH; x += 8) r.rect(21 + x, 9, 1, 7, INK);
  }

  private drawCount(r: Renderer, icon: Image, count: string, x: number): void {
    r.imageAt(icon, x, 20);
    this.drawText(r, count, x + 14, 20, SNOW);
  }

  private drawAdvice(r: Renderer, text: TextLike, color: Color, rise = 24): void {
    const width = r.textWidth(text, SMALL) | 0;
    const x = (this.region.width - width) >> 1;
    PANEL.draw(r, x - 6, this.region.height - rise, width + 12, 18);
    this.drawText(r, text, x, this.region.height - rise + 3, color);
  }

  private drawText(r: Renderer, text: TextLike, x: number, y: number, color: Color): void {
    r.text(text, x + 1, y + 1, INK, 0, SMALL);
    r.text(text, x, y, color, 0, SMALL);
  }
}
