import { Node2D, ParticleEmitter, type ParticleOptions, SCREEN_HEIGHT, SCREEN_WIDTH } from 'rgame-console/sdk';
import type { Garden } from '../rules/gardens.ts';
import { CREAM, GOLD, JAM, LEAF } from '../style.ts';

const SPECKS: Partial<ParticleOptions> = { area: [SCREEN_WIDTH, SCREEN_HEIGHT], rate: 5, life: [3, 5], capacity: 32 };
const DRIFT: Readonly<Record<Garden['name'], Partial<ParticleOptions>>> = {
  meadow: { speed: [8, 20], angle: [-0.5, 0.2], colors: [CREAM] },
  pond: { speed: [14, 30], angle: [0.6, 1.3], size: [3, 2], colors: [GOLD, JAM] },
  moonlit: { speed: [3, 10], colors: [LEAF, GOLD, LEAF, GOLD], blend: 'add' },
};

/** Pollen, leaves or fireflies. */
export function weatherIn(garden: Garden): Node2D {
  const node = new Node2D({ x: SCREEN_WIDTH / 2, y: SCREEN_HEIGHT / 2 });
  node.addComponent(new ParticleEmitter({ ...SPECKS, ...DRIFT[garden.name] }));
  return node;
}
