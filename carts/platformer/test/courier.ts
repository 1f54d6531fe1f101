import { Controls, type Node2D } from 'rgame-console/sdk';
import type { TestGame } from 'rgame-console/testing';
import { Snowball } from '../src/foes/snowball.ts';
import { Walker } from '../src/foes/walkers.ts';
import { Hero } from '../src/hero/hero.ts';
import { Gust } from '../src/things/gust.ts';
import { Lift } from '../src/things/lift.ts';

const TILE = 24;

const middleOf = (column: number): number => (column + 0.5) * TILE;

/** A player with a pad, who reads the game and changes nothing in it. Places are the maps' columns. */
export class Courier {
  readonly hero: Hero;

  constructor(private readonly game: TestGame) {
    this.hero = game.find(Hero);
  }

  /** Runs there, hopping over whatever walks or rolls in the way. */
  run(column: number): this {
    const { hero, game } = this;
    const goal = middleOf(column);
    const direction = Math.sign(goal - hero.x);
    const foes = [...game.findAll(Walker), ...game.findAll(Snowball)];
    const isInTheWay = (foe: Walker | Snowball): boolean => {
      const ahead = (foe.x - hero.x) * direction;
      return !foe.isBeaten && ahead > 0 && ahead < 58 && Math.abs(foe.y - hero.y) < 30;
    };
    this.until(() => {
      this.steer(goal);
      if (hero.body.isOnFloor && foes.some(isInTheWay)) this.leap(() => goal);
      return hero.body.isOnFloor && (goal - hero.x) * direction < 5;
    });
    return this;
  }

  /** Runs to the first column, and jumps to each of the others in turn. */
  jump(from: number, ...landings: number[]): this {
    this.run(from);
    for (const column of landings) this.leap(() => middleOf(column));
    return this;
  }

  /** Jumps for a mushroom or an updraft, lets it lift the hero above a row, and goes on to the next column. */
  soar(...legs: [column: number, row: number][]): this {
    this.game.pad(0).hold('jump');
    for (const [column, row] of legs) {
      this.until(() => {
        this.steer(middleOf(column));
        return Math.abs(this.hero.x - middleOf(column)) < 20 && this.hero.y < row * TILE;
      });
    }
    this.game.pad(0).release('jump');
    return this;
  }

  dropThrough(): this {
    const pad = this.game.pad(0);
    pad.tilt(Controls.AXIS_LEFT_X, 0);
    pad.tilt(Controls.AXIS_LEFT_Y, 1);
    pad.press('jump');
    pad.tilt(Controls.AXIS_LEFT_Y, 0);
    this.until(() => this.hero.body.isOnFloor);
    return this;
  }

  /** Waits at a column for the next lift, and rides it so far along its track. */
  ride(from: number, progress: number = 0.97): this {
    this.run(from);
    const [lift] = this.game.findAll(Lift).filter(({ x }) => x > this.hero.x);
    this.stay(from, () => lift.shuttle.progress < 0.1 && lift.shuttle.movedX - lift.shuttle.movedY < 0);
    this.leap(() => lift.x);
    return this.rideOn(progress);
  }

  rideOn(progress: number = 0.97): this {
    const lift = this.hero.body.platform?.node;
    if (!(lift instanceof Lift)) throw new Error(`missed the lift at column ${this.hero.x / TILE}`);
    this.until(() => {
      this.steer(lift.x);
      return lift.shuttle.progress > progress;
    });
    return this;
  }

  /** Jumps from where the hero stands. */
  hop(...landings: (number | Node2D)[]): this {
    for (const landing of landings) this.leap(() => (typeof landing === 'number' ? middleOf(landing) : landing.x));
    return this;
  }

  awaitCalm(column: number): this {
    const gust = this.game.find(Gust);
    this.stay(column, () => gust.strength === 1);
    this.stay(column, () => gust.strength === 0);
    return this;
  }

  private stay(column: number, isDone: () => boolean): void {
    this.until(() => {
      this.steer(middleOf(column));
      return isDone();
    });
  }

  private leap(target: () => number): void {
    const pad = this.game.pad(0);
    this.steer(target());
    pad.hold('jump');
    this.game.step(2);
    this.until(() => {
      this.steer(target());
      return this.hero.body.isOnFloor;
    });
    pad.release('jump');
    this.game.step(1);
  }

  /** Aims at where the hero would come to rest, which on ice is a long way on. */
  private steer(x: number): void {
    const { velocityX, tuning } = this.hero.body;
    const gap = x - this.hero.x - (velocityX * Math.abs(velocityX)) / (2 * tuning.acceleration);
    this.game.pad(0).tilt(Controls.AXIS_LEFT_X, Math.abs(gap) < 2 ? 0 : Math.sign(gap));
  }

  private until(isDone: () => boolean): void {
    const { hero } = this;
    for (let ticks = 0; hero.state !== 'arrived' && !isDone(); ticks++) {
      if (hero.state === 'lost' || ticks > 900) {
        throw new Error(`${hero.state === 'lost' ? 'lost' : 'stuck'} at column ${hero.x / TILE}, row ${hero.y / TILE}`);
      }
      this.game.step(1);
    }
  }
}
