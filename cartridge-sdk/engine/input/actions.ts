import { type ActionName, unknownAction } from './input-map.ts';

/** One action's state. The mapper updates it in place. */
export class ActionState {
  isHeld = false;
  wasHeld = false;
  value = 0;
}

/** The mouse or a finger, in screen pixels. It belongs to the player at the keyboard. */
export class Pointer {
  x = 0;
  y = 0;
  isOnScreen = false;
  /** Whether it moved since the tick before. */
  moved = false;
  /** The left button. Bind the others in an InputMap. */
  held = false;
  pressed = false;
  released = false;
}

/** Whatever can say what a player is doing: Players, or one Actions that answers for everybody. */
export interface InputSource {
  actionsFor(seat: number): Actions;
}

export interface ActionsOptions {
  readonly held?: Readonly<Record<string, boolean>>;
  readonly axes?: Readonly<Record<string, number>>;
  readonly prevHeld?: Readonly<Record<string, boolean>>;
}

/** What one player is doing in this tick. Asking for an action that was never declared throws. */
export class Actions<Name extends string = ActionName> implements InputSource {
  readonly pointer: Pointer = new Pointer();
  /** @internal */
  readonly states: Map<string, ActionState> = new Map();

  /** A test declares the actions that it passes here, and no others. */
  constructor({ held = {}, axes = {}, prevHeld = {} }: ActionsOptions = {}) {
    for (const name of Object.keys({ ...held, ...axes })) {
      const state = new ActionState();
      state.isHeld = Object.hasOwn(held, name) ? held[name] : axes[name] !== 0;
      state.value = Object.hasOwn(axes, name) ? axes[name] : Number(held[name]);
      state.wasHeld = prevHeld[name] === true;
      this.states.set(name, state);
    }
  }

  get declared(): string[] {
    return [...this.states.keys()];
  }

  held(name: Name): boolean {
    return this.state(name).isHeld;
  }

  /** True only in the tick in which the action went down. */
  pressed(name: Name): boolean {
    const state = this.state(name);
    return state.isHeld && !state.wasHeld;
  }

  /** True only in the tick in which the action came up. */
  released(name: Name): boolean {
    const state = this.state(name);
    return state.wasHeld && !state.isHeld;
  }

  /** From -1 to 1. A plain button reads 1 while it is held. */
  axis(name: Name): number {
    return this.state(name).value;
  }

  actionsFor(_seat: number): Actions {
    return this as Actions<string>;
  }

  private state(name: string): ActionState {
    const state = this.states.get(name);
    if (state === undefined) throw unknownAction(name, this.states.keys());
    return state;
  }
}
