import {
  Node2D,
  ParticleEmitter,
  type ParticleOptions,
  Random,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  TimerComponent,
} from 'rgame-console/sdk';
import type { Garden } from '../rules/gardens.ts';
import { CREAM, GOLD, JAM, LEAF } from '../style.ts';

const DRIFT: Readonly<Record<Garden['name'], Partial<ParticleOptions>>> = {
  meadow: { speed: [8, 20], angle: [-0.5, 0.2], colors: [CREAM] },
  pond: { speed: [14, 30], angle: [0.6, 1.3], size: [3, 2], colors: [GOLD, JAM] },
  moonlit: { speed: [3, 10], colors: [LEAF, GOLD, LEAF, GOLD], blend: 'add' },
};

/** Pollen, leaves or fireflies. */
export function weatherIn(garden: Garden): Node2D {
  const node = new Node2D();
  const random = new Random();
  const specks = node.addComponent(new ParticleEmitter({ life: [3, 5], capacity: 32, ...DRIFT[garden.name] }));
  node.addComponent(new TimerComponent(0.2)).onTimeout.connect(() => {
    specks.burstAt(random.int(0, SCREEN_WIDTH), random.int(0, SCREEN_HEIGHT), 1);
  });
  return node;
}
