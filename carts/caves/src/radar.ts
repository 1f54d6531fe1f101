import { type Color, type Image, Node2D, type Point, type Renderer, SCREEN_HEIGHT } from 'rgame-console/sdk';
import type { PlayScene } from './play-scene.ts';
import type { Ship } from './ship.ts';
import { CREAM, EMBER, GOLD, MINT, PANEL, SNOW } from './style.ts';
import { modulo } from './wrap.ts';

/** The whole cave in small, scrolled so that the player is always in the middle and the wrap has no edge. */
export class Radar extends Node2D {
  private chart: Image;
  private middle: Point;
  private ticks = 0;

  constructor(
    private readonly play: PlayScene,
    private readonly ship: Ship,
    private readonly region: Node2D,
  ) {
    super();
    this.chart = play.cave.cavern.largeRadar;
    this.middle = ship;
  }

  override onUpdate(): void {
    this.ticks++;
  }

  override onDraw(r: Renderer): void {
    const { cave, crystals, fleet, view } = this.play;
    this.chart = this.region.height === SCREEN_HEIGHT ? cave.cavern.largeRadar : cave.cavern.smallRadar;
    this.middle = view.cameraFor(this.ship.seat).target ?? this.ship;
    const { width, height } = this.chart;
    r.translate(this.region.width - width - 6, 6);
    PANEL.draw(r, -2, -2, width + 4, height + 4);
    r.clip(0, 0, width, height);
    r.translate(width / 2, height / 2);
    const left = -modulo(Math.floor((this.middle.x * width) / cave.width), width);
    const top = -modulo(Math.floor((this.middle.y * height) / cave.height), height);
    for (let y = top - height; y < height / 2; y += height) {
      for (let x = left - width; x < width / 2; x += width) r.imageAt(this.chart, x, y);
    }
    for (let i = 0; i < cave.pads.length; i++) this.drawBlip(r, cave.pads[i], 3, 1, MINT);
    for (let i = 0; i < crystals.length; i++) {
      this.drawBlip(r, crystals[i], 3, 1, GOLD);
      this.drawBlip(r, crystals[i], 1, this.ticks & 16 ? 5 : 3, CREAM);
    }
    for (let i = 0; i < fleet.raiders.length; i++) {
      const size = fleet.raiders[i].build.radius > 10 ? 4 : 2;
      this.drawBlip(r, fleet.raiders[i], size, size, EMBER);
    }
    for (let i = 0; i < fleet.crew.length; i++) this.drawBlip(r, fleet.crew[i], 3, 3, fleet.crew[i].color);
    this.drawBlip(r, this.middle, 1, 1, SNOW);
  }

  /** Both ends are rounded as the chart is, so that a blip that stands still does not tremble on it. */
  private drawBlip(r: Renderer, at: Point, width: number, height: number, color: Color): void {
    const { cave } = this.play;
    const { middle } = this;
    const scale = this.chart.width / cave.width;
    const x = Math.floor((middle.x + cave.gapX(middle, at)) * scale + 1e-6) - Math.floor(middle.x * scale);
    const y = Math.floor((middle.y + cave.gapY(middle, at)) * scale + 1e-6) - Math.floor(middle.y * scale);
    r.rect(x - (width >> 1), y - (height >> 1), width, height, color);
  }
}
