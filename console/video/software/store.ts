// The memory that strokes are painted from: first the stamps, and then the dots of the frame that is being drawn.
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';

export const enum Store {
  StampsEnd = 1 << 20,
}

const DOT_SCREENS = 8;

export const STORE: Int32Array = new Int32Array(Store.StampsEnd + DOT_SCREENS * SCREEN_WIDTH * SCREEN_HEIGHT * 2);
