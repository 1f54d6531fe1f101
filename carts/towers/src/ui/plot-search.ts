import type { Plot } from '../battle/plot.ts';

/** How much more a step off the line counts than one along it. */
const SIDEWAYS_WEIGHT = 2.2;
const POINTER_REACH = 24;

/** The plot that a press in a direction leads to, or null at the edge. */
export function plotToward(plots: readonly Plot[], from: Plot, stepX: number, stepY: number): Plot | null {
  let best = null;
  let least = Infinity;
  for (const plot of plots) {
    const along = (plot.x - from.x) * stepX + (plot.y - from.y) * stepY;
    const across = Math.abs((plot.x - from.x) * stepY + (plot.y - from.y) * stepX);
    const cost = along + SIDEWAYS_WEIGHT * across;
    if (along * 2.5 <= across || cost >= least) continue;
    least = cost;
    best = plot;
  }
  return best;
}

export function plotAt(plots: readonly Plot[], x: number, y: number): Plot | null {
  for (let i = 0; i < plots.length; i++) {
    const plot = plots[i];
    if (Math.hypot(plot.x - x, plot.y - (plot.tower ? 12 : 0) - y) < POINTER_REACH) return plot;
  }
  return null;
}
