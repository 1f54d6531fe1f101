import { AXIS_COUNT, GAMEPAD_FIRST, KEYBOARD, KEYS, MAX_GAMEPADS, PAD_BUTTONS } from '../../spec/index.ts';
import { InputLatch, type InputSink } from '../input-latch.ts';

const { PAD_BACK, PAD_GUIDE, PAD_START } = PAD_BUTTONS;

/** Sends input to the game or to the firmware, never both, and picks out the console's own buttons. */
export class InputRouter implements InputSink {
  game: InputLatch = new InputLatch();
  readonly firmware: InputLatch = new InputLatch();
  /** What each of the console's keys does, by scancode. The pads' ways to the system menu count as F2. */
  readonly hotkeys: Map<number, () => void> = new Map();
  private focus = this.firmware;
  private readonly isPresent = new Uint8Array(GAMEPAD_FIRST + MAX_GAMEPADS);
  private readonly axes = new Float64Array(this.isPresent.length * AXIS_COUNT);
  /** For each pad, a bit each for Back and Start. */
  private readonly chords = new Uint8Array(this.isPresent.length);
  private readonly pointer = Float64Array.of(-1, -1);

  /** Buttons that are held count as released, until they are pressed again: confirm in a menu must not fire a shot. */
  focusOn(side: 'game' | 'firmware'): void {
    const latch = this[side];
    if (latch === this.focus) return;
    for (let device = 0; device < this.isPresent.length; device++) this.focus.releaseAll(device);
    this.focus = latch;
    if (this.isPresent[KEYBOARD]) latch.movePointer(this.pointer[0], this.pointer[1]);
    if (side === 'firmware') return;
    this.axes.forEach((value, i) => value !== 0 && latch.setAxis(Math.floor(i / AXIS_COUNT), i % AXIS_COUNT, value));
  }

  /** Forgets what the last game had yet to see. */
  startGame(): void {
    this.game = new InputLatch();
    this.isPresent.forEach((isPresent, device) => this.game.setPresent(device, isPresent === 1));
    this.focusOn('game');
  }

  setButton(device: number, id: number, isDown: boolean): void {
    if (id === PAD_BACK || id === PAD_START) {
      const bit = id === PAD_BACK ? 1 : 2;
      this.chords[device] = isDown ? this.chords[device] | bit : this.chords[device] & ~bit;
    }
    const asksForMenu = id === PAD_GUIDE || ((id === PAD_BACK || id === PAD_START) && this.chords[device] === 3);
    const hotkey = this.hotkeys.get(asksForMenu ? KEYS.KEY_F2 : id);
    if (!hotkey) this.focus.setButton(device, id, isDown);
    else if (isDown) hotkey();
  }

  setAxis(device: number, axis: number, value: number): void {
    this.axes[device * AXIS_COUNT + axis] = value;
    this.focus.setAxis(device, axis, value);
  }

  movePointer(x: number, y: number): void {
    this.pointer[0] = x;
    this.pointer[1] = y;
    this.isPresent[KEYBOARD] = 1;
    this.focus.movePointer(x, y);
  }

  setPresent(device: number, isPresent: boolean): void {
    this.isPresent[device] = Number(isPresent);
    this.game.setPresent(device, isPresent);
    this.firmware.setPresent(device, isPresent);
  }

  releaseAll(device: number): void {
    this.chords[device] = 0;
    this.axes.fill(0, device * AXIS_COUNT, (device + 1) * AXIS_COUNT);
    this.focus.releaseAll(device);
  }
}
