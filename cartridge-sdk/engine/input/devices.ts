import { axisHalfWord, buttonBit, Input, KEYBOARD, padWord } from '../../../console/spec/index.ts';
import { consolePort } from '../../util/console-port.ts';

/** The physical inputs as they are in this tick. A game reads Actions instead, so that players can rebind. */
export class Devices {
  private readonly halfWords: Int16Array;

  constructor(private readonly snapshot: Int32Array = consolePort().input) {
    this.halfWords = new Int16Array(snapshot.buffer, snapshot.byteOffset, Input.Words * 2);
  }

  get pointerX(): number {
    return this.halfWords[Input.PointerPosition * 2];
  }

  get pointerY(): number {
    return this.halfWords[Input.PointerPosition * 2 + 1];
  }

  get isPointerOnScreen(): boolean {
    return this.snapshot[Input.PointerButtons] < 0;
  }

  isConnected(device: number): boolean {
    return device === KEYBOARD || this.snapshot[padWord(device)] < 0;
  }

  isDown(device: number, button: number): boolean {
    const bit = buttonBit(device, button);
    return bit >= 0 && (this.snapshot[bit >> 5] & (1 << bit)) !== 0;
  }

  /** @internal Whether any button is down that was up in `seen`, a snapshot that this then brings up to date. */
  takeNewPress(device: number, seen: Int32Array): boolean {
    const first = device === KEYBOARD ? 0 : padWord(device);
    const last = device === KEYBOARD ? Input.PointerButtons : first;
    let isNew = false;
    for (let word = first; word <= last; word++) {
      if (word === Input.PointerPosition) continue;
      // The top bit of the last word says that the pointer or the pad is there.
      const down = word === last ? this.snapshot[word] & ~(1 << Input.PresentBit) : this.snapshot[word];
      if (down & ~seen[word]) isNew = true;
      seen[word] = down;
    }
    return isNew;
  }

  /** From -1 to 1, with no dead zone. */
  axis(device: number, axis: number): number {
    return device === KEYBOARD ? 0 : Math.max(-1, this.halfWords[axisHalfWord(device, axis)] / Input.AxisScale);
  }
}
