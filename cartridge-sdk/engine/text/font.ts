import { FONT_UNITS, type FontEntry, KERNING_CLASSES, MISSING_GLYPH } from '../../util/asset-index.ts';
import { Image } from '../drawing/image.ts';

/** A string, or something that keeps one ready, such as a Text. */
export type TextLike = string | { toString(): string; readonly isText: true };

interface Glyph {
  /** Null for a space. */
  readonly image: Image | null;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly advance: number;
  readonly kerningClass: number;
}

const LINE_START: Glyph = { image: null, offsetX: 0, offsetY: 0, advance: 0, kerningClass: 0 };
/** Latin, Greek and Cyrillic are looked up in an array, which is quicker than the map. */
const DENSE_CODE_POINTS = 0x500;

/** Where a walk along a line has got to. */
export class Cursor {
  text = '';
  /** Of the character after `glyph`. */
  index = 0;
  glyph: Glyph = LINE_START;
  /** Where `glyph` starts, in FONT_UNITS. */
  position = 0;
}

/** One typeface at one size. Get one from `assets.font`. */
export class Font {
  /** The height of a line, in pixels. */
  readonly height: number;
  /** @internal */
  readonly cursor: Cursor = new Cursor();
  private readonly glyphs = new Map<number, Glyph>();
  private readonly dense: readonly Glyph[];
  private readonly missing: Glyph;
  private readonly kerning = new Int16Array(KERNING_CLASSES * KERNING_CLASSES);

  constructor({ height, glyphs, kerning }: FontEntry) {
    this.height = height;
    for (const [codePoint, advance, kerningClass, offsetX, offsetY, region] of glyphs) {
      const image = region[3] > 0 ? new Image(...region) : null;
      this.glyphs.set(codePoint, { image, offsetX, offsetY, advance, kerningClass });
    }
    for (const [left, right, amount] of kerning) this.kerning[left * KERNING_CLASSES + right] = amount;
    this.missing = this.glyphs.get(MISSING_GLYPH) ?? LINE_START;
    this.dense = Array.from({ length: DENSE_CODE_POINTS }, (_, code) => this.glyphs.get(code) ?? this.missing);
  }

  /** In pixels, as `Renderer.text` would draw it. */
  textWidth(text: TextLike): number {
    return this.measure(text.toString()) / FONT_UNITS;
  }

  /** Whether the font has every character of the text. */
  covers(text: TextLike): boolean {
    for (const { cursor } = this.walk(text.toString()); this.next();) if (cursor.glyph === this.missing) return false;
    return true;
  }

  /** @internal Starts a walk. Measuring and drawing both go by `next`, so they cannot disagree. */
  walk(text: string): this {
    const { cursor } = this;
    cursor.text = text;
    cursor.index = cursor.position = 0;
    cursor.glyph = LINE_START;
    return this;
  }

  /** @internal */
  next(): boolean {
    const { cursor } = this;
    if (cursor.index >= cursor.text.length) return false;
    const code = cursor.text.codePointAt(cursor.index) ?? 0;
    const glyph = code < DENSE_CODE_POINTS ? this.dense[code] : (this.glyphs.get(code) ?? this.missing);
    cursor.position +=
      cursor.glyph.advance + this.kerning[cursor.glyph.kerningClass * KERNING_CLASSES + glyph.kerningClass];
    cursor.glyph = glyph;
    cursor.index += code > 0xffff ? 2 : 1;
    return true;
  }

  private measure(text: string): number {
    const { cursor } = this.walk(text);
    while (this.next());
    return cursor.position + cursor.glyph.advance;
  }
}
