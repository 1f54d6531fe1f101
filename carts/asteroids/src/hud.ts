import { Node2D, type Renderer, SCREEN_WIDTH, Text, Z } from 'rgame-console/sdk';
import type { Arena } from './arena.ts';
import { SKIN } from './menu.ts';
import type { Mothership } from './mothership.ts';
import { PICKUP_IMAGES } from './pickup.ts';
import { SHIP_IMAGE, SPREAD_SECONDS } from './ship.ts';
import { EMBER, GOLD, HEADING, ICE, MIDDLE, SMALL, STEEL } from './style.ts';
import { LAST_WAVE } from './waves.ts';

const BOSS_BAR = 200;

export class Hud extends Node2D {
  boss: Mothership | null = null;
  private readonly score = new Text('hud.score', 'points');
  private readonly wave = new Text('hud.wave', 'number', 'all');

  constructor(private readonly arena: Arena) {
    super({ z: Z.HUD });
  }

  override onDraw(r: Renderer): void {
    const { score, wave, lives } = this.arena.progress;
    r.text(this.score.with(score), 12, 8, ICE, 0, HEADING);
    r.text(this.wave.with(wave, LAST_WAVE), 12, 34, STEEL, 0, SMALL);
    for (let life = 0; life < lives; life++) r.image(SHIP_IMAGE, SCREEN_WIDTH - 22 - life * 24, 24, -Math.PI / 2);

    const spreadLeft = this.arena.ship?.spreadLeft ?? 0;
    if (spreadLeft > 0) {
      r.imageAt(PICKUP_IMAGES.spread, 11, 50);
      r.rect(34, 58, Math.ceil((44 * spreadLeft) / SPREAD_SECONDS), 3, GOLD);
    }
    if (this.boss === null) return;
    SKIN.panel.draw(r, MIDDLE - BOSS_BAR / 2 - 4, 12, BOSS_BAR + 8, 14);
    r.rect(MIDDLE - BOSS_BAR / 2, 16, Math.ceil(BOSS_BAR * this.boss.health), 6, EMBER);
  }
}
