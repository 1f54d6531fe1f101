import { Node2D, type Renderer, Untinted } from 'rgame-console/sdk';
import { ABOVE_TREES, GOLD, INK } from './style.ts';

/** The mark over a crab that is about to charge. The night does not dim it. */
export class Alarm extends Node2D {
  constructor() {
    super({ z: ABOVE_TREES, visible: false });
    this.addComponent(new Untinted());
  }

  override onDraw(r: Renderer): void {
    r.rect(-2, -30, 4, 11, INK);
    r.rect(-1, -29, 2, 6, GOLD);
    r.rect(-1, -22, 2, 2, GOLD);
  }
}
