import { Color, type ColorLike } from '../../util/color.ts';

export const WHITE_WORD = -1;

export function colorWord(color: ColorLike): number {
  return color === undefined ? WHITE_WORD : color instanceof Color ? color.word : Color.coerce(color).word;
}
