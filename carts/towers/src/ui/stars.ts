import { assets, Node2D, type Renderer } from 'rgame-console/sdk';

const [UNEARNED, EARNED] = assets.image('stars.png').tiles(32, 32);

/** Three stars in a row, of which `count` are lit. */
export class Stars extends Node2D {
  count = 0;

  override onDraw(r: Renderer): void {
    for (let i = 0; i < 3; i++) r.image(i < this.count ? EARNED : UNEARNED, (i - 1) * 34, i === 1 ? -4 : 0);
  }
}
