import {
  assets,
  CircleCollider,
  CollisionWorld,
  type Color,
  type Point,
  type Renderer,
  Signal,
} from 'rgame-console/sdk';
import { CaveNode } from './cave-node.ts';
import { Effects } from './effects.ts';
import { Fleet } from './fleet.ts';
import { DEPTH, GLOW, GOLD } from './style.ts';
import { modulo } from './wrap.ts';

export interface Build {
  readonly spriteRow: number;
  readonly radius: number;
  readonly hull: number;
  readonly reload: number;
  readonly barrels: number;
  readonly shotSpeed: number;
  readonly shotDamage: number;
}

/** What a player or a pilot asks of a craft. */
export class Helm {
  /** From -1 to 1, clockwise. */
  turn = 0;
  thrust = false;
  fire = false;
}

export const UP = -Math.PI / 2;
export const GRAVITY = 55;
export const THRUST = 230;
export const DRAG = 0.7;
export const TURN_SPEED = 4.4;
const TOP_SPEED = 200;
const BOUNCE = 0.35;
/** Hitting rock any slower than this does no harm. */
const SAFE_SPEED = 55;
const BARREL_SPREAD = 0.2;

const HEADINGS = 32;
const FLAME_ROW = 8;
const SPRITES = assets.image('craft.png').tiles(36, 36);
const FLAME_LIGHT = GOLD.withAlpha(70);

/** Anything that flies. Players and raiders obey the same physics, and differ in who holds the helm. */
export abstract class Craft extends CaveNode {
  readonly helm = new Helm();
  readonly velocity = { x: 0, y: 0 };
  readonly onHurt = new Signal();
  /** With whoever did it, or null for the rock. */
  readonly onWreck = new Signal<[by: Craft | null]>();
  /** Apart from the node's angle, since each heading has a picture of its own. */
  heading = UP;
  hull: number;
  isTouchingRock = false;
  effects!: Effects;
  fleet!: Fleet;
  protected ticks = 0;
  private readonly collider: CircleCollider;
  private collisions!: CollisionWorld;
  private reloading = 0;
  private flashTicks = 0;
  private readonly nozzle = { x: 0, y: 0 };

  constructor(
    readonly build: Build,
    readonly isRaider: boolean,
    readonly color: Color,
  ) {
    super();
    this.hull = build.hull;
    this.collider = this.addComponent(new CircleCollider(build.radius, { layer: isRaider ? 'raider' : 'crew' }));
    this.collider.enabled = false;
  }

  override onAdd(): void {
    this.effects = this.system(Effects);
    this.fleet = this.system(Fleet);
    this.collisions = this.system(CollisionWorld);
  }

  /** A foe whose hull comes within `margin` of a point. */
  foeAt({ x, y }: Point, margin: number): Craft | null {
    const foe = this.collisions.nearest(x, y, margin, this.isRaider ? 'crew' : 'raider')?.node;
    return foe instanceof Craft ? foe : null;
  }

  hurt(damage: number, by: Craft | null): void {
    if (this.hull <= 0) return;
    this.hull = Math.max(0, this.hull - damage);
    this.flashTicks = 5;
    this.onHurt.emit();
    if (this.hull > 0) return this.effects.sound(this.isRaider ? 'sounds/hit.mml' : 'sounds/hurt.mml', this);
    this.setListed(false);
    this.effects.explode(this, this.build.hull > 100);
    this.onWreck.emit(by);
  }

  protected setListed(isListed: boolean): void {
    this.collider.enabled = isListed;
    const side = this.fleet.sideOf(this);
    const index = side.indexOf(this);
    if (isListed && index < 0) side.push(this);
    if (!isListed && index >= 0) side.splice(index, 1);
  }

  // hot-path
  protected fly(dt: number): void {
    const { helm, velocity } = this;
    this.heading += helm.turn * TURN_SPEED * dt;
    const push = helm.thrust ? THRUST : 0;
    velocity.x += (Math.cos(this.heading) * push - velocity.x * DRAG) * dt;
    velocity.y += (Math.sin(this.heading) * push - velocity.y * DRAG + GRAVITY) * dt;
    const excess = Math.max(1, Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y) / TOP_SPEED);
    velocity.x /= excess;
    velocity.y /= excess;
    this.x += velocity.x * dt;
    this.y += velocity.y * dt;
    if (!helm.thrust || this.ticks % 2) return;
    this.nozzle.x = this.x - Math.cos(this.heading) * (this.build.radius + 7);
    this.nozzle.y = this.y - Math.sin(this.heading) * (this.build.radius + 7);
    this.effects.burst(this.effects.exhaust, this.nozzle, 1);
  }

  // hot-path
  protected bounceOffRock(): void {
    const { cave, velocity } = this;
    const depth = this.build.radius - cave.clearance(this, this.build.radius);
    this.isTouchingRock = depth > 0;
    if (!this.isTouchingRock) return;
    const { x, y } = cave.away;
    this.x += x * depth;
    this.y += y * depth;
    const impact = -(velocity.x * x + velocity.y * y);
    if (impact <= 0) return;
    velocity.x += x * impact * (1 + BOUNCE);
    velocity.y += y * impact * (1 + BOUNCE);
    if (impact > 20) this.effects.sound('sounds/bump.mml', this);
    if (impact <= SAFE_SPEED) return;
    this.effects.burst(this.effects.sparks, this, 10);
    this.hurt(2 + (impact - SAFE_SPEED) / 6, null);
  }

  /** The gun and the timers, which run on a pad as they do in the air. */
  // hot-path
  protected runSystems(dt: number): void {
    const { barrels, reload, hull } = this.build;
    this.ticks++;
    if (this.flashTicks > 0) this.flashTicks--;
    if (this.hull < hull * 0.35 && this.ticks % 6 === 0) this.effects.burst(this.effects.smoke, this, 1);
    this.reloading -= dt;
    if (!this.helm.fire || this.reloading > 0) return;
    this.reloading = reload;
    for (let i = 0; i < barrels; i++) {
      this.fleet.shots.spawn(this.x, this.y).launch(this, this.heading + (i - (barrels - 1) / 2) * BARREL_SPREAD);
    }
    this.effects.sound(this.isRaider ? 'sounds/raider-shot.mml' : 'sounds/shot.mml', this);
  }

  protected drawHull(r: Renderer): void {
    const frame = modulo(Math.round((this.heading * HEADINGS) / (2 * Math.PI)), HEADINGS);
    const picture = SPRITES[this.build.spriteRow * HEADINGS + frame];
    if (this.helm.thrust) {
      const back = this.build.radius - (this.ticks & 2);
      const x = -Math.round(Math.cos(this.heading) * back);
      const y = -Math.round(Math.sin(this.heading) * back);
      r.imageAt(SPRITES[FLAME_ROW * HEADINGS + frame], x - 18, y - 18);
    }
    r.imageAt(picture, -18, -18);
    r.push();
    r.blend('add');
    for (let i = 0; i < (this.flashTicks > 0 ? 3 : 0); i++) r.imageAt(picture, -18, -18);
    if (this.helm.thrust) r.imageAt(GLOW, -32, -32, 1, 1, FLAME_LIGHT, DEPTH.glow);
    r.fade(0.22);
    r.imageAt(GLOW, -32, -32, 1, 1, this.color, DEPTH.glow);
    r.pop();
  }
}
