import type { Renderer } from '../drawing/renderer.ts';
import type { Actions } from '../input/actions.ts';

export const enum Phase {
  Control = 1,
  Update = 2,
  Draw = 4,
  /** A node that overrides `drawChildren`. */
  DrawChildren = 8,
  AnyDraw = Draw | DrawChildren,
}

/** The three phases of a tick, as nodes and components take part in them. Override the ones that you need. */
export class Hooks {
  /** Reads input. `actions` are those of the node's player. */
  onControl(_actions: Actions): void {}

  /** Moves the game on by `dt` seconds. */
  onUpdate(_dt: number): void {}

  /** Draws in the node's local space, and changes nothing. It may run more than once a tick, or not at all. */
  onDraw(_r: Renderer): void {}
}

/** The phases whose hooks are overridden. The others are never called, which is most of a tick's calls saved. */
export function phasesOf(hooks: Hooks): number {
  const base = Hooks.prototype;
  return (
    (hooks.onControl === base.onControl ? 0 : Phase.Control) |
    (hooks.onUpdate === base.onUpdate ? 0 : Phase.Update) |
    (hooks.onDraw === base.onDraw ? 0 : Phase.Draw)
  );
}
