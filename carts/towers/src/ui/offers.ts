import { assets, type Image } from 'rgame-console/sdk';
import type { Plot } from '../battle/plot.ts';
import { TOWER_NAMES, type TowerLevel, type TowerName, TOWERS } from '../rules/towers.ts';

/** Up, right, down and left: the places round a plot, each with the direction that chooses it. */
export const SIDE_XS = [0, 1, 0, -1];
export const SIDE_YS = [-1, 0, 1, 0];

const ICONS = assets.image('choices.png').tiles(26, 26);

/** Something that can be done with a plot. */
export interface Offer {
  readonly side: number;
  readonly deed: 'build' | 'upgrade' | 'sell';
  readonly icon: Image;
  readonly tower: TowerName;
  readonly level: number;
  readonly stats: TowerLevel;
  /** What it costs, or what selling brings. */
  readonly gold: number;
}

export function offersFor(plot: Plot, hasBegun: boolean): Offer[] {
  if (plot.tower === null) {
    return TOWER_NAMES.map((tower, side) => {
      const [stats] = TOWERS[tower];
      return { side, deed: 'build', icon: ICONS[side], tower, level: 0, stats, gold: stats.cost };
    });
  }
  const { name: tower, level, stats, nextLevel } = plot.tower;
  const sell: Offer = { side: 2, deed: 'sell', icon: ICONS[5], tower, level, stats, gold: plot.refund(hasBegun) };
  if (nextLevel === null) return [sell];
  return [
    { side: 0, deed: 'upgrade', icon: ICONS[4], tower, level: level + 1, stats: nextLevel, gold: nextLevel.cost },
    sell,
  ];
}
