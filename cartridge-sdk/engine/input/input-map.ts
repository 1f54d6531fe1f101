import { AXIS_COUNT, buttonBit, CONSOLE_BUTTONS } from '../../../console/spec/index.ts';
import { Controls } from '../../util/controls.ts';
import { checkKeys } from '../../util/options.ts';
import { suggest } from '../../util/suggest.ts';

/** The button that pushes toward -1, then the one that pushes toward 1. */
export type ButtonPair = readonly [negative: number, positive: number];

/** What triggers one action. List keys and pad buttons together; each device uses its own. */
export interface Binding {
  readonly buttons?: readonly number[];
  /** One pair, or a list of pairs. */
  readonly axis?: ButtonPair | readonly ButtonPair[];
  /** A pad's stick axis or trigger. */
  readonly stick?: number;
  /** Makes `stick` act as a button that is held while it points this way. */
  readonly toward?: 1 | -1;
  /** The part of `stick`'s travel that reads as 0. The rest is stretched to reach 1. */
  readonly deadZone?: number;
}

/** A Binding after checking, with every part filled in. */
export interface ResolvedBinding {
  /** The buttons that push toward 1, plain ones first, and those that push toward -1. */
  readonly positive: readonly number[];
  readonly negative: readonly number[];
  /** -1 for none. */
  readonly stick: number;
  readonly toward: number;
  readonly deadZone: number;
}

export type UiAction = 'ui_up' | 'ui_down' | 'ui_left' | 'ui_right' | 'ui_confirm' | 'ui_cancel';
export type DefaultAction = UiAction | 'move_x' | 'move_y' | 'fire';

/**
 * The actions that the compiler knows. A cart adds its own:
 *
 *     declare module 'rgame-console/sdk' {
 *       interface CartActions extends ActionsOf<typeof input> {}
 *     }
 */
export interface CartActions extends Record<DefaultAction, true> {}
export type ActionName = Extract<keyof CartActions, string>;
export type ActionsOf<Map> = Map extends InputMap<infer Name> ? Record<Name, true> : never;

const DEFAULT_DEAD_ZONE = 0.2;
const C = Controls;

const UI_BINDINGS: Record<UiAction, Binding> = {
  ui_up: { buttons: [C.KEY_UP, C.KEY_W, C.PAD_DPAD_UP], stick: C.AXIS_LEFT_Y, toward: -1 },
  ui_down: { buttons: [C.KEY_DOWN, C.KEY_S, C.PAD_DPAD_DOWN], stick: C.AXIS_LEFT_Y, toward: 1 },
  ui_left: { buttons: [C.KEY_LEFT, C.KEY_A, C.PAD_DPAD_LEFT], stick: C.AXIS_LEFT_X, toward: -1 },
  ui_right: { buttons: [C.KEY_RIGHT, C.KEY_D, C.PAD_DPAD_RIGHT], stick: C.AXIS_LEFT_X, toward: 1 },
  ui_confirm: { buttons: [C.KEY_RETURN, C.KEY_SPACE, C.PAD_A] },
  ui_cancel: { buttons: [C.KEY_ESCAPE, C.PAD_B] },
};

/** Which inputs trigger which of a game's actions. Every map has the `ui_` actions, unless it binds them itself. */
export class InputMap<Name extends string = string> {
  /** `move_x`, `move_y`, `fire` and the `ui_` actions. */
  // prettier-ignore
  static readonly default: InputMap<DefaultAction> = new InputMap<DefaultAction>({
    ...UI_BINDINGS,
    move_x: {
      axis: [[C.KEY_LEFT, C.KEY_RIGHT], [C.KEY_A, C.KEY_D], [C.PAD_DPAD_LEFT, C.PAD_DPAD_RIGHT]],
      stick: C.AXIS_LEFT_X,
    },
    move_y: {
      axis: [[C.KEY_UP, C.KEY_DOWN], [C.KEY_W, C.KEY_S], [C.PAD_DPAD_UP, C.PAD_DPAD_DOWN]],
      stick: C.AXIS_LEFT_Y,
    },
    fire: { buttons: [C.KEY_SPACE, C.PAD_A] },
  });

  readonly actions: readonly (Name | UiAction)[];
  private readonly given: Readonly<Record<string, Binding>>;
  private readonly resolved = new Map<string, ResolvedBinding>();

  /** Throws at once for a malformed binding. */
  constructor(bindings: Readonly<Record<Name, Binding>>) {
    this.given = { ...UI_BINDINGS, ...bindings };
    this.actions = Object.keys(this.given) as Name[];
    for (const name of this.actions) this.resolved.set(name, resolve(name, this.given[name]));
  }

  /** A new map with these actions added, or in place of those of the same name. */
  merge<Extra extends string>(other: Readonly<Record<Extra, Binding>> | InputMap<Extra>): InputMap<Name | Extra> {
    // Another map's untouched ui_ actions must not undo this one's own.
    const added = Object.entries<Binding>(other instanceof InputMap ? other.given : other).filter(
      ([name, binding]) => other instanceof InputMap === false || binding !== UI_BINDINGS[name as UiAction],
    );
    return new InputMap({ ...this.given, ...Object.fromEntries(added) } as Record<Name | Extra, Binding>);
  }

  /** A new map without actions that the game does not use, so that the system menu does not offer them. */
  without<Dropped extends Name>(...actions: Dropped[]): InputMap<Exclude<Name, Dropped>> {
    for (const action of actions) this.binding(action);
    const kept = Object.entries(this.given).filter(([name]) => !actions.includes(name as Dropped));
    return new InputMap(Object.fromEntries(kept) as Record<Exclude<Name, Dropped>, Binding>);
  }

  binding(action: Name | UiAction): ResolvedBinding {
    const binding = this.resolved.get(action);
    if (!binding) throw unknownAction(action, this.actions);
    return binding;
  }

  /** The button to show in a prompt to someone on this device, or null. For an axis, the one toward `direction`. */
  buttonFor(action: Name | UiAction, device: number, direction: 1 | -1 = 1): number | null {
    const { positive, negative } = this.binding(action);
    const buttons = direction < 0 && negative.length > 0 ? negative : positive;
    for (let i = 0; i < buttons.length; i++) if (buttonBit(device, buttons[i]) >= 0) return buttons[i];
    return null;
  }

  /** @internal A copy in which each action reads other buttons. */
  mapBindings(change: (action: string, binding: ResolvedBinding) => ResolvedBinding): InputMap<Name> {
    const copy = new InputMap(this.given as Record<Name, Binding>);
    for (const [action, binding] of this.resolved) copy.resolved.set(action, change(action, binding));
    return copy;
  }
}

export function unknownAction(name: string, known: Iterable<string>): RangeError {
  return new RangeError(`no such action '${name}'. ${suggest(name, known)}`);
}

function resolve(action: string, binding: Binding): ResolvedBinding {
  const malformed = (problem: string): TypeError => new TypeError(`action '${action}' ${problem}`);
  if (typeof binding !== 'object' || binding === null || Array.isArray(binding)) {
    throw malformed('must be an object, such as { buttons: [Controls.KEY_SPACE] }');
  }
  checkKeys(`action '${action}'`, binding, ['buttons', 'axis', 'stick', 'toward', 'deadZone']);
  const { buttons = [], axis = [], stick, toward, deadZone = DEFAULT_DEAD_ZONE } = binding;
  if (!Array.isArray(buttons)) throw malformed('needs a list for buttons');
  const pairs = (typeof axis?.[0] === 'number' ? [axis] : axis) as readonly ButtonPair[];
  if (!Array.isArray(pairs) || !pairs.every((pair) => Array.isArray(pair) && pair.length === 2)) {
    throw malformed('needs [negative, positive] or a list of such pairs for axis');
  }
  for (const id of [...buttons, ...pairs.flat()]) {
    if (!Number.isInteger(id) || Math.max(buttonBit(C.KEYBOARD, id), buttonBit(C.GAMEPAD_FIRST, id)) < C.KEY_A) {
      throw malformed(`has ${String(id)} for a button; use the KEY_, PAD_ and POINTER_ constants of Controls`);
    }
    if (CONSOLE_BUTTONS.includes(id)) throw malformed(`uses ${C.nameOf(id)}, which the console keeps for itself`);
  }
  if ('stick' in binding && !(Number.isInteger(stick) && Number(stick) >= 0 && Number(stick) < AXIS_COUNT)) {
    throw malformed(`has ${stick} for stick; use the AXIS_ constants of Controls`);
  }
  if (toward !== undefined && (stick === undefined || Math.abs(toward) !== 1)) {
    throw malformed('needs a stick, and 1 or -1, to use toward');
  }
  if (!(deadZone >= 0 && deadZone < 1)) throw malformed(`needs a deadZone from 0 to below 1, got ${deadZone}`);
  if (buttons.length + pairs.length === 0 && stick === undefined) throw malformed('has no buttons, axis or stick');
  return {
    positive: [...buttons, ...pairs.map(([, positive]) => positive)],
    negative: pairs.map(([negative]) => negative),
    stick: stick ?? -1,
    toward: toward ?? 0,
    deadZone,
  };
}
