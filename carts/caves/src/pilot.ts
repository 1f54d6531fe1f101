import { type Point, TICK_SECONDS } from 'rgame-console/sdk';
import { Course } from './course.ts';
import { type Craft, DRAG, GRAVITY, type Helm, THRUST, TURN_SPEED } from './craft.ts';
import { clamp, turnBetween } from './wrap.ts';

const TICKS_A_PLOT = 10;
/** How hard a wrong velocity is corrected, a second. */
const EAGERNESS = 2.6;
/** The braking that a pilot counts on. It is far below the engine's, since turning round takes time. */
const BRAKING = 55;
const ELBOW_ROOM = 18;
const PERSONAL_SPACE = 34;

/** Flies a craft with nothing but the helm that a player has. */
export class Pilot {
  private readonly course = new Course();
  private readonly wish = { x: 0, y: 0 };
  private readonly ahead = { x: 0, y: 0 };
  private ticksToPlot = 0;
  /** The engine is on or off, so part thrust is saved up here and spent in pulses. */
  private owedThrust = 0;

  constructor(
    private readonly craft: Craft,
    private readonly helm: Helm,
    private readonly cruiseSpeed: number,
  ) {}

  /** One tick of flying to a goal anywhere in the cave. */
  // hot-path
  flyTo(goal: Point): void {
    const { craft, wish } = this;
    const { cave } = craft;
    const { waypoint } = this.course;
    if (--this.ticksToPlot <= 0) {
      this.ticksToPlot = TICKS_A_PLOT;
      this.course.plot(cave, craft, goal, craft.build.radius + 5);
    }
    const distance = Math.max(1, cave.distance(craft, waypoint));
    const speed = Math.min(this.cruiseSpeed, Math.sqrt(2 * BRAKING * distance), 2 * cave.distance(craft, goal));
    wish.x = (cave.gapX(craft, waypoint) / distance) * speed;
    wish.y = (cave.gapY(craft, waypoint) / distance) * speed;
    this.keepClear();
    this.matchWish();
  }

  /** One tick of coasting with the nose on a target. Answers whether a shot would go near it. */
  // hot-path
  aimAt(target: Craft): boolean {
    const { craft } = this;
    const { cave } = craft;
    const lead = (0.7 * cave.distance(craft, target)) / craft.build.shotSpeed;
    const x = cave.gapX(craft, target) + target.velocity.x * lead;
    const y = cave.gapY(craft, target) + target.velocity.y * lead;
    this.helm.thrust = false;
    this.ticksToPlot = 0;
    return Math.abs(this.turnTo(Math.atan2(y, x))) < 0.12;
  }

  /** Whether the craft can go without its engine for this long and meet no rock. */
  // hot-path
  canCoast(seconds: number): boolean {
    const { craft, ahead } = this;
    ahead.x = craft.x + craft.velocity.x * seconds;
    ahead.y = craft.y + (craft.velocity.y + (GRAVITY * seconds) / 2) * seconds;
    const room = craft.build.radius + 2;
    return craft.cave.clearance(ahead, room) >= room && craft.cave.canSee(craft, ahead);
  }

  /** Bends the wished velocity away from rock and from the craft's own side. */
  // hot-path
  private keepClear(): void {
    const { craft, wish, ahead } = this;
    const { cave } = craft;
    const reach = craft.build.radius + ELBOW_ROOM;
    ahead.x = craft.x + craft.velocity.x * 0.3;
    ahead.y = craft.y + craft.velocity.y * 0.3;
    const crowding = reach - cave.clearance(cave.isRock(ahead.x, ahead.y) ? craft : ahead, reach);
    wish.x += cave.away.x * crowding * 2;
    wish.y += cave.away.y * crowding * 2;
    const friends = craft.fleet.sideOf(craft);
    for (let i = 0; i < friends.length; i++) {
      const distance = cave.distance(friends[i], craft);
      if (distance === 0 || distance > PERSONAL_SPACE) continue;
      wish.x += (cave.gapX(friends[i], craft) / distance) * (PERSONAL_SPACE - distance) * 1.5;
      wish.y += (cave.gapY(friends[i], craft) / distance) * (PERSONAL_SPACE - distance) * 1.5;
    }
  }

  // hot-path
  private matchWish(): void {
    const { velocity } = this.craft;
    const x = (this.wish.x - velocity.x) * EAGERNESS + velocity.x * DRAG;
    const y = (this.wish.y - velocity.y) * EAGERNESS + velocity.y * DRAG - GRAVITY;
    const error = this.turnTo(Math.atan2(y, x));
    if (Math.abs(error) < 0.8) this.owedThrust += Math.min(1, (Math.sqrt(x * x + y * y) * Math.cos(error)) / THRUST);
    // Pulses of several ticks look like a hand on a button; single ones would flicker.
    this.helm.thrust = Math.abs(error) < 0.8 && this.owedThrust >= (this.helm.thrust ? 0 : 2);
    if (this.helm.thrust) this.owedThrust--;
  }

  /** Answers how far there still is to turn. */
  private turnTo(heading: number): number {
    const error = turnBetween(this.craft.heading, heading);
    this.helm.turn = clamp(error / (TURN_SPEED * TICK_SECONDS), -1, 1);
    return error;
  }
}
