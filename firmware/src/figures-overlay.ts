import { I18n, Node2D, type Renderer } from 'rgame-console/sdk';
import type { Figures } from './channel.ts';
import { CORAL, LAYER, MINT, PANEL, SLATE, SNOW } from './style.ts';

const WIDTH = 190;
const LINE = 13;

/** What F1 shows. */
export class FiguresOverlay extends Node2D {
  private lines: readonly string[] = [];
  private budgetUsed = 0;

  constructor() {
    super({ x: 6, y: 6, z: LAYER.NOTICE, visible: false });
  }

  refresh(figures: Figures | null): void {
    this.visible = figures !== null;
    if (figures === null) return;
    const { framesASecond, tickMs, drawMs, primitives, maxPrimitives, memoryMib, growthMib } = figures;
    this.budgetUsed = primitives / maxPrimitives;
    this.lines = [
      I18n.t('figures.rate', { rate: Math.round(framesASecond) }),
      I18n.t('figures.times', { tick: tickMs.toFixed(2), draw: drawMs.toFixed(2) }),
      I18n.t('figures.memory', {
        memory: memoryMib.toFixed(1),
        growth: `${growthMib < 0 ? '' : '+'}${growthMib.toFixed(2)}`,
      }),
      I18n.t('figures.primitives', { count: primitives, most: maxPrimitives }),
    ];
  }

  override onDraw(r: Renderer): void {
    const { lines, budgetUsed } = this;
    const bar = lines.length * LINE + 7;
    PANEL.draw(r, 0, 0, WIDTH, bar + 9);
    for (let i = 0; i < lines.length; i++) r.text(lines[i], 6, 3 + i * LINE, SNOW);
    r.rect(6, bar, WIDTH - 12, 3, SLATE);
    r.rect(6, bar, Math.ceil(Math.min(1, budgetUsed) * (WIDTH - 12)), 3, budgetUsed > 1 ? CORAL : MINT);
  }
}
