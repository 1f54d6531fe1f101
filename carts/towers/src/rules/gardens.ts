import { type Layout, MEADOW, MOONLIT, POND } from './layouts.ts';
import { MEADOW_WAVES, MOONLIT_WAVES, POND_WAVES, type Wave } from './waves.ts';

export interface Garden {
  readonly name: 'meadow' | 'pond' | 'moonlit';
  readonly layout: Layout;
  readonly waves: readonly Wave[];
  readonly gold: number;
  /** The share of their first health that bugs gain with each wave. */
  readonly growth: number;
}

export const LIVES = 20;

export const GARDENS: readonly Garden[] = [
  { name: 'meadow', layout: MEADOW, waves: MEADOW_WAVES, gold: 180, growth: 0.19 },
  { name: 'pond', layout: POND, waves: POND_WAVES, gold: 200, growth: 0.32 },
  { name: 'moonlit', layout: MOONLIT, waves: MOONLIT_WAVES, gold: 240, growth: 0.24 },
];

export function starsFor(lives: number): number {
  if (lives >= 18) return 3;
  return lives >= 10 ? 2 : Math.sign(lives);
}
