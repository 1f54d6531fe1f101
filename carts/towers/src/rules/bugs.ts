export const BUG_NAMES = ['ant', 'spider', 'mite', 'beetle', 'wasp', 'snail', 'king'] as const;
export type BugName = (typeof BUG_NAMES)[number];

export interface BugKind {
  /** In the first wave; later ones are tougher. */
  readonly health: number;
  readonly speed: number;
  readonly bounty: number;
  /** The lives that it takes on reaching the jar. */
  readonly appetite: number;
  /** From its feet to its health bar. */
  readonly height: number;
  /** The share of each blow that its shell stops. */
  readonly armour?: number;
  /** The share of its health that grows back each second. */
  readonly healing?: number;
  readonly flies?: boolean;
}

export const BUGS: Readonly<Record<BugName, BugKind>> = {
  ant: { health: 34, speed: 40, bounty: 5, appetite: 1, height: 15 },
  spider: { health: 26, speed: 76, bounty: 5, appetite: 1, height: 17 },
  mite: { health: 13, speed: 52, bounty: 2, appetite: 1, height: 11 },
  beetle: { health: 62, speed: 31, bounty: 11, appetite: 1, height: 16, armour: 0.55 },
  wasp: { health: 30, speed: 42, bounty: 7, appetite: 1, height: 23, flies: true },
  snail: { health: 190, speed: 24, bounty: 20, appetite: 2, height: 21, healing: 0.025 },
  king: { health: 780, speed: 19, bounty: 200, appetite: 20, height: 33, armour: 0.3 },
};
