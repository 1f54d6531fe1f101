import { readFileSync } from 'node:fs';
import * as hb from 'harfbuzzjs';
import { UserError } from '../../../console/machine/errors.ts';
import { type Coverage, rasterise } from './rasterise.ts';

/** Each of these would merge two characters into one glyph, and text is drawn a character at a time. */
const SUBSTITUTIONS = ['liga', 'clig', 'calt', 'rlig', 'ccmp'];

type Kerning = readonly (readonly [left: number, right: number, amount: number])[];

/** A TrueType or OpenType file. Lengths are in ems. */
export class Typeface {
  readonly ascent: number;
  readonly descent: number;
  private readonly font: hb.Font;
  private readonly unitsPerEm: number;
  /** Kept, for a cart with several sizes of one face and for the next build. */
  private readonly drawn = new Map<number, Coverage>();
  private pairs: Kerning | null = null;

  constructor(file: string, shownAs: string) {
    const face = new hb.Face(new hb.Blob(readFileSync(file)));
    this.font = new hb.Font(face);
    this.unitsPerEm = face.upem;
    const hasOutlines = ['glyf', 'CFF ', 'CFF2'].some((table) => face.referenceTable(table)?.length);
    if (!hasOutlines || face.collectUnicodes().length === 0) {
      throw new UserError(`${shownAs}: is not a TrueType or OpenType font with outlines, or is damaged`);
    }
    const { ascender, descender } = this.font.hExtents();
    this.ascent = ascender / face.upem;
    this.descent = Math.abs(descender) / face.upem;
  }

  has(codePoint: number): boolean {
    return Boolean(this.font.nominalGlyph(codePoint));
  }

  advance(codePoint: number): number {
    return this.font.glyphHAdvance(this.font.nominalGlyph(codePoint) ?? 0) / this.unitsPerEm;
  }

  draw(codePoint: number, em: number): Coverage {
    const key = em * 2 ** 21 + codePoint;
    const ink =
      this.drawn.get(key) ??
      rasterise(this.font.glyphToJson(this.font.nominalGlyph(codePoint) ?? 0), em / this.unitsPerEm);
    this.drawn.set(key, ink);
    return ink;
  }

  /** Every pair of ASCII characters that the face spaces differently from their advances. */
  get kerning(): Kerning {
    return (this.pairs ??= this.measurePairs(
      Array.from({ length: 95 }, (_, i) => 0x20 + i).filter((code) => this.has(code)),
    ));
  }

  private measurePairs(codePoints: readonly number[]): Kerning {
    const features = SUBSTITUTIONS.map((tag) => new hb.Feature(tag, 0));
    const buffer = new hb.Buffer();
    return codePoints.flatMap((left) => {
      buffer.reset();
      buffer.addCodePoints(codePoints.flatMap((right) => [left, right]));
      buffer.guessSegmentProperties();
      hb.shape(this.font, buffer, features);
      const positions = buffer.getGlyphPositions();
      if (positions.length !== codePoints.length * 2) return [];
      const plain = this.advance(left);
      return codePoints.flatMap((right, i): [number, number, number][] => {
        const [first, second] = [positions[2 * i], positions[2 * i + 1]];
        const amount = (first.xAdvance + second.xOffset - first.xOffset) / this.unitsPerEm - plain;
        return amount === 0 ? [] : [[left, right, amount]];
      });
    });
  }
}
