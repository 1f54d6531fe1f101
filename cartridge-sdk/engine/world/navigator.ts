import { Signal } from '../../util/signal.ts';
import { withRoom } from '../../util/with-room.ts';
import type { Waitable } from '../animation/script.ts';
import { Component } from '../scene/component.ts';
import { Vector } from '../scene/transform.ts';
import { CharacterBody } from './character-body.ts';

/** The most cells that one straight stretch passes over, which bounds the work of finding it. */
const LOOK_AHEAD = 48;
/** After this long with no headway it gives up. Routes are found cell by cell, and a wide body may not fit one. */
const STUCK_SECONDS = 0.5;
const NEAR = 1e-6;

/** Walks its node's CharacterBody to a place by the shortest route, pulled straight wherever the body's box fits. */
export class Navigator extends Component implements Waitable {
  readonly onArrived: Signal = new Signal();
  /** When the way has closed, or the body has stuck. */
  readonly onLost: Signal = new Signal();
  /** True whenever it is not on its way, so a Script can yield it. */
  isFinished = true;
  private body: CharacterBody | null = null;
  /** Column and row of each cell. */
  private route: Int32Array = new Int32Array(128);
  private cellCount = 0;
  /** The cell that it is making for; one past the last for the goal itself. */
  private next = 0;
  private revision = 0;
  private stuckFor = 0;
  /** For the box's top-left corner, in pixels from the map's. */
  private readonly goal = new Vector();
  private readonly target = new Vector();

  /** Sets off for a point in the world. Answers false, and stops, when there is no way. */
  goTo(x: number, y: number): boolean {
    const { box, world } = this.requireBody();
    this.goal.x = x + box.offsetX - world.map.left;
    this.goal.y = y + box.offsetY - world.map.top;
    this.stuckFor = 0;
    return this.plan();
  }

  stop(): void {
    this.isFinished = true;
    this.body?.steer(0, 0);
  }

  override onAttach(): void {
    this.requireBody();
  }

  override onDetach(): void {
    this.stop();
  }

  override onUpdate(dt: number): void {
    const { body, target } = this;
    if (this.isFinished || body === null) return;
    if (this.revision !== body.world.grid.revision && !this.plan()) return this.onLost.emit();
    const here = body.locate();
    while (Math.abs(target.x - here.x) + Math.abs(target.y - here.y) < NEAR) {
      if (this.next === this.cellCount) return this.end(this.onArrived);
      this.pullStraight(this.next + 1);
    }
    const isBlocked = body.isBlockedX || body.isBlockedY;
    this.stuckFor = isBlocked && !body.isMoving ? this.stuckFor + dt : 0;
    if (this.stuckFor > STUCK_SECONDS) return this.end(this.onLost);
    // A box that is flush against a wall short of its cell's middle is as near as it will get.
    if (this.stuckFor > 0 && this.isOverTarget()) {
      if (this.next >= this.cellCount - 1) return this.end(this.onArrived);
      this.pullStraight(this.next + 1);
    }
    // The last step of a stretch is shortened, so that it ends on the point.
    const step = Math.max(body.speed * dt, NEAR);
    body.directionX = (target.x - here.x) / step;
    body.directionY = (target.y - here.y) / step;
  }

  private requireBody(): CharacterBody {
    return (this.body ??= this.node.requireComponent(CharacterBody));
  }

  private end(signal: Signal): void {
    this.stop();
    signal.emit();
  }

  private plan(): boolean {
    const body = this.requireBody();
    const { routes, grid, map } = body.world;
    const { x, y, width, height } = body.locate();
    const fromCol = map.columnAt(x + width / 2);
    const fromRow = map.rowAt(y + height / 2);
    const toCol = map.columnAt(this.goal.x + width / 2);
    const toRow = map.rowAt(this.goal.y + height / 2);
    this.cellCount = routes.findInto(fromCol, fromRow, toCol, toRow, this.route);
    if (this.cellCount * 2 > this.route.length) {
      this.route = withRoom(this.route, this.cellCount * 2);
      return this.plan();
    }
    this.revision = grid.revision;
    this.isFinished = false;
    if (this.cellCount === 0) this.stop();
    else this.pullStraight(0);
    return !this.isFinished;
  }

  /** Aims at `first`, or at the furthest point after it that the box can reach in a line. */
  private pullStraight(first: number): void {
    const body = this.requireBody();
    const { x, y, width, height } = body.locate();
    const { target } = this;
    const last = Math.min(this.cellCount, first + LOOK_AHEAD);
    let index = first;
    for (; index < last; index++) {
      this.aimAt(index + 1);
      if (!body.world.sweep.canTravel(x, y, width, height, target.x - x, target.y - y, true)) break;
    }
    this.aimAt((this.next = index));
  }

  private aimAt(index: number): void {
    const { box, world } = this.requireBody();
    const isGoal = index === this.cellCount;
    this.target.x = isGoal ? this.goal.x : (this.route[index * 2] + 0.5) * world.map.tileWidth - box.width / 2;
    this.target.y = isGoal ? this.goal.y : (this.route[index * 2 + 1] + 0.5) * world.map.tileHeight - box.height / 2;
  }

  /** Whether the box covers the point that its middle is making for. */
  private isOverTarget(): boolean {
    const { x, y, width, height } = this.requireBody().locate();
    return Math.abs(this.target.x - x) <= width / 2 && Math.abs(this.target.y - y) <= height / 2;
  }
}
