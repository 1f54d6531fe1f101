import type { Renderer } from 'rgame-console/sdk';
import { CaveNode } from './cave-node.ts';
import type { Craft } from './craft.ts';
import { DEPTH, GLOW, SNOW } from './style.ts';

const LIFE = 1.15;
/** How near a shot must pass a hull. The players get the benefit of the doubt both ways. */
const CREW_MARGIN = 5;
const RAIDER_MARGIN = 1;
const KICK = 12;

export class Shot extends CaveNode {
  private owner!: Craft;
  private aimX = 0;
  private aimY = 0;
  private age = 0;

  constructor() {
    super({ z: DEPTH.shot });
  }

  launch(owner: Craft, heading: number): void {
    this.owner = owner;
    this.aimX = Math.cos(heading);
    this.aimY = Math.sin(heading);
    this.x += this.aimX * (owner.build.radius - 1);
    this.y += this.aimY * (owner.build.radius - 1);
    this.age = 0;
  }

  override onUpdate(dt: number): void {
    const { owner, cave } = this;
    this.x += this.aimX * owner.build.shotSpeed * dt;
    this.y += this.aimY * owner.build.shotSpeed * dt;
    this.age += dt;
    const foe = owner.foeAt(this, owner.isRaider ? RAIDER_MARGIN : CREW_MARGIN);
    if (foe) {
      foe.velocity.x += this.aimX * KICK;
      foe.velocity.y += this.aimY * KICK;
      foe.hurt(owner.build.shotDamage, owner);
    }
    const hasStruck = foe !== null || cave.isRock(this.x, this.y);
    if (hasStruck) owner.effects.burst(owner.effects.sparks, this, foe ? 8 : 3);
    if (hasStruck || this.age > LIFE) this.queueFree();
  }

  override onDraw(r: Renderer): void {
    const { color, isRaider } = this.owner;
    r.line(-this.aimX * 7, -this.aimY * 7, 0, 0, color, 2);
    r.circle(0, 0, isRaider ? 3 : 2, color);
    r.rect(-1, -1, 2, 2, SNOW);
    r.blend('add');
    r.fade(0.5);
    r.imageAt(GLOW, -8, -8, 0.25, 0.25, color, -1);
  }
}
