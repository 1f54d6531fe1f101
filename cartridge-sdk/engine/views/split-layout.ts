import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../console/spec/index.ts';
import type { Players } from '../input/players.ts';

export interface Region {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const HALF_WIDTH = SCREEN_WIDTH / 2;
const HALF_HEIGHT = SCREEN_HEIGHT / 2;
const region = (x: number, y: number, width: number, height: number): Region => ({ x, y, width, height });
const quarter = (i: number): Region => region((i & 1) * HALF_WIDTH, (i >> 1) * HALF_HEIGHT, HALF_WIDTH, HALF_HEIGHT);

export const WHOLE_SCREEN: Region = region(0, 0, SCREEN_WIDTH, SCREEN_HEIGHT);

/** By the number of seated players, less one. */
const LAYOUTS: readonly (readonly Region[])[] = [
  [WHOLE_SCREEN],
  [region(0, 0, HALF_WIDTH, SCREEN_HEIGHT), region(HALF_WIDTH, 0, HALF_WIDTH, SCREEN_HEIGHT)],
  [quarter(0), quarter(1), region(0, HALF_HEIGHT, SCREEN_WIDTH, HALF_HEIGHT)],
  [quarter(0), quarter(1), quarter(2), quarter(3)],
];

/** A seat's part of the screen, or null for an empty seat. While nobody is seated, seat 0 has all of it. */
export function regionOf(players: Players | null, seat: number): Region | null {
  const count = players?.seatedCount ?? 0;
  if (players === null || count === 0) return seat === 0 ? WHOLE_SCREEN : null;
  if (seat >= players.seats.length || !players.seats[seat].isSeated) return null;
  let place = 0;
  for (let earlier = 0; earlier < seat; earlier++) if (players.seats[earlier].isSeated) place++;
  return LAYOUTS[count - 1][place];
}
