import {
  AXES,
  BUTTON_GAMEPAD_FIRST,
  BUTTON_POINTER_FIRST,
  GAMEPAD_FIRST,
  KEYBOARD,
  KEYS,
  MAX_GAMEPADS,
  PAD_BUTTONS,
  POINTER_BUTTONS,
} from '../../console/spec/index.ts';

const IDS = { ...KEYS, ...PAD_BUTTONS, ...POINTER_BUTTONS };

const DEVICES = {
  BUTTON_GAMEPAD_FIRST,
  BUTTON_POINTER_FIRST,
  KEYBOARD,
  GAMEPAD_FIRST,
  MAX_GAMEPADS,

  /** The device in a pad slot: `gamepad(0)` is the first pad. */
  gamepad(slot: number): number {
    return GAMEPAD_FIRST + slot;
  },

  isGamepad(device: number): boolean {
    return device >= GAMEPAD_FIRST;
  },

  isPadButton(id: number): boolean {
    return id >= BUTTON_GAMEPAD_FIRST && id < BUTTON_POINTER_FIRST;
  },

  isPointerButton(id: number): boolean {
    return id >= BUTTON_POINTER_FIRST;
  },

  /** The constant's name for a button, such as `KEY_SPACE`, or null. */
  nameOf(id: number): string | null {
    return Object.entries(IDS).find(([, value]) => value === id)?.[0] ?? null;
  },
} as const;

/** The numbers of the physical inputs. What they mean in a game is an InputMap's business. */
export const Controls: typeof IDS & typeof AXES & typeof DEVICES = Object.freeze({ ...IDS, ...AXES, ...DEVICES });
