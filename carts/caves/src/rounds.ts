import { type Breed, GNAT, HORNET, MAULER, WARDEN } from './breeds.ts';
import { type Cavern, FURNACE, GLACIER, GROTTO } from './caverns.ts';

export interface Round {
  readonly cavern: Cavern;
  readonly crystals: number;
  /** In the order in which they come. Each further player brings two more. */
  readonly raiders: readonly Breed[];
  /** How many fly at a time, against one player. */
  readonly atOnce: number;
}

export const ROUNDS: readonly Round[] = [
  { cavern: GROTTO, crystals: 2, atOnce: 1, raiders: [GNAT, GNAT, GNAT] },
  { cavern: GROTTO, crystals: 3, atOnce: 2, raiders: [GNAT, GNAT, HORNET, GNAT, HORNET] },
  { cavern: GLACIER, crystals: 3, atOnce: 2, raiders: [HORNET, GNAT, HORNET, GNAT, HORNET, MAULER] },
  { cavern: GLACIER, crystals: 4, atOnce: 3, raiders: [HORNET, GNAT, MAULER, HORNET, GNAT, HORNET, MAULER] },
  { cavern: FURNACE, crystals: 4, atOnce: 3, raiders: [HORNET, HORNET, MAULER, GNAT, MAULER, HORNET, HORNET, MAULER] },
  {
    cavern: FURNACE,
    crystals: 5,
    atOnce: 4,
    raiders: [HORNET, MAULER, HORNET, GNAT, MAULER, HORNET, MAULER, HORNET, WARDEN],
  },
];

export function raidersFor({ raiders }: Round, playerCount: number): Breed[] {
  const extras = Array.from({ length: 2 * (playerCount - 1) }, (_, i) => raiders[i % 3]);
  return [...extras, ...raiders];
}
