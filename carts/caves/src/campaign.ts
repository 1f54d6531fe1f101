/** What the crew carries from round to round. */
export class Campaign {
  score = 0;
  /** Shared by all. */
  spareShips: number;
  /** By seat. */
  readonly kills = [0, 0, 0, 0];
  readonly crystals = [0, 0, 0, 0];

  constructor(
    /** Counted from 0. */
    public round: number,
    playerCount: number,
    /** The record as it stood at the start. */
    readonly scoreToBeat: number,
  ) {
    this.spareShips = 2 + playerCount;
  }
}
