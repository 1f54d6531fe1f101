import type { Players } from 'rgame-console/sdk';

export const SEATS: readonly number[] = [0, 1, 2, 3];

/** Whether a seat has a part of the screen. Seat 0 has it all while nobody is seated. */
// hot-path
export function isOnScreen(players: Players, seat: number): boolean {
  return players.seats[seat].isSeated || seat === players.leadSeat;
}
