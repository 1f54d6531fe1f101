import { assets, type Image, Node2D, type Renderer, Targeting, TimerComponent } from 'rgame-console/sdk';
import { type TowerLevel, type TowerName, TOWERS } from '../rules/towers.ts';
import type { Bug } from './bug.ts';

const IDLE_FPS = 7;
/** The share of a squash that is left after each step. */
const SPRING = 0.82;

function isAhead(a: Bug, b: Bug): boolean {
  return a.wayLeft < b.wayLeft;
}

/** Fires at the foremost bug in range whenever it has reloaded. Its sheet has a row for each level. */
export abstract class Tower extends Node2D {
  /** From 0. */
  level = 0;
  protected readonly targeting: Targeting;
  private readonly reload = this.addComponent(new TimerComponent(0.3, { repeat: false }));
  private readonly frames: readonly Image[];
  private readonly columns: number;
  private age = 0;
  /** Pixels by which it is drawn shorter and wider. */
  private squash = 24;

  constructor(
    readonly name: TowerName,
    layer?: 'ground',
  ) {
    super();
    this.targeting = this.addComponent(new Targeting(this.stats.range, { layer, prefer: isAhead }));
    this.frames = assets.image(`towers/${name}.png`).tiles(48, 64);
    this.columns = this.frames.length / TOWERS[name].length;
  }

  get stats(): TowerLevel {
    return TOWERS[this.name][this.level];
  }

  get nextLevel(): TowerLevel | null {
    return TOWERS[this.name].at(this.level + 1) ?? null;
  }

  upgrade(): void {
    this.level++;
    this.targeting.range = this.stats.range;
    this.squash = 20;
  }

  override onUpdate(dt: number): void {
    this.age += dt;
    this.squash *= SPRING;
    const { target } = this.targeting;
    if (target === null || this.reload.isRunning) return;
    this.reload.start(this.stats.reload);
    this.squash = 6 * this.stats.reload;
    // Only bugs have colliders.
    this.fire(target as Bug);
  }

  override onDraw(r: Renderer): void {
    const squash = Math.round(this.squash / 2);
    const frame = this.frames[this.level * this.columns + (this.column() % this.columns)];
    r.imageAt(frame, -24 - squash, -50 + squash * 1.5, 1 + squash / 24, 1 - squash / 32);
  }

  protected column(): number {
    return Math.floor(this.age * IDLE_FPS);
  }

  protected abstract fire(target: Bug): void;
}
