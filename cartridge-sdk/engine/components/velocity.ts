import { Component } from '../scene/component.ts';

export interface VelocityOptions {
  readonly spin?: number;
}

/** Moves and turns its node, in pixels and radians a second. */
export class Velocity extends Component {
  spin: number;

  constructor(
    public x: number = 0,
    public y: number = 0,
    { spin = 0 }: VelocityOptions = {},
  ) {
    super();
    this.spin = spin;
  }

  get speed(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  set(x: number, y: number): void {
    this.x = x;
    this.y = y;
  }

  /** Angle 0 is to the right. */
  setPolar(angle: number, speed: number): void {
    this.set(Math.cos(angle) * speed, Math.sin(angle) * speed);
  }

  override onUpdate(dt: number): void {
    const { transform } = this;
    transform.x += this.x * dt;
    transform.y += this.y * dt;
    if (this.spin !== 0) transform.angle += this.spin * dt;
  }
}
