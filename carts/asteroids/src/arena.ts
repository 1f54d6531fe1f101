import {
  AudioBus,
  CameraView,
  Node2D,
  type Point,
  PoolComponent,
  Random,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
} from 'rgame-console/sdk';
import { Bolt } from './bolt.ts';
import { Effects } from './effects.ts';
import { Pickup } from './pickup.ts';
import type { Progress } from './progress.ts';
import { LARGE_ROCK, Rock, type RockKind } from './rock.ts';
import type { Ship } from './ship.ts';
import { Shot } from './shot.ts';
import { panAt } from './style.ts';

const ROCKS_TO_A_PICKUP = 22;

/** Where the fighting happens, and what the fighters share. */
export class Arena extends CameraView {
  readonly rocks = this.addChild(new Node2D());
  readonly foes = this.addChild(new Node2D());
  readonly effects = this.addChild(new Effects());
  readonly shots = this.addChild(new Node2D()).addComponent(new PoolComponent(() => new Shot()));
  readonly bolts = this.addChild(new Node2D({ z: 3 })).addComponent(new PoolComponent(() => new Bolt()));
  readonly random = new Random();
  /** Null between a wreck and the next ship. */
  ship: Ship | null = null;
  private rocksBroken = 0;
  private pickupsDropped = 0;

  constructor(readonly progress: Progress) {
    super();
  }

  addRockAtEdge(pace: number): void {
    const outside = -LARGE_ROCK.radius;
    if (this.random.chance(0.5)) this.addRock(LARGE_ROCK, outside, this.random.float(0, SCREEN_HEIGHT), pace);
    else this.addRock(LARGE_ROCK, this.random.float(0, SCREEN_WIDTH), outside, pace);
  }

  addRock(kind: RockKind, x: number, y: number, pace: number): void {
    const rock = this.rocks.addChild(new Rock(kind, x, y, pace));
    rock.collider.onHit.connect(({ layer }) => {
      if (layer === 'shot' || layer === 'ship') this.shatter(rock, pace);
    });
  }

  /** The two kinds take turns, so that no game goes without either. */
  dropPickup({ x, y }: Point): void {
    this.addChild(new Pickup(this, this.pickupsDropped++ % 2 === 0 ? 'spread' : 'shield', x, y));
  }

  /** Turns whatever could still hurt into dust. */
  clearHazards(): void {
    for (const hazard of [...this.rocks.children, ...this.bolts.node.children]) {
      this.effects.debris.burstAt(hazard.x, hazard.y, 6);
      hazard.queueFree();
    }
  }

  private shatter(rock: Rock, pace: number): void {
    const { kind, x, y } = rock;
    rock.queueFree();
    // The smaller the rock, the higher and shorter its crack.
    AudioBus.playSound('sounds/rock.mml', 0.45, this.random.float(18, 24) / kind.radius, panAt(x));
    this.progress.award(kind.points);
    this.effects.debris.burstAt(x, y, kind.radius);
    this.camera.shake(kind.radius / 10, 0.2);
    for (let i = 0; i < 2 && kind.breaksInto; i++) this.addRock(kind.breaksInto, x, y, pace);
    if (++this.rocksBroken % ROCKS_TO_A_PICKUP === ROCKS_TO_A_PICKUP / 2) this.dropPickup(rock);
  }
}
