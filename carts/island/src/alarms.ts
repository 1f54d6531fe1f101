import { Node2D, type Renderer } from 'rgame-console/sdk';
import { Crab } from './crab.ts';
import { ABOVE_TREES, GOLD, INK } from './style.ts';

/** The marks over crabs that are about to charge. They are outside the land, so that the night does not dim them. */
export class Alarms extends Node2D {
  constructor(private readonly land: Node2D) {
    super({ z: ABOVE_TREES });
  }

  override onDraw(r: Renderer): void {
    const { children } = this.land;
    for (let i = 0; i < children.length; i++) {
      const crab = children[i];
      if (!(crab instanceof Crab) || crab.mood !== 'threatening') continue;
      const x = Math.round(crab.x);
      const y = Math.round(crab.y);
      r.rect(x - 2, y - 30, 4, 11, INK);
      r.rect(x - 1, y - 29, 2, 6, GOLD);
      r.rect(x - 1, y - 22, 2, 2, GOLD);
    }
  }
}
