// A frame is a run of commands, each a few little-endian 32-bit words. The low four bits of the first word are the Op.
//
//   Z          op, z:f32
//   Clip       op, left|top, right|bottom
//   Blend      op | mode << 4
//   Rect       op, left|top, right|bottom, colour
//   Blit       source, width|height, x|y, tint
//   Sprite     source, width|height, tint, origin, across, down
//   Ellipse    op, colour, centre, first radius, second radius
//   Triangle   op, colour, three points
//   Quad       op, colour, four points in order round the shape
//   TileLayer  op | layer << 4, column|row, columns|rows, milliseconds of animation, tint, origin, across, down
//
// `a|b` is two signed 16-bit numbers, `a` in the low half. Points and vectors are two f32, x then y, in screen pixels.
// A colour is the bytes R, G, B, A, not premultiplied. `source` is op | flips | page << 6 | u << 9 | v << 20.
// A Sprite is its source rectangle stretched from `origin` along `across` and `down`; a Blit is one at its own size.
// A TileLayer is a rectangle of a layer's cells, stretched as a Sprite is.
//
// Z, Clip and Blend hold until changed; a frame starts at z 0, unclipped, blending normally. Lower z is drawn first
// and equal z keeps list order. A pixel belongs to a shape when its centre does. A primitive with a coordinate that is
// not finite draws nothing.
import { MAX_PRIMITIVES } from './limits.ts';

export const enum Op {
  Z = 1,
  Clip,
  Blend,
  Rect,
  Blit,
  Sprite,
  Ellipse,
  Triangle,
  Quad,
  TileLayer,
  Mask = 15,
}

export const enum OpWords {
  Z = 2,
  Clip = 3,
  Blend = 1,
  Rect = 4,
  Blit = 4,
  Sprite = 9,
  Ellipse = 8,
  Triangle = 8,
  Quad = 10,
  TileLayer = 11,
}

export const enum Source {
  FlipX = 1 << 4,
  FlipY = 1 << 5,
  PageShift = 6,
  PageMask = 7,
  UShift = 9,
  VShift = 20,
  CoordinateMask = 2047,
}

export const enum BlendMode {
  Normal = 0,
  Add = 1,
}

/** Room for every primitive to be the longest and to change all three states first. */
export const MAX_DISPLAY_WORDS: number =
  MAX_PRIMITIVES * (OpWords.TileLayer + OpWords.Z + OpWords.Clip + OpWords.Blend);

export function packPair(low: number, high: number): number {
  return (low & 0xffff) | (high << 16);
}

export function packSource(page: number, u: number, v: number): number {
  return (page << Source.PageShift) | (u << Source.UShift) | (v << Source.VShift);
}
