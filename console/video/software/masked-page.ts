import type { Page } from '../pages.ts';

const masked = new WeakMap<Page, MaskedPage>();

/** A page with one bit a texel for "shows at all" and one for "is opaque", so that sprites are cut out 32 at a time. */
export class MaskedPage {
  readonly width: number;
  readonly texels: Int32Array;
  /** Bits a row. Each row has a spare word at both ends, so a read may start before it or run past it. */
  readonly rowBits: number;
  readonly shown: Int32Array;
  readonly opaque: Int32Array;

  constructor({ width, height, texels }: Page) {
    this.width = width;
    this.texels = texels;
    this.rowBits = (Math.ceil(width / 32) + 2) * 32;
    this.shown = new Int32Array((this.rowBits >> 5) * height + 1);
    this.opaque = new Int32Array(this.shown.length);
    for (let v = 0; v < height; v++) {
      for (let u = 0, bit = this.bitAt(0, v); u < width; u++, bit++) {
        const alpha = texels[v * width + u] >>> 24;
        if (alpha !== 0) this.shown[bit >> 5] |= 1 << bit;
        if (alpha === 255) this.opaque[bit >> 5] |= 1 << bit;
      }
    }
  }

  static of(page: Page): MaskedPage {
    const known = masked.get(page) ?? new MaskedPage(page);
    masked.set(page, known);
    return known;
  }

  bitAt(u: number, v: number): number {
    return v * this.rowBits + 32 + u;
  }
}

/** The 32 bits of a mask from `bit` on. */
export function readBits(mask: Int32Array, bit: number): number {
  return (mask[bit >> 5] >>> bit) | ((mask[(bit >> 5) + 1] << 1) << ~bit);
}

export function reverseBits(bits: number): number {
  let x = ((bits >>> 1) & 0x5555_5555) | ((bits & 0x5555_5555) << 1);
  x = ((x >>> 2) & 0x3333_3333) | ((x & 0x3333_3333) << 2);
  x = ((x >>> 4) & 0x0f0f_0f0f) | ((x & 0x0f0f_0f0f) << 4);
  return (x << 24) | ((x & 0xff00) << 8) | ((x >>> 8) & 0xff00) | (x >>> 24);
}
