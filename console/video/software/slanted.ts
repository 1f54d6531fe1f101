// Sprites, tile layers, ellipses and triangles at any angle. Each row of such a piece is one span, found by solving the
// detail's inequalities for x, which gives exactly the pixels that the shader finds by testing them.
import { modulate, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { Detail, ELLIPSE_RADIUS, type Frame, Kind, Piece, rowValue } from '../frame.ts';
import { OPAQUE_WHITE } from '../pixels.ts';
import { blendMask } from './blit.ts';
import { bitsInWord, type Canvas, lowestBit, ROW_GROUPS } from './canvas.ts';
import type { MaskedPage } from './masked-page.ts';
import type { TilePainter } from './tiles.ts';

export class SlantedPainter {
  /** The current row's span, as offsets in the piece's box. */
  private start = 0;
  private end = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly pages: readonly MaskedPage[],
    private readonly tiles: TilePainter,
  ) {}

  draw(kind: Kind, frame: Frame, at: number): void {
    const { pieces, details } = frame;
    const left = pieces[at] & Piece.XMask;
    const top = (pieces[at] >> Piece.YShift) & Piece.YMask;
    const right = pieces[at + 1] & Piece.XMask;
    const bottom = pieces[at + 1] >> Piece.YShift;
    const detail = pieces[at + 3] * Detail.Words;
    const color = pieces[at + 2] & blendMask(pieces[at]);

    for (let group = top >> 5; group << 5 < bottom; group++) {
      let full = -1;
      for (let column = left >> 5; column << 5 < right; column++) {
        full &= this.canvas.fullRows[column * ROW_GROUPS + group];
      }
      for (let rows = bitsInWord(group, top, bottom) & ~full; rows !== 0; rows &= rows - 1) {
        const y = (group << 5) + lowestBit(rows);
        this.start = 0;
        this.end = right - left;
        this.narrow(kind, details, detail, y - top);
        if (this.start >= this.end) continue;
        if (kind === Kind.Sprite) this.textureSpan(frame, at, y);
        else if (kind === Kind.Tiles) this.tiles.drawSpan(frame, at, y, left + this.start, left + this.end);
        else this.canvas.fillSpan(y, left + this.start, left + this.end, color);
      }
    }
  }

  private narrow(kind: Kind, details: Int32Array, detail: number, dy: number): void {
    if (kind === Kind.Ellipse) {
      const shift = details[detail + Detail.Shift];
      const down = Math.abs(rowValue(details, detail + Detail.Row, dy)) >> shift;
      const room = ELLIPSE_RADIUS * ELLIPSE_RADIUS - down * down;
      const reach = room > 0 ? ((Math.floor(Math.sqrt(room - 1)) + 1) << shift) - 1 : -1;
      this.keepBetween(details[detail], rowValue(details, detail, dy), -reach | 0, reach);
      return;
    }
    const end = detail + (kind === Kind.Triangle ? 3 : 2) * Detail.Row;
    for (let row = detail; row < end; row += Detail.Row) {
      const highest = kind === Kind.Triangle ? 0x7fff_ffff : details[row + 3] - 1;
      this.keepBetween(details[row], rowValue(details, row, dy), 0, highest);
    }
  }

  /** Narrows the span to where `low <= step * x + value <= high`. */
  private keepBetween(step: number, value: number, low: number, high: number): void {
    if (step === 0) {
      if (value < low || value > high) this.end = 0;
      return;
    }
    const first = Math.ceil(((step > 0 ? low : high) - value) / step);
    const last = Math.floor(((step > 0 ? high : low) - value) / step);
    if (first > this.start) this.start = Math.min(first, SCREEN_WIDTH) | 0;
    if (last < this.end) this.end = Math.max(last + 1, 0) | 0;
  }

  private textureSpan({ pieces, details }: Frame, at: number, y: number): void {
    const { canvas } = this;
    const head = pieces[at];
    const tint = pieces[at + 2];
    const keep = blendMask(head);
    const { texels, width } = this.pages[(head >> Piece.PageShift) & Piece.PageMask];
    const left = head & Piece.XMask;
    const dy = y - ((head >> Piece.YShift) & Piece.YMask);
    const detail = pieces[at + 3] * Detail.Words;
    const stepU = details[detail];
    const stepV = details[detail + Detail.Row];
    const rowU = rowValue(details, detail, dy);
    const rowV = rowValue(details, detail + Detail.Row, dy);
    const shift = details[detail + Detail.Shift];
    const origin = details[detail + Detail.V] * width + details[detail + Detail.U];
    const start = left + this.start;
    const end = left + this.end;

    for (let column = start >> 5; column << 5 < end; column++) {
      const free = bitsInWord(column, start, end) & ~canvas.covered[column * SCREEN_HEIGHT + y];
      let done = 0;
      for (let bits = free; bits !== 0; bits &= bits - 1) {
        const x = (column << 5) + lowestBit(bits);
        const u = (rowU + Math.imul(stepU, x - left)) >> shift;
        const v = (rowV + Math.imul(stepV, x - left)) >> shift;
        const texel = texels[origin + Math.imul(v, width) + u];
        if (texel === 0) continue;
        done |= canvas.put(y * SCREEN_WIDTH + x, (tint === OPAQUE_WHITE ? texel : modulate(texel, tint)) & keep) << x;
      }
      canvas.cover(column, y, done);
    }
  }
}
