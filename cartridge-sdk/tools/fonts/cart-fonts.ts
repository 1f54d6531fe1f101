import { DEFAULT_FACE } from '../../../firmware/fonts/index.ts';
import type { AssetSet } from '../bundler/asset-set.ts';
import type { FontConfig } from '../bundler/cart-config.ts';
import { type BakedFont, bakeFont, type BakeOptions } from './bake.ts';
import { listed } from '../listed.ts';

const MAX_LISTED = 12;
const UNPRINTED = /[\p{Cc}\p{Cs}]/u;

export interface FontSources {
  readonly fonts: Readonly<Record<string, FontConfig>>;
  /** The cart's text, by where it comes from. */
  readonly texts: ReadonlyMap<string, string>;
  readonly findFile: BakeOptions['findFile'];
}

/** Bakes the default font and the cart's own, and warns of characters that none of them has. */
export function bakeCartFonts({ fonts, texts, findFile }: FontSources, into: AssetSet): Record<string, BakedFont> {
  const everything = String.fromCodePoint(...codePoints([...texts.values()].join('')));
  const used = codePoints(everything + everything.toUpperCase() + everything.toLowerCase());
  const baked = Object.entries({ default: { face: [DEFAULT_FACE] }, ...fonts }).map(
    ([name, config]) =>
      [name, bakeFont(name, config, { used, atlas: into.atlas, cache: into.cache, findFile })] as const,
  );
  const covered = new Set(baked.flatMap(([, font]) => font.glyphs.map(([code]) => code)));
  for (const [origin, text] of texts) {
    const missing = [...codePoints(text)].filter((code) => !covered.has(code));
    if (missing.length === 0) continue;
    const names = listed(missing.map(describeCharacter), MAX_LISTED);
    into.warnings.push(`${origin}: no font has ${names}, which would show as boxes. Add a font in cart.yml`);
  }
  return Object.fromEntries(baked);
}

function codePoints(text: string): Set<number> {
  // Every font has ASCII, and most of a cart's text is its code.
  const printed = [...new Set(text.replace(/[\0-\x7f]+/g, ''))].filter((character) => !UNPRINTED.test(character));
  return new Set(printed.map((character) => character.codePointAt(0) ?? 0));
}

function describeCharacter(code: number): string {
  return `${String.fromCodePoint(code)} (U+${code.toString(16).toUpperCase().padStart(4, '0')})`;
}
