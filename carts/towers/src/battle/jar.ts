import { assets, Node2D, type Renderer, Tweens } from 'rgame-console/sdk';
import { LIVES } from '../rules/gardens.ts';
import { Effects } from './effects.ts';
import { Stores } from './stores.ts';

const FILLINGS = assets.image('jar.png').tiles(56, 64);

/** What the bugs are after. It empties as lives are lost. */
export class Jar extends Node2D {
  private readonly tweens = this.addComponent(new Tweens());
  private filling = FILLINGS.length - 1;

  override onAdd(): void {
    const stores = this.system(Stores);
    stores.onLivesLost.connect(() => {
      this.filling = Math.ceil((stores.lives / LIVES) * (FILLINGS.length - 1));
      this.system(Effects).jam.burstAt(this.x, this.y - 26, 18);
      this.scaleY = 0.8;
      this.tweens.to(this, { scaleY: 1 }, 0.5, { ease: 'outElastic' });
    });
  }

  override onDraw(r: Renderer): void {
    r.imageAt(FILLINGS[this.filling], -26, -46);
  }
}
