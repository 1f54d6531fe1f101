export const TOWER_NAMES = ['acorn', 'puff', 'frost', 'lamp'] as const;
export type TowerName = (typeof TOWER_NAMES)[number];

export interface TowerLevel {
  /** To build it, or to reach it from the level below. */
  readonly cost: number;
  readonly damage: number;
  readonly reload: number;
  readonly range: number;
  /** The puffball's blast radius, the percentage that frost slows by, or how many bugs the lamp strikes. */
  readonly special: number;
}

export const TOWERS: Readonly<Record<TowerName, readonly TowerLevel[]>> = {
  acorn: [
    { cost: 50, damage: 9, reload: 0.6, range: 80, special: 0 },
    { cost: 65, damage: 15, reload: 0.5, range: 88, special: 0 },
    { cost: 120, damage: 24, reload: 0.4, range: 98, special: 0 },
  ],
  puff: [
    { cost: 80, damage: 22, reload: 1.9, range: 88, special: 28 },
    { cost: 90, damage: 44, reload: 1.8, range: 96, special: 32 },
    { cost: 150, damage: 78, reload: 1.7, range: 106, special: 38 },
  ],
  frost: [
    { cost: 60, damage: 3, reload: 1, range: 66, special: 35 },
    { cost: 60, damage: 7, reload: 1, range: 74, special: 45 },
    { cost: 100, damage: 13, reload: 1, range: 82, special: 55 },
  ],
  lamp: [
    { cost: 100, damage: 17, reload: 1.2, range: 72, special: 2 },
    { cost: 110, damage: 26, reload: 1.2, range: 78, special: 3 },
    { cost: 170, damage: 39, reload: 1.2, range: 86, special: 4 },
  ],
};

/** The share of its cost that selling a tower brings back, once the first wave has set out. */
export const RESALE = 0.7;
