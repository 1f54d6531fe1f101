import { Controls } from 'rgame-console/sdk';
import type { TestGame } from 'rgame-console/testing';
import type { Field } from '../src/battle/field.ts';
import type { Plot } from '../src/battle/plot.ts';
import { Builder } from '../src/ui/builder.ts';
import { WHEEL_LIFT, WHEEL_RADIUS } from '../src/ui/offer-wheel.ts';
import { SIDE_XS, SIDE_YS } from '../src/ui/offers.ts';
import { plotToward } from '../src/ui/plot-search.ts';

/** One way of working the game, through one device alone. */
export interface Hands {
  /** Presses the first item of a menu that is drawn at x, y. */
  confirm(x: number, y: number): void;
  /** Opens a plot's wheel, and takes the offer on one side. */
  take(field: Field, plot: Plot, side: number): void;
  callWave(): void;
  fastForward(): void;
}

/** The shortest run of directions from one plot to another, or null. */
export function directions(plots: readonly Plot[], from: Plot, to: Plot): number[] | null {
  const routes = new Map([[from, [] as number[]]]);
  for (const [plot, route] of routes) {
    for (let side = 0; side < 4; side++) {
      const next = plotToward(plots, plot, SIDE_XS[side], SIDE_YS[side]);
      if (next && !routes.has(next)) routes.set(next, [...route, side]);
    }
  }
  return routes.get(to) ?? null;
}

function buttons(
  game: TestGame,
  press: (button: number) => void,
  sides: number[],
  [confirm, call, fast]: number[],
): Hands {
  return {
    confirm: () => press(confirm),
    take(field, plot, side): void {
      for (const step of directions(field.plots, game.find(Builder).plot, plot) ?? []) press(sides[step]);
      for (const button of [confirm, sides[side], confirm]) press(button);
    },
    callWave: () => press(call),
    fastForward: () => press(fast),
  };
}

export function keyboard(game: TestGame): Hands {
  const arrows = [Controls.KEY_UP, Controls.KEY_RIGHT, Controls.KEY_DOWN, Controls.KEY_LEFT];
  return buttons(game, (key) => game.press(key), arrows, [Controls.KEY_RETURN, Controls.KEY_N, Controls.KEY_F]);
}

export function pad(game: TestGame): Hands {
  const cross = [Controls.PAD_DPAD_UP, Controls.PAD_DPAD_RIGHT, Controls.PAD_DPAD_DOWN, Controls.PAD_DPAD_LEFT];
  return buttons(game, (button) => game.pad(0).press(button), cross, [Controls.PAD_A, Controls.PAD_Y, Controls.PAD_X]);
}

export function pointer(game: TestGame): Hands {
  return {
    confirm: (x, y) => game.click(x, y),
    take(_field, { x, y }, side): void {
      game.click(x, y);
      game.click(x + SIDE_XS[side] * WHEEL_RADIUS, y - WHEEL_LIFT + SIDE_YS[side] * WHEEL_RADIUS);
    },
    callWave: () => game.click(440, 14),
    fastForward: () => game.click(540, 14),
  };
}
