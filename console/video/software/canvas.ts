// The software renderer works in two passes. Pieces arrive front to back, and leave strokes for what `coverage` does
// not hide. The strokes are then painted back to front. A stroke may paint hidden pixels too, when that is quicker.
import { SCREEN_HEIGHT, SCREEN_WIDTH, sharing } from '../../spec/index.ts';
import { Bitmap } from './bitmap.ts';
import { Coverage } from './coverage.ts';
import { Ink, isOpaque } from './ink.ts';
import type { MaskedPage } from './masked-page.ts';
import { MEMORY, Part } from './memory.ts';
import type { Stamps } from './stamps.ts';

/** A stroke is four words: kind | position << 3, and these three. */
export const enum Stroke {
  /** Width, height, ink. */
  Fill,
  /** Opaque texels: how many, and the first one. */
  Copy,
  /** Any texels: the same, and a tint. */
  Texels,
  /** As Texels, going leftward in the page. */
  MirroredTexels,
  /** Where they start and end in memory. */
  Dots,
  /** Which one, and the rows that must be painted, as first | end << 16. */
  Stamp,
  None,
  KindMask = 7,
  PositionShift = 3,
  Words = 4,
}

/** No piece leaves more strokes or dots than the screen has pixels, and one more. */
const MOST_A_PIECE = SCREEN_WIDTH * SCREEN_HEIGHT + 1;
const MAX_STROKES = 3 * MOST_A_PIECE;
const LAST_ROOMY_DOT = Part.Pages - 2 * MOST_A_PIECE;

export class Canvas extends sharing({ dots: MEMORY.words, strokes: new Int32Array(MAX_STROKES * Stroke.Words) }) {
  readonly bitmap: Bitmap = new Bitmap();
  readonly coverage: Coverage = new Coverage();
  /** Those of the frame that is being drawn. */
  pages: readonly MaskedPage[] = [];
  dotsEnd = 0;
  private strokedDotsEnd = 0;
  private strokesEnd = 0;

  /** Forgets coverage and strokes; the picture stays. */
  begin(): void {
    this.coverage.clear();
    this.dotsEnd = this.strokedDotsEnd = Part.Dots;
    this.strokesEnd = 0;
  }

  /** Whether any one piece could still be added. */
  get hasRoom(): boolean {
    return this.strokesEnd <= (MAX_STROKES - MOST_A_PIECE) * Stroke.Words && this.dotsEnd <= LAST_ROOMY_DOT;
  }

  stroke(kind: Stroke, position: number, first: number, second: number, third: number): void {
    const { strokes, strokesEnd: at } = this;
    strokes[at] = kind | (position << Stroke.PositionShift);
    strokes[at + 1] = first;
    strokes[at + 2] = second;
    strokes[at + 3] = third;
    this.strokesEnd = at + Stroke.Words;
  }

  fill(left: number, top: number, right: number, bottom: number, ink: number): void {
    if (!this.coverage.claimBox(left, top, right, bottom, isOpaque(ink))) return;
    this.stroke(Stroke.Fill, top * SCREEN_WIDTH + left, right - left, bottom - top, ink);
  }

  /** Answers 1 when the dot hides what is behind it. Call `strokeDots` after the piece's last. */
  dot(position: number, ink: number): number {
    if (ink === Ink.Clear) return 0;
    this.dots[this.dotsEnd] = position;
    this.dots[this.dotsEnd + 1] = ink;
    this.dotsEnd += 2;
    return isOpaque(ink) ? 1 : 0;
  }

  strokeDots(): void {
    if (this.dotsEnd > this.strokedDotsEnd) this.stroke(Stroke.Dots, 0, this.strokedDotsEnd, this.dotsEnd, 0);
    this.strokedDotsEnd = this.dotsEnd;
  }

  /** Makes black whatever the strokes will not hide. */
  clearBehind(): void {
    if (!this.coverage.isFull) this.bitmap.pixels.fill(0);
  }

  paint(stamps: Stamps): void {
    const { bitmap, strokes } = this;
    for (let at = this.strokesEnd - Stroke.Words; at >= 0; at -= Stroke.Words) {
      const kind = strokes[at] & Stroke.KindMask;
      const position = strokes[at] >> Stroke.PositionShift;
      const first = strokes[at + 1];
      const second = strokes[at + 2];
      if (kind === Stroke.Stamp) stamps.paint(bitmap, first, position, second);
      else if (kind === Stroke.Fill) bitmap.fill(position, first, second, strokes[at + 3]);
      else if (kind === Stroke.Dots) bitmap.layDots(0, first, second);
      else if (kind === Stroke.Copy) bitmap.copy(position, first, second);
      else bitmap.layTexels(position, first, second, kind === Stroke.Texels ? 1 : -1, strokes[at + 3]);
    }
  }
}
