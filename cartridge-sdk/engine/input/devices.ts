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

  /** From -1 to 1, with no dead zone. */
  axis(device: number, axis: number): number {
    return device === KEYBOARD ? 0 : Math.max(-1, this.halfWords[axisHalfWord(device, axis)] / Input.AxisScale);
  }
}
