// The cart's assets.json: what the bundler tells the SDK about the assets that it packed.
import type { MapEntry, SheetEntry, TilesetEntry } from './tile-index.ts';

export type Region = readonly [page: number, u: number, v: number, width: number, height: number];

/** Advances and kerning are in these parts of a pixel. */
export const FONT_UNIT_BITS = 6;
export const FONT_UNITS: number = 1 << FONT_UNIT_BITS;
/** The code point under which a font keeps the box that stands for a missing character. */
export const MISSING_GLYPH = -1;
/** Kerning is kept for pairs of ASCII characters; an accented letter kerns as its base letter. */
export const KERNING_CLASSES = 128;

export type GlyphEntry = readonly [
  codePoint: number,
  advance: number,
  kerningClass: number,
  offsetX: number,
  offsetY: number,
  region: Region,
];

export interface FontEntry {
  readonly height: number;
  readonly glyphs: readonly GlyphEntry[];
  readonly kerning: readonly (readonly [left: number, right: number, amount: number])[];
}

export interface TranslationTable {
  readonly [key: string]: Translation;
}

export type Translation = string | readonly Translation[] | TranslationTable;

export type SoundEntry = readonly [index: number, seconds: number];

export interface AssetIndex {
  readonly players: number;
  readonly images: Readonly<Record<string, Region>>;
  readonly fonts: Readonly<Record<string, FontEntry>>;
  readonly defaultLocale: string;
  readonly locales: Readonly<Record<string, TranslationTable>>;
  readonly tilesets: readonly TilesetEntry[];
  readonly maps: Readonly<Record<string, MapEntry>>;
  readonly sheets: Readonly<Record<string, SheetEntry>>;
  readonly sounds: Readonly<Record<string, SoundEntry>>;
}
