import { type Collider, CollisionWorld } from 'rgame-console/sdk';
import type { TowerName } from '../rules/towers.ts';
import { FROST } from '../style.ts';
import { Ammunition } from './ammunition.ts';
import type { Bug } from './bug.ts';
import { Effects } from './effects.ts';
import { Tower } from './tower.ts';

/** How far the lamp's spark can leap from one bug to the next. */
const LEAP = 46;
const nearby: Collider[] = [];

class AcornBow extends Tower {
  /** In sixteenths of a turn. */
  private heading = 6;

  constructor() {
    super('acorn');
  }

  override onUpdate(dt: number): void {
    const { angle } = this.targeting;
    if (angle !== null) this.heading = Math.round((angle * 8) / Math.PI) & 15;
    super.onUpdate(dt);
  }

  protected override column(): number {
    return this.heading;
  }

  protected fire(target: Bug): void {
    this.system(Ammunition)
      .acorns.spawn(this.worldX, this.worldY - 20 - 3 * this.level)
      .launch(target, this.stats.damage);
    this.system(Effects).play('sounds/acorn.mml', this.worldX);
  }
}

class Puffball extends Tower {
  constructor() {
    super('puff', 'ground');
  }

  protected fire(target: Bug): void {
    const muzzleY = this.worldY - 26 - 3 * this.level;
    this.system(Ammunition).spores.spawn(this.worldX, muzzleY).launch(target, this.stats);
    this.system(Effects).dust.burstAt(this.worldX, muzzleY, 4);
    this.system(Effects).play('sounds/puff.mml', this.worldX);
  }
}

class FrostBell extends Tower {
  constructor() {
    super('frost');
  }

  protected fire(): void {
    const { worldX, worldY, stats } = this;
    const effects = this.system(Effects);
    this.system(CollisionWorld).queryCircle(worldX, worldY, stats.range, null, nearby);
    for (let i = 0; i < nearby.length; i++) {
      const bug = nearby[i].node as Bug;
      bug.slow(stats.special / 100);
      bug.hurt(stats.damage);
      effects.snow.burstAt(bug.x, bug.bodyY, 3);
    }
    effects.ripple(worldX, worldY, stats.range, FROST);
    effects.play('sounds/frost.mml', worldX);
  }
}

class FireflyLamp extends Tower {
  private readonly struck: Bug[] = [];

  constructor() {
    super('lamp');
  }

  protected fire(target: Bug): void {
    const { struck, stats } = this;
    const effects = this.system(Effects);
    let x = this.worldX;
    let y = this.worldY - 17 - 3 * this.level;
    struck.length = 0;
    for (let bug: Bug | null = target; bug && struck.length < stats.special; bug = this.nextAfter(bug)) {
      effects.bolt(x, y, bug.x, bug.bodyY);
      x = bug.x;
      y = bug.bodyY;
      struck.push(bug);
      bug.hurt(stats.damage, true);
    }
    effects.play('sounds/lamp.mml', this.worldX);
  }

  private nextAfter(last: Bug): Bug | null {
    this.system(CollisionWorld).queryCircle(last.x, last.y, LEAP, null, nearby);
    for (let i = 0; i < nearby.length; i++) {
      const bug = nearby[i].node as Bug;
      if (!this.struck.includes(bug)) return bug;
    }
    return null;
  }
}

export const TOWER_CLASSES: Readonly<Record<TowerName, new () => Tower>> = {
  acorn: AcornBow,
  puff: Puffball,
  frost: FrostBell,
  lamp: FireflyLamp,
};
