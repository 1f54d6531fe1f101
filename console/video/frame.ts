// A display list after checking, clipping and sorting. Both renderers draw from this and from nothing else, and it
// holds whole numbers only, so they cannot disagree about which pixel shows which texel.
//
// A piece is four words:   left | top << 10 | flags,   right | bottom << 10,   premultiplied colour,   extra
//
// The box is on screen and not empty. `extra` is u | v << 16 of the texel at the box's top-left for a Blit, and the
// index of a detail for the slanted kinds. A detail is four rows of four words. Its first rows are linear functions
// e = a * dx + b * dy + c of a pixel's offset in the box, stored as a, b, c, parameter:
//
//   Sprite    inside when 0 <= e0 < parameter0 and 0 <= e1 < parameter1; row 2 is u, v, shift;
//             the texel is u + (e0 >> shift), v + (e1 >> shift)
//   Tiles     as a Sprite, but that gives a pixel of a tile layer. Row 2 ends in the position of the layer's header
//             in `tiles`, and row 3 in the milliseconds of animation
//   Ellipse   inside when (|e0| >> shift)² + (|e1| >> shift)² < ELLIPSE_RADIUS²; row 2 is 0, 0, shift; a1 is 0
//   Triangle  inside when e0, e1 and e2 are all >= 0
//
// Row 3 is three f32: the left edge, width and slope of a leaning strip that holds the shape. It spares the GPU the
// empty corners of a thin diagonal's box.
import { MAX_PRIMITIVES, Source } from '../spec/index.ts';
import type { Page } from './pages.ts';
import type { TileMemory } from './tile-memory.ts';

export const enum Piece {
  Words = 4,
  XMask = 1023,
  YShift = 10,
  YMask = 511,
  KindShift = 19,
  KindMask = 7,
  PageShift = 22,
  PageMask = 7,
  FlipX = 1 << 25,
  FlipY = 1 << 26,
  Additive = 1 << 27,
}

export const enum Kind {
  Rect,
  Blit,
  Sprite,
  Ellipse,
  Triangle,
  Tiles,
}

export const enum Detail {
  Words = 16,
  Row = 4,
  U = 8,
  V = 9,
  Shift = 10,
  Layer = 11,
  StripLeft = 12,
  StripWidth = 13,
  StripSlope = 14,
  Milliseconds = 15,
}

export const ELLIPSE_RADIUS = 32_768;

/** A quad is two pieces. */
export const MAX_PIECES: number = MAX_PRIMITIVES * 2;

/** These two read either of a piece's first two words. */
export function xOf(word: number): number {
  return word & Piece.XMask;
}

export function yOf(word: number): number {
  return (word >> Piece.YShift) & Piece.YMask;
}

export function kindOf(head: number): Kind {
  return (head >> Piece.KindShift) & Piece.KindMask;
}

export function pageOf(head: number): number {
  return (head >> Piece.PageShift) & Piece.PageMask;
}

/** The page that a display list's source word or a tile's picture word names, as a piece's flag. */
export function pageFlagOf(source: number): number {
  return ((source >> Source.PageShift) & Source.PageMask) << Piece.PageShift;
}

/** Whether a Sprite or Tiles detail is not rotated or sheared. */
export function isUpright(details: Int32Array, detail: number): boolean {
  return details[detail + 1] === 0 && details[detail + Detail.Row] === 0;
}

/** A detail's function at the left edge of the box. */
export function rowValue(details: Int32Array, row: number, dy: number): number {
  return (Math.imul(details[row + 1], dy) + details[row + 2]) | 0;
}

export class Frame {
  /** Back to front. */
  pieces: Int32Array<ArrayBuffer> = new Int32Array(MAX_PIECES * Piece.Words);
  pieceCount = 0;
  readonly details: Int32Array<ArrayBuffer> = new Int32Array(MAX_PIECES * Detail.Words);
  detailCount = 0;
  /** How many primitives the list held, and how many of them were over budget. */
  primitives = 0;
  dropped = 0;

  constructor(
    /** A renderer prepares these once, and again when it is given another list. */
    public pages: readonly Page[],
    readonly tiles: TileMemory,
  ) {}
}
