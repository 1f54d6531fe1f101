export const STARTING_LIVES = 4;
export const STAMPS_PER_LIFE = 40;

/** One stage of the trip up the mountain: all that outlasts a lost life. */
export class Round {
  letters = 0;
  seconds = 0;
  /** The id of the postbox to start from, once one has been reached. */
  checkpoint: number | null = null;
  /** The ids of the pickups that are gone. */
  readonly collected = new Set<number>();

  constructor(
    readonly stage: number,
    public lives: number = STARTING_LIVES,
    public stamps: number = 0,
  ) {}

  /** Answers whether it earned a life. */
  addStamp(): boolean {
    if (++this.stamps < STAMPS_PER_LIFE) return false;
    this.stamps = 0;
    this.lives++;
    return true;
  }

  next(): Round {
    return new Round(this.stage + 1, this.lives, this.stamps);
  }
}
