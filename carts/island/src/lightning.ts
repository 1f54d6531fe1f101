import {
  assets,
  AudioBus,
  Color,
  Node2D,
  ParticleEmitter,
  Random,
  type Renderer,
  Script,
  Signal,
  type Steps,
  wait,
} from 'rgame-console/sdk';
import type { Hero } from './hero.ts';
import { ABOVE_TREES, CREAM, GLASS, GOLD } from './style.ts';

export const WARNING_SECONDS = 1.1;
const MARK = assets.image('mark.png');
const FLASH_SECONDS = 0.3;
const GLOW = GLASS.withAlpha(60);
const JOINTS = 14;
const JOINT_HEIGHT = 26;

const random = new Random();

/** One strike: a ring on the ground, and then the bolt. */
export class Lightning extends Node2D {
  readonly onStrike = new Signal();
  private readonly zigzag = Array.from({ length: JOINTS + 1 }, (_, i) => (i === 0 ? 0 : random.int(-14, 14)));
  private readonly sparks = this.addComponent(
    new ParticleEmitter({ capacity: 32, life: [0.2, 0.6], speed: [40, 120], drag: 3, colors: [CREAM, GOLD] }),
  );
  private age = 0;

  constructor(x: number, y: number, heroes: readonly Hero[]) {
    super({ x, y, z: ABOVE_TREES });
    this.addComponent(new Script(() => this.strike(heroes)));
  }

  override onUpdate(dt: number): void {
    this.age += dt;
  }

  override onDraw(r: Renderer): void {
    const charge = this.age / WARNING_SECONDS;
    if (charge < 1) {
      r.image(MARK, 0, 0);
      r.image(MARK, 0, 0, 0, charge, charge);
      return;
    }
    r.fade(Math.max(0, 1 - (this.age - WARNING_SECONDS) / FLASH_SECONDS));
    r.blend('add');
    r.circle(0, 0, 44, GLOW);
    r.circle(0, 0, 22, GLOW);
    for (let i = 0; i < JOINTS; i++) {
      const bottom = -i * JOINT_HEIGHT;
      r.line(this.zigzag[i], bottom, this.zigzag[i + 1], bottom - JOINT_HEIGHT, GLOW, 9);
      r.line(this.zigzag[i], bottom, this.zigzag[i + 1], bottom - JOINT_HEIGHT, Color.WHITE, 3);
    }
  }

  private *strike(heroes: readonly Hero[]): Steps {
    AudioBus.playSound('sounds/crackle.mml');
    yield wait(WARNING_SECONDS);
    AudioBus.playSound('sounds/thunder.mml', 0.65, random.float(0.85, 1.15));
    this.sparks.burst(30);
    for (const hero of heroes)
      if (Math.hypot((hero.x - this.x) / MARK.width, (hero.y - this.y) / MARK.height) < 0.5) hero.hurt(this);
    this.onStrike.emit();
    yield wait(2 * FLASH_SECONDS);
    this.queueFree();
  }
}
