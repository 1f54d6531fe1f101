import { assets, type Renderer } from 'rgame-console/sdk';
import { CaveNode } from './cave-node.ts';
import { DEPTH, GLOW, GOLD } from './style.ts';

const FRAMES = assets.image('blast.png').tiles(48, 48);
const TICKS_A_FRAME = 4;

export class Blast extends CaveNode {
  private ticks = 0;

  override onAdd(): void {
    this.ticks = 0;
  }

  override onUpdate(): void {
    if (++this.ticks === FRAMES.length * TICKS_A_FRAME - 1) this.queueFree();
  }

  override onDraw(r: Renderer): void {
    r.imageAt(FRAMES[(this.ticks / TICKS_A_FRAME) | 0], -24, -24, 1, 1, undefined, DEPTH.blast);
    r.blend('add');
    r.fade(0.8 - this.ticks / 36);
    r.imageAt(GLOW, -64, -64, 2, 2, GOLD, DEPTH.blast - 1);
  }
}
