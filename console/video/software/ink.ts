// The software renderer's colours, one word each: the bytes B, G, R, premultiplied, and then 255 less the alpha.
// That is the order that displays take without converting. And two opaque pixels, read as an f64, are never a NaN,
// whose bits an engine may change; so they can be moved as one.
import { modulate, multiplyChannel } from '../../spec/index.ts';
import { Piece } from '../frame.ts';

export const enum Ink {
  Clear = 0xff00_0000 | 0,
  /** The tint that changes nothing. */
  Untinted = -1,
}

function swapRedAndBlue(color: number): number {
  return (color & 0xff00_ff00) | ((color & 255) << 16) | ((color >> 16) & 255);
}

/** From premultiplied R, G, B, A, or back to it. */
export function inkOf(color: number): number {
  return swapRedAndBlue(color) ^ Ink.Clear;
}

/** A piece's colour, as `tinted` takes it. An additive piece has no alpha. */
export function tintOf(head: number, color: number): number {
  return swapRedAndBlue(head & Piece.Additive ? color & 0x00ff_ffff : color);
}

export function tinted(ink: number, tint: number): number {
  return tint === Ink.Untinted ? ink : modulate(ink ^ Ink.Clear, tint) ^ Ink.Clear;
}

export function isOpaque(ink: number): boolean {
  return ink >>> 24 === 0;
}

/** At a << 8 | b, the whole number nearest to a * b / 255. Looking three up is quicker than working them out. */
const PRODUCTS = new Uint8Array(256 * 256);
for (let i = 0; i < PRODUCTS.length; i++) PRODUCTS[i] = multiplyChannel(i >> 8, i & 255);

/** Lays ink over an opaque pixel. Ink with no alpha adds its light. */
export function over(ink: number, below: number): number {
  return ink >>> 24 === 255 ? added(ink, below) : blended(ink, below);
}

/** As `over`, for ink with some alpha. */
export function blended(ink: number, below: number): number {
  const kept = (ink >>> 16) & 0xff00;
  const red = PRODUCTS[kept | ((below >> 16) & 255)];
  const green = PRODUCTS[kept | ((below >> 8) & 255)];
  // No premultiplied channel is above its alpha, so this cannot overflow.
  return (((red << 16) | (green << 8) | PRODUCTS[kept | (below & 255)]) + ink) & 0x00ff_ffff;
}

function added(ink: number, below: number): number {
  const redBlue = (ink & 0x00ff_00ff) + (below & 0x00ff_00ff);
  const green = (ink & 0xff00) + (below & 0xff00);
  const carries = (redBlue & 0x0100_0100) | (green & 0x1_0000);
  return (redBlue & 0x00ff_00ff) | (green & 0xff00) | (carries - (carries >> 8));
}
