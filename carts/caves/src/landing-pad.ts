import { assets, type Renderer } from 'rgame-console/sdk';
import { CaveNode } from './cave-node.ts';
import { DEPTH, GLOW, MINT } from './style.ts';

const FRAMES = assets.image('pad.png').tiles(72, 24);
const LIGHT = MINT.withAlpha(60);

export class LandingPad extends CaveNode {
  private ticks = 0;

  override onUpdate(): void {
    this.ticks++;
  }

  override onDraw(r: Renderer): void {
    r.imageAt(FRAMES[(this.ticks >> 5) & 1], -36, -10, 1, 1, undefined, DEPTH.pad);
    r.blend('add');
    r.imageAt(GLOW, -64, -36, 2, 1, LIGHT, DEPTH.glow);
  }
}
