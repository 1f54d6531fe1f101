// Every physical input has one number. Keys, pad buttons and pointer buttons share one range; axes have their own.

/** SDL scancodes: a key is known by its place on the keyboard, whatever is printed on it. */
export const KEYS = {
  KEY_A: 4,
  KEY_B: 5,
  KEY_C: 6,
  KEY_D: 7,
  KEY_E: 8,
  KEY_F: 9,
  KEY_G: 10,
  KEY_H: 11,
  KEY_I: 12,
  KEY_J: 13,
  KEY_K: 14,
  KEY_L: 15,
  KEY_M: 16,
  KEY_N: 17,
  KEY_O: 18,
  KEY_P: 19,
  KEY_Q: 20,
  KEY_R: 21,
  KEY_S: 22,
  KEY_T: 23,
  KEY_U: 24,
  KEY_V: 25,
  KEY_W: 26,
  KEY_X: 27,
  KEY_Y: 28,
  KEY_Z: 29,
  KEY_1: 30,
  KEY_2: 31,
  KEY_3: 32,
  KEY_4: 33,
  KEY_5: 34,
  KEY_6: 35,
  KEY_7: 36,
  KEY_8: 37,
  KEY_9: 38,
  KEY_0: 39,
  KEY_RETURN: 40,
  KEY_ESCAPE: 41,
  KEY_BACKSPACE: 42,
  KEY_TAB: 43,
  KEY_SPACE: 44,
  KEY_MINUS: 45,
  KEY_EQUALS: 46,
  KEY_LEFTBRACKET: 47,
  KEY_RIGHTBRACKET: 48,
  KEY_BACKSLASH: 49,
  KEY_SEMICOLON: 51,
  KEY_APOSTROPHE: 52,
  KEY_GRAVE: 53,
  KEY_COMMA: 54,
  KEY_PERIOD: 55,
  KEY_SLASH: 56,
  KEY_CAPSLOCK: 57,
  KEY_F1: 58,
  KEY_F2: 59,
  KEY_F3: 60,
  KEY_F4: 61,
  KEY_F5: 62,
  KEY_F6: 63,
  KEY_F7: 64,
  KEY_F8: 65,
  KEY_F9: 66,
  KEY_F10: 67,
  KEY_F11: 68,
  KEY_F12: 69,
  KEY_INSERT: 73,
  KEY_HOME: 74,
  KEY_PAGEUP: 75,
  KEY_DELETE: 76,
  KEY_END: 77,
  KEY_PAGEDOWN: 78,
  KEY_RIGHT: 79,
  KEY_LEFT: 80,
  KEY_DOWN: 81,
  KEY_UP: 82,
  KEY_LCTRL: 224,
  KEY_LSHIFT: 225,
  KEY_LALT: 226,
  KEY_RCTRL: 228,
  KEY_RSHIFT: 229,
  KEY_RALT: 230,
} as const;

/** Scancodes without a name above still reach the cart, up to this one. */
export const SCANCODE_COUNT = 512;

export const BUTTON_GAMEPAD_FIRST = 0x1000;

/** In the order of SDL's game controller buttons; then the triggers, which are down when pulled half way. */
export const PAD_BUTTONS = {
  PAD_A: 0x1000,
  PAD_B: 0x1001,
  PAD_X: 0x1002,
  PAD_Y: 0x1003,
  PAD_BACK: 0x1004,
  PAD_GUIDE: 0x1005,
  PAD_START: 0x1006,
  PAD_LEFT_STICK: 0x1007,
  PAD_RIGHT_STICK: 0x1008,
  PAD_LEFT_SHOULDER: 0x1009,
  PAD_RIGHT_SHOULDER: 0x100a,
  PAD_DPAD_UP: 0x100b,
  PAD_DPAD_DOWN: 0x100c,
  PAD_DPAD_LEFT: 0x100d,
  PAD_DPAD_RIGHT: 0x100e,
  PAD_MISC1: 0x100f,
  PAD_PADDLE1: 0x1010,
  PAD_PADDLE2: 0x1011,
  PAD_PADDLE3: 0x1012,
  PAD_PADDLE4: 0x1013,
  PAD_TOUCHPAD: 0x1014,
  PAD_TRIGGER_LEFT: 0x1015,
  PAD_TRIGGER_RIGHT: 0x1016,
} as const;

export const PAD_BUTTON_COUNT = 23;

export const BUTTON_POINTER_FIRST = 0x2000;

export const POINTER_BUTTONS = {
  POINTER_LEFT: 0x2000,
  POINTER_MIDDLE: 0x2001,
  POINTER_RIGHT: 0x2002,
} as const;

export const POINTER_BUTTON_COUNT = 3;

/** Sticks run from -1 to 1, right and down positive; triggers from 0 to 1. */
export const AXES = {
  AXIS_LEFT_X: 0,
  AXIS_LEFT_Y: 1,
  AXIS_RIGHT_X: 2,
  AXIS_RIGHT_Y: 3,
  AXIS_TRIGGER_LEFT: 4,
  AXIS_TRIGGER_RIGHT: 5,
} as const;

export const AXIS_COUNT = 6;

/** Devices: the keyboard, which owns the pointer too, then the pads. */
export const KEYBOARD = 0;
export const GAMEPAD_FIRST = 1;
export const MAX_GAMEPADS = 4;

/** The console keeps these for itself; a cart reads them as never pressed. */
export const CONSOLE_BUTTONS: readonly number[] = [
  KEYS.KEY_F1,
  KEYS.KEY_F2,
  KEYS.KEY_F8,
  KEYS.KEY_F9,
  KEYS.KEY_F11,
  PAD_BUTTONS.PAD_GUIDE,
];
