// What the host hands the cart before each tick: 40 little-endian 32-bit words.
//
//   0..15   one bit a scancode
//   16      pointer x (low half) and y (high half), signed, in screen pixels
//   17      bits 0..2 the pointer's buttons; bit 31 set while it is over the screen
//   18..33  four words a pad: its buttons, with bit 31 set while it is plugged in, then six signed 16-bit axes
//   34..39  zero
import {
  BUTTON_GAMEPAD_FIRST,
  BUTTON_POINTER_FIRST,
  GAMEPAD_FIRST,
  KEYBOARD,
  MAX_GAMEPADS,
  PAD_BUTTON_COUNT,
  POINTER_BUTTON_COUNT,
  SCANCODE_COUNT,
} from './input-ids.ts';

export const enum Input {
  PointerPosition = 16,
  PointerButtons = 17,
  FirstPad = 18,
  PadWords = 4,
  Words = 40,
  Bytes = Words * 4,
  PresentBit = 31,
  /** The stored value of an axis at 1. */
  AxisScale = 32_767,
}

/** The first word of a pad's part of the snapshot. */
export function padWord(device: number): number {
  return Input.FirstPad + (device - GAMEPAD_FIRST) * Input.PadWords;
}

/** Where an axis lies, counted in 16-bit halves. */
export function axisHalfWord(device: number, axis: number): number {
  return (padWord(device) + 1) * 2 + axis;
}

/** Where a button lies, counted in bits, or -1 when the device has no such button. */
export function buttonBit(device: number, id: number): number {
  if (device === KEYBOARD) {
    if (id >= 0 && id < SCANCODE_COUNT) return id;
    const button = id - BUTTON_POINTER_FIRST;
    return button >= 0 && button < POINTER_BUTTON_COUNT ? Input.PointerButtons * 32 + button : -1;
  }
  const button = id - BUTTON_GAMEPAD_FIRST;
  const isPad = device >= GAMEPAD_FIRST && device < GAMEPAD_FIRST + MAX_GAMEPADS;
  return isPad && button >= 0 && button < PAD_BUTTON_COUNT ? padWord(device) * 32 + button : -1;
}
