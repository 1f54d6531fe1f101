import { FONT_UNITS } from '../../util/asset-index.ts';
import { defaultFont } from './default-font.ts';
import type { Font, TextLike } from './font.ts';

/** Chinese and Japanese have no spaces, and break between any two characters. */
const BREAKS_ANYWHERE = /[\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef]/;
/** Marks, closing brackets and other punctuation, the long-vowel and repeat signs, and small kana. */
const NEVER_STARTS_LINE =
  /[\p{M}\p{Pe}\p{Pf}\p{Po}\u30fc\u3005\u3041\u3043\u3045\u3047\u3049\u3063\u3083\u3085\u3087\u30a1\u30a3\u30a5\u30a7\u30a9\u30c3\u30e3\u30e5\u30e7]/u;
const NEVER_ENDS_LINE = /[\p{Ps}\p{Pi}]/u;
const BREAKS_AFTER = /[-\u2010\u2013\u2014\u200b]/;

function canBreakAt(text: string, index: number): boolean {
  const before = text[index - 1];
  const after = text[index];
  if (before === ' ') return true;
  if (NEVER_STARTS_LINE.test(after) || NEVER_ENDS_LINE.test(before)) return false;
  if (BREAKS_AFTER.test(before)) return index > 1 && text[index - 2] !== ' ';
  return BREAKS_ANYWHERE.test(before) || BREAKS_ANYWHERE.test(after);
}

/** How much of the text goes on its first line. A word too long for any line is cut, after one character at least. */
function firstLineLength(text: string, width: number, font: Font): number {
  let lastBreak = 0;
  let hasInk = false;
  for (let start = 0, { cursor } = font.walk(text); font.next(); start = cursor.index) {
    if (text[start] === ' ') continue;
    if (hasInk && canBreakAt(text, start)) lastBreak = start;
    if (hasInk && cursor.position + cursor.glyph.advance > width * FONT_UNITS) return lastBreak || start;
    hasInk = true;
  }
  return text.length;
}

/** Breaks text into lines no wider than `width`: at newlines, and where it must, between words. */
export function wrapText(text: TextLike, width: number, font: Font = defaultFont()): string[] {
  const lines = [];
  // A YAML block ends in a newline that nobody means as an empty line.
  for (let rest of text
    .toString()
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)) {
    do {
      const length = firstLineLength(rest, width, font);
      lines.push(rest.slice(0, length).trimEnd());
      rest = rest.slice(length);
    } while (rest.length > 0);
  }
  return lines;
}
