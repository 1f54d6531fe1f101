// Small sprites that come again and again, kept flipped, scaled and tinted, as lists of the pixels that show.
//
// A stamp is a run of words:   header,   masks for Coverage.claimShape,   where each row's pairs start,   pairs,   dots
import { SCREEN_WIDTH, sharing } from '../../spec/index.ts';
import { pageOf, Piece } from '../frame.ts';
import type { Bitmap } from './bitmap.ts';
import { type Canvas, Stroke } from './canvas.ts';
import { Strip } from './coverage.ts';
import { Ink, isOpaque, tinted, tintOf } from './ink.ts';
import { MEMORY, Part } from './memory.ts';

/** A look is a Blit's page and flags, with these in the bits that it has free. */
export const enum Look {
  OfPiece = (Piece.PageMask << Piece.PageShift) | Piece.FlipX | Piece.FlipY | Piece.Additive,
  /** Across the screen is down the page, and down is across. */
  Diagonal = 1 << 28,
  /** How many more pixels than one each texel takes, each way. */
  ZoomMask = 63,
}

const enum Header {
  RowStarts,
  Dots,
  End,
  HidesAnything,
  /** 1 when its dots can go to `blendDots`. */
  Blends,
  Words,
}

/** A place in the table: five words of key, and then the stamp, or 0 and how often the look has come. */
const enum Slot {
  Size,
  Look,
  Color,
  Texel,
  Page,
  Stamp,
  Uses,
  Words = 8,
  Bits = 13,
  Count = 1 << Bits,
  /** A cart could choose looks that all seek the same place. */
  MaxTries = 24,
}

/** A stamp's rows are painted whole, however little of them shows, so a larger picture is better cut into strips. */
const MAX_AREA = 80 * 80;
/** Making a stamp costs about as much as this many uses of it save. */
const USES_TO_PAY = 5;
/** No pixel takes more than two words of mask, a row's start and a pair's four. */
const MAX_STAMP_WORDS = MAX_AREA * 8;

export class Stamps extends sharing({
  table: new Int32Array(Slot.Count * Slot.Words),
  words: MEMORY.words,
  /** The stamp that is being made, row by row. */
  inks: new Int32Array(MAX_AREA),
}) {
  private looks = 0;
  /** The place that was last found. Sprites that are alike mostly come together. */
  private lastSlot = 0;
  private end: number = Part.Stamps;

  constructor(private readonly canvas: Canvas) {
    super();
  }

  /** Starts afresh when it is full. No stroke may be waiting. */
  makeRoom(): void {
    if (this.isFull) this.forget();
  }

  forget(): void {
    this.table.fill(0);
    this.looks = 0;
    this.end = Part.Stamps;
  }

  /** `texel` is u | v << 16 at the top-left. Answers false when there is no stamp for it, and the caller must draw it. */
  draw(left: number, top: number, right: number, bottom: number, look: number, color: number, texel: number): boolean {
    const { canvas, words } = this;
    if (Math.imul(right - left, bottom - top) > MAX_AREA) return false;
    const stamp = this.find((right - left) | ((bottom - top) << 16), look, color, texel);
    if (stamp === 0) return false;
    const rows =
      words[stamp + Header.HidesAnything] === 0
        ? (bottom - top) << 16
        : canvas.coverage.claimShape(left, top, right, bottom, stamp + Header.Words);
    if (rows !== 0) canvas.stroke(Stroke.Stamp, Math.imul(top, SCREEN_WIDTH) + left, stamp, rows, 0);
    return true;
  }

  paint(bitmap: Bitmap, stamp: number, corner: number, rows: number): void {
    const { words } = this;
    const starts = words[stamp + Header.RowStarts];
    bitmap.layPairs(corner, words[starts + (rows & 0xffff)], words[starts + (rows >> 16)]);
    if (words[stamp + Header.Blends] === 1)
      bitmap.blendDots(corner, words[stamp + Header.Dots], words[stamp + Header.End]);
    else bitmap.layDots(corner, words[stamp + Header.Dots], words[stamp + Header.End]);
  }

  private get isFull(): boolean {
    return this.looks >= Slot.Count / 2 || this.end > Part.Dots - MAX_STAMP_WORDS;
  }

  private find(size: number, look: number, color: number, texel: number): number {
    const { table } = this;
    const page = this.canvas.pages[pageOf(look)].start;
    let at = this.lastSlot;
    for (let tries = 0; tries === 0 || table[at + Slot.Size] !== 0; tries++) {
      if (
        table[at + Slot.Texel] === texel &&
        table[at + Slot.Size] === size &&
        table[at + Slot.Look] === look &&
        table[at + Slot.Color] === color &&
        table[at + Slot.Page] === page
      ) {
        this.lastSlot = at;
        return table[at + Slot.Stamp] || (++table[at + Slot.Uses] < USES_TO_PAY ? 0 : this.make(at));
      }
      if (tries === Slot.MaxTries) return 0;
      at = tries === 0 ? homeOf(size, look, color, texel) : (at + Slot.Words) & (Slot.Count * Slot.Words - 1);
    }
    if (this.isFull) return 0;
    this.looks++;
    table[at + Slot.Size] = size;
    table[at + Slot.Look] = look;
    table[at + Slot.Color] = color;
    table[at + Slot.Texel] = texel;
    table[at + Slot.Page] = page;
    return 0;
  }

  private make(slot: number): number {
    if (this.end > Part.Dots - MAX_STAMP_WORDS) return 0;
    const { table, words } = this;
    const stamp = (table[slot + Slot.Stamp] = this.end);
    const width = table[slot + Slot.Size] & 0xffff;
    const height = table[slot + Slot.Size] >> 16;
    this.readInks(width, height, table[slot + Slot.Look], table[slot + Slot.Color], table[slot + Slot.Texel]);
    this.end += Header.Words;
    words[stamp + Header.HidesAnything] = this.addMasks(width, height);
    words[stamp + Header.RowStarts] = this.end;
    this.addPairs(width, height);
    words[stamp + Header.Dots] = this.end;
    words[stamp + Header.Blends] = this.addDots(width, height);
    words[stamp + Header.End] = this.end;
    return stamp;
  }

  private readInks(width: number, height: number, look: number, color: number, texel: number): void {
    const page = this.canvas.pages[pageOf(look)];
    const tint = tintOf(look, color);
    const zoom = 1 + (look & Look.ZoomMask);
    const stepX = Math.imul(look & Look.Diagonal ? page.width : 1, look & Piece.FlipX ? -1 : 1);
    const stepY = Math.imul(look & Look.Diagonal ? 1 : page.width, look & Piece.FlipY ? -1 : 1);
    for (let y = 0; y < height; y++) {
      const row = (texel >> 16) * page.width + (texel & 0xffff) + Math.imul(y / zoom, stepY);
      for (let x = 0; x < width; x++)
        this.inks[y * width + x] = tinted(page.inkAt(row + Math.imul(x / zoom, stepX)), tint);
    }
  }

  /** Answers 0 when no pixel is opaque. */
  private addMasks(width: number, height: number): number {
    let anyOpaque = 0;
    for (let left = 0; left < width; left += Strip.Width) {
      for (let y = 0; y < height; y++) {
        let shown = 0;
        let opaque = 0;
        for (let x = 0; x < Math.min(Strip.Width, width - left); x++) {
          const ink = this.inks[y * width + left + x];
          if (ink !== Ink.Clear) shown |= 1 << x;
          if (isOpaque(ink)) opaque |= 1 << x;
        }
        this.add(shown, opaque);
        anyOpaque |= opaque;
      }
    }
    return anyOpaque;
  }

  /** Takes them out of `inks`. A run of odd length ends in a pair that overlaps the one before. */
  private addPairs(width: number, height: number): void {
    const { inks, words } = this;
    const starts = this.end;
    this.end = (starts + height + 4) & ~3;
    for (let y = 0; y < height; y++) {
      words[starts + y] = this.end;
      for (let x = 0, row = y * width; x < width; x++) {
        const start = x;
        while (x < width && isOpaque(inks[row + x])) x++;
        if (x - start < 2) continue;
        for (let next = start; next < x; next += 2) {
          const first = Math.min(next, x - 2);
          this.add((y * SCREEN_WIDTH + first) * 4, 0);
          this.add(inks[row + first], inks[row + first + 1]);
        }
        inks.fill(Ink.Clear, row + start, row + x);
      }
    }
    words[starts + height] = this.end;
  }

  /** Answers 1 when some are see-through, and none adds light. */
  private addDots(width: number, height: number): number {
    let mostClear = 0;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const ink = this.inks[y * width + x];
        if (ink === Ink.Clear) continue;
        this.add(y * SCREEN_WIDTH + x, ink);
        mostClear = Math.max(mostClear, ink >>> 24);
      }
    }
    return Number(mostClear > 0 && mostClear < 255);
  }

  private add(first: number, second: number): void {
    this.words[this.end++] = first;
    this.words[this.end++] = second;
  }
}

function homeOf(size: number, look: number, color: number, texel: number): number {
  const mixed = Math.imul(Math.imul(size ^ (look << 3), 0x2c1b_3c6d) ^ texel, 0x297a_2d39) ^ color;
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b_3c6d) >>> (32 - Slot.Bits)) * Slot.Words;
}
