import { sharing } from '../../spec/index.ts';
import type { Page } from '../pages.ts';
import { premultiply } from '../pixels.ts';
import { Ink, inkOf, isOpaque } from './ink.ts';
import { MEMORY } from './memory.ts';

const enum Band {
  /** 32 rows are a whole number of mask words. */
  Shift = 5,
}

/**
 * A page's place in the renderer's memory. Its rows are filled in when they are first asked for, so what a game has
 * not shown yet costs neither start-up time nor memory.
 */
export class MaskedPage extends sharing(MEMORY) {
  readonly width: number;
  private readonly texels: Int32Array;
  private readonly isBandReady: Uint8Array;

  constructor(
    { width, height, texels }: Page,
    /** Its first word, a multiple of 32. */
    readonly start: number,
  ) {
    super();
    this.width = width;
    this.texels = texels;
    this.isBandReady = new Uint8Array((height >> Band.Shift) + 1);
  }

  /** Where the next page can start. */
  get end(): number {
    return (this.start + this.texels.length + 31) & ~31;
  }

  /** Counted from the page's own start. It needs no `prepareRows`. */
  inkAt(texel: number): number {
    return inkOf(premultiply(this.texels[texel]));
  }

  prepareRows(first: number, count: number): void {
    for (let band = first >> Band.Shift; band << Band.Shift < first + count; band++) {
      if (this.isBandReady[band] === 0) this.prepareBand(band);
    }
  }

  private prepareBand(band: number): void {
    const { words, shown, opaque, start } = this;
    const size = this.width << Band.Shift;
    for (let first = band * size, end = Math.min(first + size, this.texels.length); first < end; first += 32) {
      let shownBits = 0;
      let opaqueBits = 0;
      for (let i = first; i < Math.min(first + 32, end); i++) {
        const ink = (words[start + i] = this.inkAt(i));
        if (ink !== Ink.Clear) shownBits |= 1 << i;
        if (isOpaque(ink)) opaqueBits |= 1 << i;
      }
      shown[(start + first) >> 5] = shownBits;
      opaque[(start + first) >> 5] = opaqueBits;
    }
    this.isBandReady[band] = 1;
  }
}

/** A mask's 32 bits from a word of memory on, rightward for a step of 1 and leftward for -1. */
export function readBits(mask: Int32Array, word: number, step: number): number {
  const first = step > 0 ? word : (word - 31) | 0;
  const bits = (mask[first >> 5] >>> first) | ((mask[(first >> 5) + 1] << 1) << ~first);
  return step > 0 ? bits : reverseBits(bits);
}

function reverseBits(bits: number): number {
  let x = ((bits >>> 1) & 0x5555_5555) | ((bits & 0x5555_5555) << 1);
  x = ((x >>> 2) & 0x3333_3333) | ((x & 0x3333_3333) << 2);
  x = ((x >>> 4) & 0x0f0f_0f0f) | ((x & 0x0f0f_0f0f) << 4);
  return (x << 24) | ((x & 0xff00) << 8) | ((x >>> 8) & 0xff00) | (x >>> 24);
}
