import { Color, Node2D, type Renderer, Text, TimerComponent, Velocity } from 'rgame-console/sdk';
import { GOLD, INK, SMALL } from '../style.ts';
import { drawRing } from '../ui/ring.ts';

/** Something pooled that shows for a moment and frees itself. */
abstract class Flourish extends Node2D {
  private readonly life: TimerComponent;

  constructor(seconds: number) {
    super();
    this.life = this.addComponent(new TimerComponent(seconds, { repeat: false }));
    this.life.onTimeout.connect(() => this.queueFree());
  }

  /** From 0 to 1. */
  protected get age(): number {
    return this.life.timer.elapsed / this.life.timer.interval;
  }
}

export class Ripple extends Flourish {
  radius = 0;
  color = Color.WHITE;

  constructor() {
    super(0.4);
  }

  override onDraw(r: Renderer): void {
    const left = 1 - this.age;
    r.fade(left);
    drawRing(r, this.radius * (1 - left * left * 0.8), this.color);
  }
}

const KINKS = 4;

export class Bolt extends Flourish {
  runX = 0;
  runY = 0;

  constructor() {
    super(0.2);
  }

  override onDraw(r: Renderer): void {
    const { runX, runY, age } = this;
    const sway = (age < 0.5 ? 4 : -3) / (Math.hypot(runX, runY) || 1);
    for (let i = 1, x = 0, y = 0; i <= KINKS; i++) {
      const side = i === KINKS ? 0 : i % 2 ? sway : -sway;
      const toX = (runX * i) / KINKS - runY * side;
      const toY = (runY * i) / KINKS + runX * side;
      r.line(x, y, toX, toY, GOLD, age < 0.6 ? 3 : 1);
      r.line(x, y, toX, toY, Color.WHITE, 1, 1);
      x = toX;
      y = toY;
    }
  }
}

export class GoldGain extends Flourish {
  readonly label = new Text('hud.gain', 'gold');

  constructor() {
    super(0.8);
    this.z = 5;
    this.addComponent(new Velocity(0, -20));
  }

  override onDraw(r: Renderer): void {
    r.fade(Math.min(1, 3 - 3 * this.age));
    r.text(this.label, -6, -7, INK, 0, SMALL);
    r.text(this.label, -7, -8, GOLD, 0, SMALL);
  }
}
