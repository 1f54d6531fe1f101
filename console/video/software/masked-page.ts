import type { Page } from '../pages.ts';
import { Strip } from './coverage.ts';
import { Ink, inkOf, isOpaque } from './ink.ts';

const masked = new WeakMap<readonly Page[], readonly MaskedPage[]>();
const maskedAlone = new WeakMap<Page, MaskedPage>();
let lastId = 0;

/** A page as ink, with one bit a texel for "shows at all" and one for "is opaque". */
export class MaskedPage {
  readonly id: number = ++lastId;
  readonly width: number;
  readonly inks: Int32Array;
  readonly bytes: DataView;
  /** Each has a spare word at both ends, so a strip may start before the page or run past it. */
  readonly shown: DataView;
  readonly opaque: DataView;

  constructor({ width, texels }: Page) {
    const inks = new Int32Array(texels.length);
    const shown = new Int32Array((inks.length >> 5) + 3);
    const opaque = new Int32Array(shown.length);
    for (let i = 0; i < inks.length; i++) {
      const ink = (inks[i] = inkOf(texels[i]));
      if (ink !== Ink.Clear) shown[1 + (i >> 5)] |= 1 << i;
      if (isOpaque(ink)) opaque[1 + (i >> 5)] |= 1 << i;
    }
    this.width = width;
    this.inks = inks;
    this.bytes = new DataView(inks.buffer);
    this.shown = new DataView(shown.buffer);
    this.opaque = new DataView(opaque.buffer);
  }

  /** Each list, and each page of it, is prepared once. */
  static of(pages: readonly Page[]): readonly MaskedPage[] {
    if (!masked.has(pages)) masked.set(pages, pages.map(maskedPage));
    return masked.get(pages) as readonly MaskedPage[];
  }
}

function maskedPage(page: Page): MaskedPage {
  if (!maskedAlone.has(page)) maskedAlone.set(page, new MaskedPage(page));
  return maskedAlone.get(page) as MaskedPage;
}

/** A mask's strip from a texel on, rightward for a step of 1 and leftward for -1, and some bits past it. */
export function readStrip(mask: DataView, texel: number, step: number): number {
  const first = step > 0 ? texel : texel - (Strip.Width - 1);
  const bits = mask.getInt32(4 + (first >> 3), true) >> (first & 7);
  return step > 0 ? bits : reverseBits(bits) >> (32 - Strip.Width);
}

function reverseBits(bits: number): number {
  let x = ((bits >>> 1) & 0x5555_5555) | ((bits & 0x5555_5555) << 1);
  x = ((x >>> 2) & 0x3333_3333) | ((x & 0x3333_3333) << 2);
  x = ((x >>> 4) & 0x0f0f_0f0f) | ((x & 0x0f0f_0f0f) << 4);
  return (x << 24) | ((x & 0xff00) << 8) | ((x >>> 8) & 0xff00) | (x >>> 24);
}
