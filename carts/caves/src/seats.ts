import type { Players } from 'rgame-console/sdk';

export const SEATS: readonly number[] = [0, 1, 2, 3];

/** The seat that works the menus: the first one taken, so that the others can go on when a pad is unplugged. */
// hot-path
export function leadSeat(players: Players): number {
  for (let seat = 0; seat < players.seats.length; seat++) if (players.seats[seat].isSeated) return seat;
  return 0;
}

/** Whether a seat has a part of the screen. Seat 0 has it all while nobody is seated. */
// hot-path
export function isOnScreen(players: Players, seat: number): boolean {
  return players.seats[seat].isSeated || seat === leadSeat(players);
}
