import { assets } from '../assets.ts';
import { Font } from './font.ts';

let chosen: Font | null = null;

export function defaultFont(): Font {
  return chosen ?? assets.font();
}

/** Null goes back to the cart's `default` font. */
export function setDefaultFont(font: Font | null): void {
  if (font !== null && !(font instanceof Font)) throw new TypeError(`expected a Font from assets.font(), got ${font}`);
  chosen = font;
}
