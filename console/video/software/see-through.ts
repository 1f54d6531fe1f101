// Rects and sprites that hide nothing gain nothing from coverage, so a large run of them is blended straight away.
import { modulate, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { Kind, Piece } from '../frame.ts';
import { over } from '../pixels.ts';
import { blendMask } from './blit.ts';
import type { MaskedPage } from './masked-page.ts';

/** Less than this is not worth drawing what lies behind and in front of it apart. */
export const MIN_SEE_THROUGH_AREA: number = (SCREEN_WIDTH * SCREEN_HEIGHT) / 4;

const LOOK_BITS = ~(Piece.XMask | (Piece.YMask << Piece.YShift));

const kindOf = (head: number): number => (head >> Piece.KindShift) & Piece.KindMask;
const widthOf = (pieces: Int32Array, at: number): number => (pieces[at + 1] & Piece.XMask) - (pieces[at] & Piece.XMask);
const topOf = (pieces: Int32Array, at: number): number => (pieces[at] >> Piece.YShift) & Piece.YMask;
const heightOf = (pieces: Int32Array, at: number): number => (pieces[at + 1] >> Piece.YShift) - topOf(pieces, at);

/** A piece's area when it is upright and has no opaque pixel, and else 0. */
export function seeThroughArea(pieces: Int32Array, at: number): number {
  if ((pieces[at + 2] & blendMask(pieces[at])) >>> 24 === 255) return 0;
  const kind = kindOf(pieces[at]);
  return kind === Kind.Blit || kind === Kind.Rect ? widthOf(pieces, at) * heightOf(pieces, at) : 0;
}

export class SeeThroughPainter {
  /** The last sprite's pixels that show, as pairs of offset on the screen and tinted colour. The next is often alike. */
  private readonly stamp = new Int32Array(2 * SCREEN_WIDTH * SCREEN_HEIGHT);
  private stampEnd = 0;

  constructor(
    private readonly pixels: Int32Array,
    private readonly pages: readonly MaskedPage[],
  ) {}

  draw(pieces: Int32Array, start: number, end: number): void {
    for (let at = start * Piece.Words, stamped = -1; at < end * Piece.Words; at += Piece.Words) {
      const corner = topOf(pieces, at) * SCREEN_WIDTH + (pieces[at] & Piece.XMask);
      if (kindOf(pieces[at]) === Kind.Rect) {
        this.blendRect(corner, widthOf(pieces, at), heightOf(pieces, at), pieces[at + 2] & blendMask(pieces[at]));
        continue;
      }
      if (stamped < 0 || !looksAlike(pieces, at, stamped)) this.makeStamp(pieces, at);
      stamped = at;
      this.blendStamp(corner);
    }
  }

  private blendRect(corner: number, width: number, height: number, color: number): void {
    const { pixels } = this;
    for (let row = corner; row < corner + height * SCREEN_WIDTH; row += SCREEN_WIDTH) {
      for (let i = row; i < row + width; i++) pixels[i] = over(color, pixels[i]);
    }
  }

  private makeStamp(pieces: Int32Array, at: number): void {
    const { stamp } = this;
    const head = pieces[at];
    const tint = pieces[at + 2] & blendMask(head);
    const page = this.pages[(head >> Piece.PageShift) & Piece.PageMask];
    const width = widthOf(pieces, at);
    const stepU = head & Piece.FlipX ? -1 : 1;
    let end = 0;
    for (let y = 0, height = heightOf(pieces, at); y < height; y++) {
      const row = ((pieces[at + 3] >> 16) + (head & Piece.FlipY ? -y | 0 : y)) * page.width + (pieces[at + 3] & 0xffff);
      for (let x = 0; x < width; x++) {
        const texel = page.texels[row + Math.imul(x, stepU)];
        if (texel === 0) continue;
        stamp[end++] = y * SCREEN_WIDTH + x;
        stamp[end++] = modulate(texel, tint);
      }
    }
    this.stampEnd = end;
  }

  private blendStamp(corner: number): void {
    const { pixels, stamp, stampEnd } = this;
    for (let at = 0; at < stampEnd; at = (at + 2) | 0) {
      const index = (corner + stamp[at]) | 0;
      pixels[index] = over(stamp[(at + 1) | 0], pixels[index]);
    }
  }
}

function looksAlike(pieces: Int32Array, a: number, b: number): boolean {
  return (
    ((pieces[a] ^ pieces[b]) & LOOK_BITS) === 0 &&
    pieces[a + 2] === pieces[b + 2] &&
    pieces[a + 3] === pieces[b + 3] &&
    widthOf(pieces, a) === widthOf(pieces, b) &&
    heightOf(pieces, a) === heightOf(pieces, b)
  );
}
