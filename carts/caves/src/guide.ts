import { type Color, Node2D, type Point, type Renderer } from 'rgame-console/sdk';
import { Course } from './course.ts';
import type { PlayScene } from './play-scene.ts';
import { LOW_HULL, type Ship } from './ship.ts';
import { DEPTH, EMBER, GOLD, INK, MINT } from './style.ts';
import { turnBetween } from './wrap.ts';

const ORBIT = 30;

/** An arrow round a ship that points along the way: to a pad when it is damaged, else to a crystal, else to a raider. */
export class Guide extends Node2D {
  goal: Point | null = null;
  private readonly course = new Course();
  private color: Color = GOLD;
  private bearing = 0;
  private ticks = 0;

  constructor(
    private readonly play: PlayScene,
    private readonly ship: Ship,
  ) {
    super({ z: DEPTH.marker });
  }

  override onUpdate(dt: number): void {
    const { ship, course } = this;
    const { cave } = this.play;
    if (!ship.isAlive) return;
    if (this.ticks++ % 12 === 0) {
      this.chooseGoal();
      if (this.goal) course.plot(cave, ship, this.goal, 4);
    }
    const wanted = Math.atan2(cave.gapY(ship, course.waypoint), cave.gapX(ship, course.waypoint));
    this.bearing += turnBetween(this.bearing, wanted) * 8 * dt;
  }

  override onDraw(r: Renderer): void {
    const { ship, goal } = this;
    if (!goal || !ship.isAlive || ship.isRepairing || this.play.view.drawingSeat !== ship.seat) return;
    r.rotate(this.bearing);
    r.triangle(ORBIT - 1, -6, ORBIT + 9, 0, ORBIT - 1, 6, INK);
    r.triangle(ORBIT, -4, ORBIT + 7, 0, ORBIT, 4, this.color);
  }

  // hot-path
  private chooseGoal(): void {
    const { cave, crystals, fleet } = this.play;
    const needsRepair = this.ship.hull < LOW_HULL;
    const places: readonly Point[] = needsRepair ? cave.pads : crystals.length > 0 ? crystals : fleet.raiders;
    this.color = needsRepair ? MINT : crystals.length > 0 ? GOLD : EMBER;
    // It keeps its goal, since the way to the nearest one can lead nearer to another, and the way to that one back.
    if (!this.goal || !places.includes(this.goal)) this.goal = cave.nearest(this.ship, places);
  }
}
