import type { Sdl as SdlTypes } from '@kmamal/sdl';
import type { InputSink } from '../machine/input-latch.ts';
import { AXES, GAMEPAD_FIRST, MAX_GAMEPADS, PAD_BUTTONS } from '../spec/index.ts';
import type { SdlControllers } from './sdl.ts';

type Device = SdlTypes.Controller.Device;
type Instance = SdlTypes.Controller.ControllerInstance;

/** The binding reports no misc or touchpad button. */
const BUTTON_IDS: Readonly<Record<string, number>> = {
  a: PAD_BUTTONS.PAD_A,
  b: PAD_BUTTONS.PAD_B,
  x: PAD_BUTTONS.PAD_X,
  y: PAD_BUTTONS.PAD_Y,
  back: PAD_BUTTONS.PAD_BACK,
  guide: PAD_BUTTONS.PAD_GUIDE,
  start: PAD_BUTTONS.PAD_START,
  leftStick: PAD_BUTTONS.PAD_LEFT_STICK,
  rightStick: PAD_BUTTONS.PAD_RIGHT_STICK,
  leftShoulder: PAD_BUTTONS.PAD_LEFT_SHOULDER,
  rightShoulder: PAD_BUTTONS.PAD_RIGHT_SHOULDER,
  dpadUp: PAD_BUTTONS.PAD_DPAD_UP,
  dpadDown: PAD_BUTTONS.PAD_DPAD_DOWN,
  dpadLeft: PAD_BUTTONS.PAD_DPAD_LEFT,
  dpadRight: PAD_BUTTONS.PAD_DPAD_RIGHT,
  paddle1: PAD_BUTTONS.PAD_PADDLE1,
  paddle2: PAD_BUTTONS.PAD_PADDLE2,
  paddle3: PAD_BUTTONS.PAD_PADDLE3,
  paddle4: PAD_BUTTONS.PAD_PADDLE4,
};

const AXIS_IDS: Readonly<Record<string, number>> = {
  leftStickX: AXES.AXIS_LEFT_X,
  leftStickY: AXES.AXIS_LEFT_Y,
  rightStickX: AXES.AXIS_RIGHT_X,
  rightStickY: AXES.AXIS_RIGHT_Y,
  leftTrigger: AXES.AXIS_TRIGGER_LEFT,
  rightTrigger: AXES.AXIS_TRIGGER_RIGHT,
};

interface PadSlot {
  readonly device: number;
  pad: { readonly id: number; readonly instance: Instance } | null;
  /** What was last plugged in here, so that it gets this slot back. */
  lastModel: string | null;
}

/** Keeps each pad in its slot while others come and go. A fifth pad waits for a slot to come free. */
export class Pads {
  private readonly slots: PadSlot[] = Array.from({ length: MAX_GAMEPADS }, (_, slot) => ({
    device: GAMEPAD_FIRST + slot,
    pad: null,
    lastModel: null,
  }));
  private hasChanged = true;
  private readonly noteChange = (): void => void (this.hasChanged = true);

  constructor(
    private readonly controllers: SdlControllers,
    private readonly input: InputSink,
  ) {
    controllers.on('deviceAdd', this.noteChange).on('deviceRemove', this.noteChange);
  }

  /**
   * Call this after each poll. The binding's events compare pads by their place in a list, so they can name the wrong
   * one, and the list is half updated while they fire; the finished list is right.
   */
  update(): void {
    if (!this.hasChanged) return;
    this.hasChanged = false;
    for (const device of this.controllers.devices) {
      if (!this.slots.some(({ pad }) => pad?.id === device.id)) this.plugIn(device);
    }
  }

  close(): void {
    this.controllers.off('deviceAdd', this.noteChange).off('deviceRemove', this.noteChange);
    for (const { pad } of this.slots) pad?.instance.close();
  }

  private plugIn(device: Device): void {
    const free = this.slots.filter(({ pad }) => pad === null);
    const slot = free.find(({ lastModel }) => lastModel === device.guid) ?? free[0];
    const instance = slot && this.tryToOpen(device);
    if (!instance) return;
    slot.pad = { id: device.id, instance };
    slot.lastModel = device.guid;
    this.input.setPresent(slot.device, true);

    const setButton = (name: string, isDown: boolean): void =>
      this.input.setButton(slot.device, BUTTON_IDS[name] ?? -1, isDown);
    instance.on('buttonDown', ({ button }) => setButton(button, true));
    instance.on('buttonUp', ({ button }) => setButton(button, false));
    const restsAtZero = new Set<string>();
    instance.on('axisMotion', ({ axis, value }) => {
      // The binding squeezes most pads' triggers into 0.5 to 1. One that is seen below that is not squeezed.
      if (value < 0.49 || AXIS_IDS[axis] < AXES.AXIS_TRIGGER_LEFT) restsAtZero.add(axis);
      this.input.setAxis(slot.device, AXIS_IDS[axis], restsAtZero.has(axis) ? value : Math.max(0, 2 * value - 1));
    });
    instance.on('close', () => {
      slot.pad = null;
      this.input.releaseAll(slot.device);
      this.input.setPresent(slot.device, false);
      this.noteChange();
    });
  }

  private tryToOpen(device: Device): Instance | null {
    try {
      return this.controllers.openDevice(device);
    } catch {
      // It was unplugged again, or another program holds it.
      return null;
    }
  }
}
