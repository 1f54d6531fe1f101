import { type Node2D, Velocity } from 'rgame-console/sdk';
import type { TestGame } from 'rgame-console/testing';
import { Arena } from '../src/arena.ts';
import { Pickup } from '../src/pickup.ts';
import type { Ship } from '../src/ship.ts';

const SHOT_SPEED = 380;

/** A player who sees only what is on the screen: leads each shot, sidesteps bolts and fetches pickups. */
export class Pilot {
  readonly arena: Arena;

  constructor(private readonly game: TestGame) {
    game.press('ui_confirm');
    this.arena = game.until(() => game.findAll(Arena)[0]);
  }

  flyUntil(isDone: () => unknown): void {
    this.game.hold('fire');
    this.game.until(() => {
      if (this.arena.ship) this.steer(this.arena.ship);
      return isDone();
    }, 30_000);
    for (const action of ['fire', 'thrust', 'move_x'] as const) this.game.release(action);
  }

  private steer(ship: Ship): void {
    const { rocks, foes, bolts, children } = this.arena;
    const distance = ({ x, y }: Node2D): number => Math.hypot(x - ship.x, y - ship.y);
    const urgency = (node: Node2D): number => distance(node) * (node.parent === foes ? 0.4 : 1);
    const [target] = [...rocks.children, ...foes.children].sort((a, b) => urgency(a) - urgency(b));
    const pickup = children.find((child) => child instanceof Pickup);
    const bolt = bolts.node.children.find((each) => this.willHit(each, ship));
    if (bolt) {
      const { x, y } = bolt.requireComponent(Velocity);
      const course = Math.atan2(y, x);
      const side = Math.sign(Math.sin(ship.angle - course)) || 1;
      this.head(ship, course + (side * Math.PI) / 2, 1.1);
    } else if (pickup && (!target || distance(target) > 110)) {
      const { x, y } = ship.velocity;
      this.head(ship, Math.atan2(pickup.y - ship.y - y, pickup.x - ship.x - x), ship.velocity.speed < 70 ? 0.3 : 0);
    } else if (target) {
      const { x, y } = target.getComponent(Velocity) ?? { x: 0, y: 0 };
      const lead = distance(target) / SHOT_SPEED;
      const angle = Math.atan2(
        target.y + (y - ship.velocity.y / 2) * lead - ship.y,
        target.x + (x - ship.velocity.x / 2) * lead - ship.x,
      );
      this.head(ship, angle, distance(target) > 270 && ship.velocity.speed < 40 ? 0.3 : 0);
    } else {
      this.head(ship, ship.angle, 0);
    }
  }

  private willHit(bolt: Node2D, ship: Ship): boolean {
    const velocity = bolt.requireComponent(Velocity);
    const [x, y] = [bolt.x - ship.x, bolt.y - ship.y];
    const [speedX, speedY] = [velocity.x - ship.velocity.x, velocity.y - ship.velocity.y];
    const seconds = -(x * speedX + y * speedY) / (speedX ** 2 + speedY ** 2);
    return seconds > 0 && seconds < 1 && Math.hypot(x + speedX * seconds, y + speedY * seconds) < 14;
  }

  /** Turns toward an angle, with thrust once it is nearer to it than `thrustWithin`. */
  private head(ship: Ship, angle: number, thrustWithin: number): void {
    const turn = Math.atan2(Math.sin(angle - ship.angle), Math.cos(angle - ship.angle));
    if (Math.abs(turn) > 0.04) this.game.hold('move_x', Math.sign(turn));
    else this.game.release('move_x');
    if (Math.abs(turn) < thrustWithin) this.game.hold('thrust');
    else this.game.release('thrust');
  }
}
