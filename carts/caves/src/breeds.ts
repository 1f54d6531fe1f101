import type { Build } from './craft.ts';

export interface Breed extends Build {
  readonly cruiseSpeed: number;
  /** Seconds between attacks. */
  readonly rest: number;
  /** Salvos in an attack. */
  readonly salvos: number;
  readonly points: number;
}

const RAIDER = { radius: 7, shotSpeed: 170, shotDamage: 8, reload: 0.16, barrels: 1, salvos: 1 };

export const GNAT: Breed = { ...RAIDER, spriteRow: 4, hull: 20, cruiseSpeed: 85, rest: 1.4, points: 100 };
export const HORNET: Breed = {
  ...RAIDER,
  spriteRow: 5,
  hull: 30,
  cruiseSpeed: 120,
  rest: 1.5,
  salvos: 3,
  shotSpeed: 200,
  shotDamage: 6,
  points: 200,
};
export const MAULER: Breed = {
  ...RAIDER,
  spriteRow: 6,
  radius: 8,
  hull: 70,
  cruiseSpeed: 85,
  rest: 1.5,
  barrels: 3,
  points: 400,
};
export const WARDEN: Breed = {
  ...RAIDER,
  spriteRow: 7,
  radius: 12,
  hull: 320,
  cruiseSpeed: 95,
  rest: 1.5,
  barrels: 5,
  salvos: 2,
  reload: 0.3,
  points: 2500,
};
