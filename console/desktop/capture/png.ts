import { PNG } from 'pngjs';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';

export function encodePng(rgba: Uint8Array, width: number = SCREEN_WIDTH): Uint8Array {
  const png = new PNG({ width, height: SCREEN_HEIGHT });
  png.data.set(rgba);
  return PNG.sync.write(png);
}
