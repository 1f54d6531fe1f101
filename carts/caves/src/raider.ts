import type { Point, Renderer } from 'rgame-console/sdk';
import type { Breed } from './breeds.ts';
import { Craft } from './craft.ts';
import { Pilot } from './pilot.ts';
import { DEPTH, EMBER, INK, SNOW } from './style.ts';

/** It fires from no further than a quarter of the screen shows, so that nobody is shot from out of sight. */
const RANGE_X = 150;
const RANGE_Y = 90;
const STAND_OFF = 75;
/** Its eye flares for this long before it fires. */
const WARNING = 0.35;

/** A bot. It hunts the nearest player through the cave, and roams while there is none. */
export class Raider extends Craft {
  /** Where it goes while there is nobody to hunt. It picks another place once it is there. */
  errand: Point | null = null;
  private readonly pilot: Pilot;
  private readonly perch = { x: 0, y: 0 };
  private resting = 0;
  private aiming = 0;
  private firing = 0;

  constructor(
    readonly breed: Breed,
    at: Point,
  ) {
    super(breed, true, EMBER);
    this.x = at.x;
    this.y = at.y;
    this.pilot = new Pilot(this, this.helm, breed.cruiseSpeed);
    this.onWreck.connect(() => this.queueFree());
  }

  override onAdd(): void {
    super.onAdd();
    this.setListed(true);
  }

  override onUpdate(dt: number): void {
    if (this.hull <= 0) return;
    const prey = this.cave.nearest(this, this.fleet.crew);
    this.helm.fire = false;
    this.resting -= dt;
    if (prey) this.hunt(prey, dt);
    else this.roam();
    this.fly(dt);
    this.bounceOffRock();
    this.runSystems(dt);
  }

  override onDraw(r: Renderer): void {
    this.drawHull(r);
    const { radius, hull } = this.breed;
    if (this.aiming > 0)
      r.circle(
        Math.cos(this.heading) * (radius + 3),
        Math.sin(this.heading) * (radius + 3),
        2.5,
        this.ticks & 4 ? SNOW : EMBER,
      );
    if (this.hull === hull) return;
    r.rect(-radius - 3, -radius - 11, 2 * radius + 6, 4, INK, DEPTH.marker);
    r.rect(-radius - 2, -radius - 10, Math.ceil(((2 * radius + 4) * this.hull) / hull), 2, EMBER, DEPTH.marker);
  }

  // hot-path
  private hunt(prey: Craft, dt: number): void {
    const { cave, pilot, breed } = this;
    const isInSight =
      Math.abs(cave.gapX(this, prey)) < RANGE_X && Math.abs(cave.gapY(this, prey)) < RANGE_Y && cave.canSee(this, prey);
    if (isInSight && this.resting <= 0 && pilot.canCoast(this.aiming > 0 ? 0.45 : 0.8)) {
      this.aiming += dt;
      this.helm.fire = (pilot.aimAt(prey) && this.aiming > WARNING) || this.firing > 0;
      if (this.helm.fire) this.firing += dt;
      if (this.firing < (breed.salvos - 0.5) * breed.reload) return;
    }
    if (this.firing > 0) this.resting = breed.rest;
    this.aiming = this.firing = 0;
    pilot.flyTo(isInSight ? this.perchBeside(prey) : prey);
  }

  /** A place to attack from: on the raider's own side of the prey and a little above, if that is in the open. */
  // hot-path
  private perchBeside(prey: Craft): Point {
    const { cave, perch } = this;
    const x = cave.gapX(prey, this);
    const y = cave.gapY(prey, this) - 20;
    const stretch = STAND_OFF / Math.max(1, Math.sqrt(x * x + y * y));
    perch.x = prey.x + x * stretch;
    perch.y = prey.y + y * stretch;
    return cave.clearance(perch, 14) < 14 ? prey : perch;
  }

  // hot-path
  private roam(): void {
    const { spots } = this.cave;
    this.aiming = this.firing = 0;
    if (!this.errand || this.cave.distance(this, this.errand) < 20)
      this.errand = spots[Math.floor(Math.random() * spots.length)];
    this.pilot.flyTo(this.errand);
  }
}
