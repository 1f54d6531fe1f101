import { Node2D } from 'rgame-console/sdk';
import { RESALE, type TowerName, TOWERS } from '../rules/towers.ts';
import { Effects } from './effects.ts';
import { Stores } from './stores.ts';
import { TOWER_CLASSES } from './tower-kinds.ts';
import type { Tower } from './tower.ts';

/** A place for one tower. Building and upgrading answer whether they could be done. */
export class Plot extends Node2D {
  tower: Tower | null = null;
  private invested = 0;

  /** Until the battle begins, a change of mind is free. */
  refund(hasBegun: boolean): number {
    return Math.round(this.invested * (hasBegun ? RESALE : 1));
  }

  build(name: TowerName): boolean {
    if (this.tower || !this.pay(TOWERS[name][0].cost)) return false;
    this.tower = this.addChild(new TOWER_CLASSES[name]());
    return true;
  }

  upgrade(): boolean {
    const next = this.tower?.nextLevel;
    if (!next || !this.pay(next.cost)) return false;
    this.tower?.upgrade();
    this.system(Effects).sparks.burstAt(this.x, this.y - 20, 24);
    return true;
  }

  sell(hasBegun: boolean): void {
    const refund = this.refund(hasBegun);
    this.system(Stores).gold += refund;
    this.system(Effects).showGold(this.x, this.y - 24, refund);
    this.system(Effects).dust.burstAt(this.x, this.y - 8, 20);
    this.tower?.queueFree();
    this.tower = null;
    this.invested = 0;
  }

  private pay(cost: number): boolean {
    if (!this.system(Stores).spend(cost)) return false;
    this.invested += cost;
    this.system(Effects).dust.burstAt(this.x, this.y, 16);
    return true;
  }
}
