export interface Wave {
  readonly rocks: number;
  /** Times the rocks' own speed. */
  readonly pace: number;
  /** They come one at a time, for as long as there are rocks. */
  readonly saucers: readonly ('saucer' | 'scout')[];
  /** How well they shoot, from 0 for wildly to 1 for at where the ship is going to be. */
  readonly aim: number;
}

export const WAVES: readonly Wave[] = [
  { rocks: 3, pace: 1, saucers: [], aim: 0 },
  { rocks: 4, pace: 1.05, saucers: ['saucer'], aim: 0 },
  { rocks: 4, pace: 1.15, saucers: ['saucer', 'saucer'], aim: 0.3 },
  { rocks: 5, pace: 1.2, saucers: ['saucer', 'scout'], aim: 0.5 },
  { rocks: 5, pace: 1.3, saucers: ['scout', 'saucer', 'scout'], aim: 0.7 },
  { rocks: 6, pace: 1.35, saucers: ['scout', 'saucer', 'scout'], aim: 0.85 },
  { rocks: 7, pace: 1.45, saucers: ['scout', 'scout', 'scout'], aim: 1 },
];

/** The mothership's. */
export const LAST_WAVE = WAVES.length + 1;
