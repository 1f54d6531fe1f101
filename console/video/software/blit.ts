import { modulate, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { Piece } from '../frame.ts';
import { OPAQUE_WHITE } from '../pixels.ts';
import { bitsInWord, type Canvas, firstRunEnd, lowestBit, ROW_GROUPS, withoutFirstRun } from './canvas.ts';
import { type MaskedPage, readBits, reverseBits } from './masked-page.ts';

/** Masks a colour so that an additive piece has no alpha. */
export function blendMask(head: number): number {
  return head & Piece.Additive ? 0x00ff_ffff : -1;
}

/** Draws an unscaled, unrotated sprite, visiting only the rows that still have a gap. */
export function drawBlit(canvas: Canvas, page: MaskedPage, pieces: Int32Array, at: number): void {
  const left = pieces[at] & Piece.XMask;
  const top = (pieces[at] >> Piece.YShift) & Piece.YMask;
  const right = pieces[at + 1] & Piece.XMask;
  const bottom = pieces[at + 1] >> Piece.YShift;
  for (let column = left >> 5; column << 5 < right; column++) {
    for (let group = top >> 5; group << 5 < bottom; group++) {
      const rows = bitsInWord(group, top, bottom) & ~canvas.fullRows[column * ROW_GROUPS + group];
      if (rows !== 0) drawBlock(canvas, page, pieces, at, column, group, rows);
    }
  }
}

function drawBlock(
  canvas: Canvas,
  page: MaskedPage,
  pieces: Int32Array,
  at: number,
  column: number,
  group: number,
  openRows: number,
): void {
  const { pixels, covered } = canvas;
  const { texels, shown, opaque } = page;
  const head = pieces[at];
  const tint = pieces[at + 2];
  const left = head & Piece.XMask;
  const top = (head >> Piece.YShift) & Piece.YMask;
  const inside = bitsInWord(column, left, pieces[at + 1] & Piece.XMask);
  const stepU = head & Piece.FlipX ? -1 : 1;
  const stepV = head & Piece.FlipY ? -1 : 1;
  const keep = blendMask(head);
  const isPlain = (tint & keep) === OPAQUE_WHITE;
  // The texel under the column's first pixel, which may lie before the sprite.
  const u = (pieces[at + 3] & 0xffff) + Math.imul((column << 5) - left, stepU);
  const topV = pieces[at + 3] >> 16;

  for (let rows = openRows; rows !== 0; rows &= rows - 1) {
    const y = (group << 5) + lowestBit(rows);
    const free = inside & ~covered[column * SCREEN_HEIGHT + y];
    if (free === 0) continue;
    const v = topV + Math.imul(y - top, stepV);
    const bit = page.bitAt(stepU > 0 ? u : u - 31, v);
    const wanted = free & (stepU > 0 ? readBits(shown, bit) : reverseBits(readBits(shown, bit)));
    if (wanted === 0) continue;

    const to = y * SCREEN_WIDTH + (column << 5);
    const from = v * page.width + u;
    let done = 0;
    if (isPlain) done = wanted & (stepU > 0 ? readBits(opaque, bit) : reverseBits(readBits(opaque, bit)));
    for (let bits = done; bits !== 0; bits = withoutFirstRun(bits)) {
      const x = lowestBit(bits);
      const end = to + firstRunEnd(bits);
      for (let i = to + x, texel = from + Math.imul(x, stepU); i < end; i = (i + 1) | 0, texel = (texel + stepU) | 0) {
        pixels[i] = texels[texel];
      }
    }
    for (let bits = wanted & ~done; bits !== 0; bits &= bits - 1) {
      const x = lowestBit(bits);
      done |= canvas.put(to + x, modulate(texels[from + Math.imul(x, stepU)], tint) & keep) << x;
    }
    canvas.cover(column, y, done);
  }
}
