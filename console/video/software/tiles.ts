import { modulate, SCREEN_HEIGHT, SCREEN_WIDTH, Source, TileFlip } from '../../spec/index.ts';
import { Detail, type Frame, Piece } from '../frame.ts';
import { OPAQUE_WHITE } from '../pixels.ts';
import { LayerHeader } from '../tile-memory.ts';
import { blendMask } from './blit.ts';
import { bitsInWord, type Canvas, lowestBit } from './canvas.ts';
import type { MaskedPage } from './masked-page.ts';

/** Draws tile layers: cell by cell when a texel is a pixel, and otherwise span by span for the SlantedPainter. */
export class TilePainter {
  /** The selected picture: its texel at x, y is `texels[origin + x * stepX + y * stepY]`. */
  private texels: Int32Array = new Int32Array(0);
  private origin = 0;
  private stepX = 0;
  private stepY = 0;
  private tint = 0;
  private keep = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly pages: readonly MaskedPage[],
  ) {}

  /** Answers false, having drawn nothing, when the layer is scaled or turned. */
  drawUnscaled({ pieces, details, tiles }: Frame, at: number): boolean {
    const detail = pieces[at + 3] * Detail.Words;
    const down = detail + Detail.Row;
    const shift = details[detail + Detail.Shift];
    const one = 1 << shift;
    if (details[detail] !== one || details[detail + 1] !== 0 || details[down] !== 0 || details[down + 1] !== one) {
      return false;
    }
    const header = details[detail + Detail.Layer];
    const milliseconds = details[detail + Detail.Milliseconds];
    const width = tiles.words[header + LayerHeader.TileWidth];
    const height = tiles.words[header + LayerHeader.TileHeight];
    const boxLeft = pieces[at] & Piece.XMask;
    const boxTop = (pieces[at] >> Piece.YShift) & Piece.YMask;
    // Where the first of the primitive's cells lies on screen.
    const startX = boxLeft - (details[detail + 2] >> shift);
    const startY = boxTop - (details[down + 2] >> shift);
    const left = Math.max(boxLeft, startX);
    const top = Math.max(boxTop, startY);
    const right = Math.min(pieces[at + 1] & Piece.XMask, startX + (details[detail + 3] >> shift));
    const bottom = Math.min(pieces[at + 1] >> Piece.YShift, startY + (details[down + 3] >> shift));
    if (left >= right || top >= bottom) return true;
    const layerX = startX - details[detail + Detail.U];
    const layerY = startY - details[detail + Detail.V];
    this.tint = pieces[at + 2];
    this.keep = blendMask(pieces[at]);

    for (let row = ((top - layerY) / height) | 0, y = layerY + row * height; y < bottom; row++, y += height) {
      const cellTop = Math.max(y, top);
      const cellBottom = Math.min(y + height, bottom);
      for (let column = ((left - layerX) / width) | 0, x = layerX + column * width; x < right; column++, x += width) {
        const shown = tiles.lookUp(header, column, row, milliseconds);
        if (shown === 0) continue;
        this.select(shown, width, height, x, y);
        this.drawCell(Math.max(x, left), cellTop, Math.min(x + width, right), cellBottom);
      }
    }
    return true;
  }

  /** Draws row `y` from `start` up to `end`, all of which lies inside the primitive. */
  drawSpan({ pieces, details, tiles }: Frame, at: number, y: number, start: number, end: number): void {
    const { canvas } = this;
    const detail = pieces[at + 3] * Detail.Words;
    const down = detail + Detail.Row;
    const header = details[detail + Detail.Layer];
    const width = tiles.words[header + LayerHeader.TileWidth];
    const height = tiles.words[header + LayerHeader.TileHeight];
    const shift = details[detail + Detail.Shift];
    const left = pieces[at] & Piece.XMask;
    const dy = y - ((pieces[at] >> Piece.YShift) & Piece.YMask);
    const rowU = (Math.imul(details[detail + 1], dy) + details[detail + 2]) | 0;
    const rowV = (Math.imul(details[down + 1], dy) + details[down + 2]) | 0;
    const tint = pieces[at + 2];
    const keep = blendMask(pieces[at]);
    // The cell under the last pixel, which the next one most often shares.
    let cellU = -width;
    let cellV = -height;
    let shown = 0;

    for (let column = start >> 5; column << 5 < end; column++) {
      const free = bitsInWord(column, start, end) & ~canvas.covered[column * SCREEN_HEIGHT + y];
      let done = 0;
      for (let bits = free; bits !== 0; bits &= bits - 1) {
        const x = (column << 5) + lowestBit(bits);
        const u = details[detail + Detail.U] + ((rowU + Math.imul(details[detail], x - left)) >> shift);
        const v = details[detail + Detail.V] + ((rowV + Math.imul(details[down], x - left)) >> shift);
        if (u < cellU || u >= cellU + width || v < cellV || v >= cellV + height) {
          const cellColumn = (u / width) | 0;
          const cellRow = (v / height) | 0;
          cellU = cellColumn * width;
          cellV = cellRow * height;
          shown = tiles.lookUp(header, cellColumn, cellRow, details[detail + Detail.Milliseconds]);
          if (shown !== 0) this.select(shown, width, height, 0, 0);
        }
        if (shown === 0) continue;
        const texel = this.texels[this.origin + Math.imul(u - cellU, this.stepX) + Math.imul(v - cellV, this.stepY)];
        done |= canvas.put(y * SCREEN_WIDTH + x, (tint === OPAQUE_WHITE ? texel : modulate(texel, tint)) & keep) << x;
      }
      canvas.cover(column, y, done);
    }
  }

  /** Selects a picture as flipped, with its top-left corner at x, y. */
  private select(shown: number, width: number, height: number, x: number, y: number): void {
    const page = this.pages[(shown >> Source.PageShift) & Source.PageMask];
    const flips = shown >> 1;
    const across = flips & TileFlip.Diagonal ? page.width : 1;
    const down = flips & TileFlip.Diagonal ? 1 : page.width;
    this.texels = page.texels;
    this.stepX = flips & TileFlip.X ? -across : across;
    this.stepY = flips & TileFlip.Y ? -down : down;
    this.origin =
      (shown >> Source.VShift) * page.width +
      ((shown >> Source.UShift) & Source.CoordinateMask) -
      Math.imul(flips & TileFlip.X ? x + width - 1 : x, this.stepX) -
      Math.imul(flips & TileFlip.Y ? y + height - 1 : y, this.stepY);
  }

  private drawCell(left: number, top: number, right: number, bottom: number): void {
    const { canvas, texels, origin, stepX, stepY, tint, keep } = this;
    for (let column = left >> 5; column << 5 < right; column++) {
      const inside = bitsInWord(column, left, right);
      for (let y = top; y < bottom; y++) {
        let done = 0;
        for (let bits = inside & ~canvas.covered[column * SCREEN_HEIGHT + y]; bits !== 0; bits &= bits - 1) {
          const x = (column << 5) + lowestBit(bits);
          const texel = texels[origin + Math.imul(x, stepX) + Math.imul(y, stepY)];
          done |= canvas.put(y * SCREEN_WIDTH + x, (tint === OPAQUE_WHITE ? texel : modulate(texel, tint)) & keep) << x;
        }
        canvas.cover(column, y, done);
      }
    }
  }
}
