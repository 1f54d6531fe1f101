import { registers } from '../../../console/spec/math/exact-arithmetic.ts';
import { sinCosInPlace } from '../../../console/spec/math/trigonometry.ts';
import { checkKeys } from '../../util/options.ts';
import type { Actions } from '../input/actions.ts';
import type { ActionName } from '../input/input-map.ts';
import { Component } from '../scene/component.ts';
import { Velocity } from './velocity.ts';

export interface ThrustOptions {
  /** Radians a second. */
  readonly turnSpeed?: number;
  /** Pixels a second, each second. */
  readonly acceleration?: number;
  readonly maxSpeed?: number;
  /** The share of its speed that it loses each second, roughly. */
  readonly drag?: number;
  /** The axis that turns it; `move_x` when left out. */
  readonly turn?: ActionName;
  /** The action that pushes it; when left out, up on `move_y`. */
  readonly thrust?: ActionName;
}

/** Flies its node like a rocket, whose nose is along its x axis. The node needs a Velocity. */
export class ThrustController extends Component {
  turnSpeed: number;
  acceleration: number;
  maxSpeed: number;
  drag: number;
  /** How hard it is being pushed in this tick, from 0 to 1. */
  throttle = 0;
  private steering = 0;
  private velocity: Velocity | null = null;

  constructor(private readonly options: ThrustOptions = {}) {
    super();
    checkKeys('ThrustController', options, ['turnSpeed', 'acceleration', 'maxSpeed', 'drag', 'turn', 'thrust']);
    this.turnSpeed = options.turnSpeed ?? 4;
    this.acceleration = options.acceleration ?? 240;
    this.maxSpeed = options.maxSpeed ?? 300;
    this.drag = options.drag ?? 0;
  }

  override onAttach(): void {
    this.velocity = this.node.requireComponent(Velocity);
  }

  override onControl(actions: Actions): void {
    const { turn = 'move_x', thrust } = this.options;
    this.steering = actions.axis(turn);
    this.throttle = Math.max(0, thrust === undefined ? -actions.axis('move_y') : actions.axis(thrust));
  }

  override onUpdate(dt: number): void {
    const { transform, velocity } = this;
    if (velocity === null) return;
    transform.angle += this.steering * this.turnSpeed * dt;
    if (this.throttle > 0) {
      registers[0] = transform.angle;
      sinCosInPlace();
      velocity.x += registers[1] * this.acceleration * this.throttle * dt;
      velocity.y += registers[0] * this.acceleration * this.throttle * dt;
    }
    const kept = Math.min(1 / (1 + this.drag * dt), this.maxSpeed / velocity.speed || 0);
    velocity.x *= kept;
    velocity.y *= kept;
  }
}
