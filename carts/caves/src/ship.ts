import { type Actions, AudioBus, type Point, type Renderer } from 'rgame-console/sdk';
import { type Build, Craft, UP } from './craft.ts';
import { SEAT_COLORS, STEEL } from './style.ts';
import { turnBetween } from './wrap.ts';

export const FULL_HULL = 100;
export const LOW_HULL = 40;

const BUILD = { radius: 7, hull: FULL_HULL, reload: 0.18, barrels: 1, shotSpeed: 300, shotDamage: 10 };
const REPAIR_RATE = 24;
/** Work stops for this long after a hit, so that a pad is no place to sit out a fight. */
const REPAIR_DELAY = 2.5;
const SHIELD_SECONDS = 3;
const PAD_REACH = 30;
/** From the deck up to a standing ship's middle. */
const LEG_HEIGHT = 10;
const LANDING_SPEED = 85;
const LANDING_TILT = 0.75;
const RAM_DAMAGE = 8;

export function shipBuild(seat: number): Build {
  return { ...BUILD, spriteRow: seat };
}

/** A player's craft. It alone can land, and a pad repairs it. */
export class Ship extends Craft {
  isLanded = false;
  /** Seconds for which nothing can harm it. */
  shield = 0;
  private isPresent = true;
  private sinceShot = REPAIR_DELAY;
  private engineTicks = 0;

  constructor(seat: number) {
    super(shipBuild(seat), false, SEAT_COLORS[seat]);
    this.inputOwner = seat;
  }

  get isAlive(): boolean {
    return this.isPresent && this.hull > 0;
  }

  get isRepairing(): boolean {
    return this.isAlive && this.isLanded && this.hull < FULL_HULL && this.sinceShot >= REPAIR_DELAY;
  }

  /** Stands it on a pad as new. Each seat has its own place there. */
  standOn(pad: Point): void {
    this.x += this.cave.gapX(this, pad) + (this.seat % 2 ? 1 : -1) * (this.seat < 2 ? 9 : 26);
    this.y += this.cave.gapY(this, pad) - LEG_HEIGHT;
    this.hull = FULL_HULL;
    this.shield = SHIELD_SECONDS;
    this.settle();
    this.setPresent(this.isPresent);
  }

  /** A ship whose seat is empty waits, unseen and unharmed, for somebody to take it. */
  setPresent(isPresent: boolean): void {
    this.isPresent = isPresent;
    this.setListed(this.isAlive);
  }

  override hurt(damage: number, by: Craft | null): void {
    if (this.shield > 0) return;
    if (by) this.sinceShot = 0;
    super.hurt(damage, by);
  }

  override onControl(actions: Actions): void {
    this.helm.turn = actions.axis('move_x');
    this.helm.thrust = actions.held('thrust');
    this.helm.fire = actions.held('fire');
  }

  override onUpdate(dt: number): void {
    if (!this.isAlive) return;
    this.shield -= dt;
    this.sinceShot += dt;
    if (this.helm.thrust) this.isLanded = false;
    if (this.isLanded) {
      // Shots push a ship, but not off its legs.
      this.settle();
      this.repair(dt);
    } else {
      this.fly(dt);
      this.tryToLand();
      this.bounceOffRock();
      this.bounceOffRaiders();
    }
    this.runSystems(dt);
    // Short overlapping puffs, and not a loop, so that nothing has to be stopped at a pause or a wreck.
    this.engineTicks = this.helm.thrust ? this.engineTicks + 1 : 0;
    if (this.engineTicks % 6 === 1) AudioBus.playSound('sounds/thrust.mml');
  }

  override onDraw(r: Renderer): void {
    if (!this.isAlive) return;
    if (this.isLanded) {
      r.rect(-7, 6, 1, 4, STEEL);
      r.rect(6, 6, 1, 4, STEEL);
    }
    this.drawHull(r);
    if (this.shield <= 0) return;
    for (let i = 0; i < 10; i++) {
      const angle = (i * Math.PI) / 5 + this.ticks / 14;
      r.rect(Math.cos(angle) * 15 - 1, Math.sin(angle) * 15 - 1, 2, 2, this.color);
    }
  }

  private settle(): void {
    this.isLanded = true;
    this.heading = UP;
    this.velocity.x = this.velocity.y = 0;
  }

  // hot-path
  private repair(dt: number): void {
    if (!this.isRepairing) return;
    this.hull = Math.min(FULL_HULL, this.hull + REPAIR_RATE * dt);
    if (this.ticks % 3 === 0) this.effects.burst(this.effects.mending, this, 1);
    if (this.hull === FULL_HULL) this.effects.sound('sounds/ready.mml', this);
    else if (this.ticks % 10 === 0) this.effects.sound('sounds/tick.mml', this, 0.6 + this.hull / FULL_HULL);
  }

  // hot-path
  private tryToLand(): void {
    const { cave, velocity } = this;
    if (this.helm.thrust || velocity.y <= 0 || velocity.y > LANDING_SPEED || Math.abs(velocity.x) > LANDING_SPEED)
      return;
    const pad = cave.nearest(this, cave.pads);
    if (!pad || Math.abs(turnBetween(this.heading, UP)) > LANDING_TILT) return;
    const height = cave.gapY(this, pad);
    if (Math.abs(cave.gapX(this, pad)) > PAD_REACH || height > LEG_HEIGHT || height < 0) return;
    this.y += height - LEG_HEIGHT;
    this.settle();
    this.effects.burst(this.effects.smoke, this, 6);
    this.effects.sound('sounds/land.mml', this);
  }

  // hot-path
  private bounceOffRaiders(): void {
    const { cave, velocity } = this;
    const raider = this.foeAt(this, this.build.radius);
    if (!raider) return;
    const distance = Math.max(1, cave.distance(raider, this));
    const x = cave.gapX(raider, this) / distance;
    const y = cave.gapY(raider, this) / distance;
    const impact = (raider.velocity.x - velocity.x) * x + (raider.velocity.y - velocity.y) * y;
    if (impact <= 0) return;
    const push = Math.max(40, impact);
    velocity.x += x * push;
    velocity.y += y * push;
    raider.velocity.x -= x * push;
    raider.velocity.y -= y * push;
    this.effects.burst(this.effects.sparks, this, 10);
    raider.hurt(RAM_DAMAGE, this);
    this.hurt(RAM_DAMAGE, raider);
  }
}
