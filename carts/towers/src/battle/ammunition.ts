import {
  assets,
  type Collider,
  CollisionWorld,
  Component,
  Node2D,
  PoolComponent,
  type Renderer,
  Sprite,
} from 'rgame-console/sdk';
import type { TowerLevel } from '../rules/towers.ts';
import type { Bug } from './bug.ts';
import { Effects } from './effects.ts';

const [ACORN, SPORE] = assets.image('shots.png').tiles(12, 12);
const ACORN_SPEED = 300;
const SPORE_SECONDS = 0.65;
const SPORE_ARC = 42;

/** Follows its bug, and flies on to where that was last seen when it has gone. */
abstract class Shot extends Node2D {
  protected goalX = 0;
  protected goalY = 0;
  private target: Bug | null = null;
  private targetSpawn = 0;

  protected aimAt(target: Bug): void {
    this.target = target;
    this.targetSpawn = target.timesSpawned;
    this.track();
  }

  /** Answers the bug while it is still about. */
  protected track(): Bug | null {
    const { target } = this;
    if (!target?.isAlive || target.timesSpawned !== this.targetSpawn) return null;
    this.goalX = target.x;
    this.goalY = target.bodyY;
    return target;
  }

  protected advance(share: number): void {
    this.x += (this.goalX - this.x) * share;
    this.y += (this.goalY - this.y) * share;
  }
}

class Acorn extends Shot {
  private damage = 0;

  constructor() {
    super();
    this.addComponent(new Sprite(ACORN));
  }

  launch(target: Bug, damage: number): void {
    this.damage = damage;
    this.aimAt(target);
  }

  override onUpdate(dt: number): void {
    const bug = this.track();
    const share = (ACORN_SPEED * dt) / Math.hypot(this.goalX - this.x, this.goalY - this.y);
    if (share < 1) return this.advance(share);
    bug?.hurt(this.damage);
    this.system(Effects).chips.burstAt(this.goalX, this.goalY, 3);
    this.queueFree();
  }
}

class Spore extends Shot {
  private damage = 0;
  private radius = 0;
  private secondsLeft = 0;
  private readonly caught: Collider[] = [];

  launch(target: Bug, stats: TowerLevel): void {
    this.damage = stats.damage;
    this.radius = stats.special;
    this.secondsLeft = SPORE_SECONDS;
    this.aimAt(target);
  }

  override onUpdate(dt: number): void {
    this.track();
    this.advance(Math.min(1, dt / this.secondsLeft));
    this.secondsLeft -= dt;
    if (this.secondsLeft > 0) return;
    const { x, y, caught } = this;
    this.system(CollisionWorld).queryCircle(x, y + 4, this.radius, 'ground', caught);
    for (let i = 0; i < caught.length; i++) (caught[i].node as Bug).hurt(this.damage);
    this.system(Effects).blast(x, y, this.radius);
    this.queueFree();
  }

  override onDraw(r: Renderer): void {
    const left = this.secondsLeft / SPORE_SECONDS;
    r.image(SPORE, 0, -Math.round(4 * SPORE_ARC * left * (1 - left)));
  }
}

/** The pools that every tower's shots come from. */
export class Ammunition extends Component {
  readonly acorns: PoolComponent<Acorn>;
  readonly spores: PoolComponent<Spore>;

  constructor(parent: Node2D) {
    super();
    this.acorns = parent.addComponent(new PoolComponent(() => new Acorn()), 'acorns');
    this.spores = parent.addComponent(new PoolComponent(() => new Spore()), 'spores');
  }
}
