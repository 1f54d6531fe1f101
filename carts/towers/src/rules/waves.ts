import type { BugName } from './bugs.ts';

/** A file of bugs of one kind, `gap` seconds apart. */
export type Group = readonly [bug: BugName, count: number, gap: number];

/** Its groups set out one after another. */
export type Wave = readonly Group[];

// prettier-ignore
export const MEADOW_WAVES: readonly Wave[] = [
  [['ant', 8, 1.5]],
  [['ant', 8, 1], ['spider', 5, 1]],
  [['ant', 6, 0.9], ['mite', 16, 0.3]],
  [['beetle', 5, 2], ['ant', 8, 0.7]],
  [['wasp', 8, 1.3], ['spider', 8, 0.7]],
  [['snail', 3, 3], ['ant', 12, 0.6]],
  [['beetle', 8, 1.2], ['mite', 24, 0.22]],
  [['wasp', 12, 0.9], ['spider', 14, 0.45]],
  [['snail', 4, 2], ['beetle', 8, 1], ['ant', 16, 0.4]],
  [['beetle', 6, 1], ['king', 1, 3], ['wasp', 8, 1], ['spider', 12, 0.6]],
];

// prettier-ignore
export const POND_WAVES: readonly Wave[] = [
  [['ant', 10, 1.2]],
  [['spider', 8, 0.9], ['mite', 14, 0.35]],
  [['wasp', 6, 1.6], ['ant', 9, 0.7]],
  [['snail', 3, 3], ['spider', 8, 0.7]],
  [['beetle', 8, 1.3], ['mite', 18, 0.25]],
  [['wasp', 14, 0.9], ['ant', 10, 0.5]],
  [['snail', 6, 1.8], ['spider', 12, 0.45]],
  [['beetle', 10, 0.9], ['wasp', 10, 0.8], ['mite', 24, 0.2]],
  [['ant', 20, 0.35], ['snail', 5, 1.5], ['spider', 16, 0.35]],
  [['snail', 4, 1.5], ['king', 1, 3], ['beetle', 8, 1], ['wasp', 14, 0.8]],
];

// prettier-ignore
export const MOONLIT_WAVES: readonly Wave[] = [
  [['ant', 12, 1.1]],
  [['ant', 8, 0.8], ['spider', 8, 0.8]],
  [['beetle', 5, 1.8], ['mite', 18, 0.28]],
  [['wasp', 10, 1.1], ['ant', 10, 0.6]],
  [['snail', 4, 2], ['spider', 12, 0.5]],
  [['beetle', 10, 1], ['mite', 28, 0.18]],
  [['wasp', 16, 0.7], ['spider', 14, 0.4]],
  [['snail', 6, 1.4], ['ant', 22, 0.3]],
  [['beetle', 14, 0.7], ['wasp', 12, 0.6], ['spider', 18, 0.3]],
  [['snail', 4, 1.2], ['beetle', 8, 0.8], ['king', 1, 3], ['wasp', 14, 0.8], ['spider', 18, 0.4]],
];
