import {
  AXES,
  AXIS_COUNT,
  axisHalfWord,
  buttonBit,
  CONSOLE_BUTTONS,
  Input,
  KEYBOARD,
  packPair,
  PAD_BUTTONS,
  padWord,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
} from '../spec/index.ts';

/** Whatever takes the events of the keyboard, the pointer and the pads. */
export type InputSink = Pick<InputLatch, 'setButton' | 'setAxis' | 'movePointer' | 'setPresent' | 'releaseAll'>;

/**
 * Gathers device events into one snapshot a tick. A button changes at most once a snapshot, so a press and release
 * between two ticks shows as a press in one and a release in the next.
 */
export class InputLatch {
  private readonly snapshot = new Int32Array(Input.Words);
  private readonly halfWords = new Int16Array(this.snapshot.buffer);
  /** Buttons as they are now. */
  private readonly down = new Int32Array(Input.Words);
  /** Buttons that have gone down, and up, since the cart last saw them do so. */
  private readonly pressed = new Int32Array(Input.Words);
  private readonly released = new Int32Array(Input.Words);

  setButton(device: number, id: number, isDown: boolean): void {
    const bit = buttonBit(device, id);
    if (bit < 0 || CONSOLE_BUTTONS.includes(id)) return;
    const word = bit >> 5;
    if (Boolean(this.down[word] & (1 << bit)) === isDown) return;
    this.down[word] ^= 1 << bit;
    (isDown ? this.pressed : this.released)[word] |= 1 << bit;
  }

  setAxis(device: number, axis: number, value: number): void {
    this.halfWords[axisHalfWord(device, axis)] = Math.round(Math.max(-1, Math.min(1, value)) * Input.AxisScale);
    // Between the two, a trigger stays as it was, so that it cannot chatter.
    if (axis < AXES.AXIS_TRIGGER_LEFT || (value > 0.35 && value < 0.5)) return;
    this.setButton(device, PAD_BUTTONS.PAD_TRIGGER_LEFT + axis - AXES.AXIS_TRIGGER_LEFT, value >= 0.5);
  }

  /** In screen pixels. Off the screen, the pointer stays at the nearest edge and reads as absent. */
  movePointer(x: number, y: number): void {
    const column = Math.max(0, Math.min(SCREEN_WIDTH - 1, Math.floor(x)));
    const row = Math.max(0, Math.min(SCREEN_HEIGHT - 1, Math.floor(y)));
    this.snapshot[Input.PointerPosition] = packPair(column, row);
    this.setPresent(KEYBOARD, column === Math.floor(x) && row === Math.floor(y));
  }

  /** Whether a pad is plugged in, or the keyboard's pointer is over the screen. */
  setPresent(device: number, isPresent: boolean): void {
    const word = device === KEYBOARD ? Input.PointerButtons : padWord(device);
    this.down[word] = (this.down[word] & ~(1 << Input.PresentBit)) | (Number(isPresent) << Input.PresentBit);
  }

  /** Lets go of everything on a device, for when its release events will never come. */
  releaseAll(device: number): void {
    if (device === KEYBOARD) {
      this.down.fill(0, 0, Input.PointerPosition);
      this.down[Input.PointerButtons] &= 1 << Input.PresentBit;
    } else {
      this.down[padWord(device)] &= 1 << Input.PresentBit;
      for (let axis = 0; axis < AXIS_COUNT; axis++) this.setAxis(device, axis, 0);
    }
  }

  /** The next tick's input, which the next call overwrites. */
  take(): Int32Array {
    const { snapshot, down, pressed, released } = this;
    for (let word = 0; word < Input.Words; word++) {
      const holdsAxes = word > Input.FirstPad && (word - Input.FirstPad) % Input.PadWords !== 0;
      if (holdsAxes || word === Input.PointerPosition) continue;
      const before = snapshot[word];
      const now = (~before & (pressed[word] | down[word])) | (before & down[word] & ~released[word]);
      snapshot[word] = now;
      pressed[word] &= before & ~now;
      released[word] = 0;
    }
    return snapshot;
  }
}
