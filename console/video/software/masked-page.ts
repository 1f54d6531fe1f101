import type { Page } from '../pages.ts';
import { premultiply } from '../pixels.ts';
import { Strip } from './coverage.ts';
import { Ink, inkOf, isOpaque } from './ink.ts';

const masked = new WeakMap<readonly Page[], readonly MaskedPage[]>();
const maskedAlone = new WeakMap<Page, MaskedPage>();
let lastId = 0;

const enum Band {
  Shift = 3,
}

/**
 * A page as ink, with one bit a texel for "shows at all" and one for "is opaque". Rows are filled in when they are
 * first asked for, so what a game has not shown yet costs neither start-up time nor memory.
 */
export class MaskedPage {
  readonly id: number = ++lastId;
  readonly width: number;
  readonly inks: Int32Array;
  readonly bytes: DataView;
  /** Each has a spare word at both ends, so a strip may start before the page or run past it. */
  readonly shown: DataView;
  readonly opaque: DataView;
  private readonly texels: Int32Array;
  private readonly isBandReady: Uint8Array;

  constructor({ width, height, texels }: Page) {
    this.width = width;
    this.texels = texels;
    this.inks = new Int32Array(texels.length);
    this.bytes = new DataView(this.inks.buffer);
    this.shown = new DataView(new ArrayBuffer((texels.length >> 3) + 12));
    this.opaque = new DataView(new ArrayBuffer(this.shown.byteLength));
    this.isBandReady = new Uint8Array((height >> Band.Shift) + 1);
  }

  /** Each list, and each page of it, is prepared once. */
  static of(pages: readonly Page[]): readonly MaskedPage[] {
    if (!masked.has(pages)) masked.set(pages, pages.map(maskedPage));
    return masked.get(pages) as readonly MaskedPage[];
  }

  /** Needs no `prepareRows`. */
  inkAt(texel: number): number {
    return inkOf(premultiply(this.texels[texel]));
  }

  prepareRows(first: number, count: number): void {
    for (let band = first >> Band.Shift; band << Band.Shift < first + count; band++) {
      if (this.isBandReady[band] === 0) this.prepareBand(band);
    }
  }

  private prepareBand(band: number): void {
    const { inks, shown, opaque } = this;
    const size = this.width << Band.Shift;
    for (let byte = band * size, end = Math.min(byte + size, inks.length); byte < end; byte += 8) {
      let shownBits = 0;
      let opaqueBits = 0;
      for (let i = byte; i < Math.min(byte + 8, end); i++) {
        const ink = (inks[i] = this.inkAt(i));
        if (ink !== Ink.Clear) shownBits |= 1 << (i & 7);
        if (isOpaque(ink)) opaqueBits |= 1 << (i & 7);
      }
      shown.setUint8(4 + (byte >> 3), shownBits);
      opaque.setUint8(4 + (byte >> 3), opaqueBits);
    }
    this.isBandReady[band] = 1;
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
