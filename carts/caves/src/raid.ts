import { Component, Signal } from 'rgame-console/sdk';
import type { Breed } from './breeds.ts';
import type { CaveScene } from './cave-scene.ts';
import type { Craft } from './craft.ts';
import { Raider } from './raider.ts';

const FIRST_WAIT = 3;
const WAIT = 3.5;
/** Raiders come in beyond the edge of any screen, and not so far off that the cave feels empty. */
const NEAREST = 420;
const FURTHEST = 750;

/** Sends a round's raiders in, a few at a time. */
export class Raid extends Component {
  readonly onArrival = new Signal<[breed: Breed]>();
  readonly onKill = new Signal<[breed: Breed, by: Craft | null]>();
  private waiting = FIRST_WAIT;

  constructor(
    private readonly arena: CaveScene,
    private readonly queue: Breed[],
    private readonly atOnce: number,
  ) {
    super();
  }

  get remaining(): number {
    return this.queue.length + this.arena.fleet.raiders.length;
  }

  override onUpdate(dt: number): void {
    if (this.queue.length === 0 || this.arena.fleet.raiders.length >= this.atOnce) return;
    this.waiting -= dt;
    if (this.waiting <= 0) this.sendNext();
  }

  private sendNext(): void {
    const { cave, fleet, view } = this.arena;
    const fitting = cave.spots.filter((spot) => {
      const ship = cave.nearest(spot, fleet.crew);
      return ship !== null && cave.distance(spot, ship) > NEAREST && cave.distance(spot, ship) < FURTHEST;
    });
    this.waiting = WAIT / this.atOnce;
    const breed = fitting.length > 0 && this.queue.shift();
    if (!breed) return;
    const raider = view.addChild(new Raider(breed, fitting[Math.floor(Math.random() * fitting.length)]));
    raider.onWreck.connect((by) => this.onKill.emit(breed, by));
    this.onArrival.emit(breed);
  }
}
