import type { InputSink } from '../machine/input-latch.ts';
import { AXES, GAMEPAD_FIRST, MAX_GAMEPADS, PAD_BUTTONS as PAD } from '../spec/index.ts';

const FIRST_TRIGGER = 6;
const STICK_AXES = 4;
/** In the order of the standard layout. The triggers are read as axes. */
// prettier-ignore
const BUTTONS = [
  PAD.PAD_A, PAD.PAD_B, PAD.PAD_X, PAD.PAD_Y, PAD.PAD_LEFT_SHOULDER, PAD.PAD_RIGHT_SHOULDER, -1, -1, PAD.PAD_BACK,
  PAD.PAD_START, PAD.PAD_LEFT_STICK, PAD.PAD_RIGHT_STICK, PAD.PAD_DPAD_UP, PAD.PAD_DPAD_DOWN, PAD.PAD_DPAD_LEFT,
  PAD.PAD_DPAD_RIGHT, PAD.PAD_GUIDE, PAD.PAD_TOUCHPAD,
];

/** The browser's pads and the one on the screen, each kept in its slot while others come and go. */
export class Gamepads {
  onPress: () => void = () => {};
  /** For each slot, the browser's index of its pad, or another holder's name. */
  private readonly holders: (number | string | null)[] = Array.from({ length: MAX_GAMEPADS }, () => null);
  /** For each slot, a bit for each button that was down. The browser tells states, and the console takes changes. */
  private readonly buttons = new Int32Array(MAX_GAMEPADS);

  constructor(private readonly input: InputSink) {}

  /** The device of a holder, which takes the first free slot; or null when there is none. */
  deviceOf(holder: number | string): number | null {
    const { holders } = this;
    const slot = holders.includes(holder) ? holders.indexOf(holder) : holders.indexOf(null);
    if (slot < 0) return null;
    if (holders[slot] === null) this.input.setPresent(GAMEPAD_FIRST + slot, true);
    holders[slot] = holder;
    return GAMEPAD_FIRST + slot;
  }

  poll(): void {
    const pads = listPads();
    for (let slot = 0; slot < MAX_GAMEPADS; slot++) {
      const holder = this.holders[slot];
      if (typeof holder !== 'number' || pads[holder]?.connected) continue;
      this.holders[slot] = null;
      this.buttons[slot] = 0;
      this.input.releaseAll(GAMEPAD_FIRST + slot);
      this.input.setPresent(GAMEPAD_FIRST + slot, false);
    }
    for (const pad of pads) if (pad?.connected) this.read(pad);
  }

  private read({ index, buttons, axes }: Gamepad): void {
    const device = this.deviceOf(index);
    if (device === null) return;
    const slot = device - GAMEPAD_FIRST;
    for (let i = 0; i < BUTTONS.length; i++) {
      const isDown = buttons[i]?.pressed ?? false;
      if (isDown === ((this.buttons[slot] & (1 << i)) !== 0)) continue;
      this.buttons[slot] ^= 1 << i;
      this.input.setButton(device, BUTTONS[i], isDown);
      if (isDown) this.onPress();
    }
    for (let axis = 0; axis < STICK_AXES; axis++) this.input.setAxis(device, axis, axes[axis] ?? 0);
    for (let side = 0; side < 2; side++)
      this.input.setAxis(device, AXES.AXIS_TRIGGER_LEFT + side, buttons[FIRST_TRIGGER + side]?.value ?? 0);
  }
}

function listPads(): readonly (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // The frame that the page is in may not use pads, or the page did not come over HTTPS.
    return [];
  }
}
