import {
  type Camera,
  Color,
  Component,
  type Node2D,
  ParticleEmitter,
  type ParticleOptions,
  Z,
} from 'rgame-console/sdk';
import { CREAM, GOLD, ICE } from './style.ts';
import { addEmitter } from './weather.ts';

const UPWARD = [-2.8, -0.35] as const;

/** The particles and the camera that everything in a stage shares. */
export class Effects extends Component {
  readonly dust: ParticleEmitter;
  readonly sparkles: ParticleEmitter;
  readonly shards: ParticleEmitter;

  constructor(
    world: Node2D,
    readonly camera: Camera,
  ) {
    super();
    const add = (options: Partial<ParticleOptions>): ParticleEmitter =>
      addEmitter(world, { z: Z.OVERLAY + 1, ...options });
    this.dust = add({ life: [0.25, 0.45], speed: [15, 55], angle: UPWARD, size: [5, 1], colors: [CREAM], drag: 3 });
    this.sparkles = add({
      life: [0.3, 0.7],
      speed: [40, 130],
      size: [4, 1],
      colors: [Color.WHITE, GOLD, GOLD],
      drag: 4,
      fade: false,
    });
    this.shards = add({
      life: [0.4, 0.7],
      speed: [70, 190],
      angle: UPWARD,
      gravity: 600,
      size: [4, 2],
      colors: [Color.WHITE, ICE],
    });
  }
}
