import { SCREEN_WIDTH, sharing, Source, TileFlip } from '../../spec/index.ts';
import { Detail, type Frame, isUpright, pageFlagOf, Piece, rowValue, xOf, yOf } from '../frame.ts';
import { LayerHeader } from '../tile-memory.ts';
import type { BlitPainter } from './blit.ts';
import type { Canvas } from './canvas.ts';
import { lowestBit, Strip, stripBits } from './coverage.ts';
import { tinted, tintOf } from './ink.ts';
import { MEMORY } from './memory.ts';
import { Look, type Stamps } from './stamps.ts';
import { TileAxis } from './tile-axis.ts';

/** Draws tile layers: cell by cell when they are upright, and otherwise span by span for the SlantedPainter. */
export class TilePainter extends sharing(MEMORY) {
  private readonly across = new TileAxis();
  private readonly down = new TileAxis();
  /** The selected picture: its texel at x, y is `words[origin + x * stepX + y * stepY]`. */
  private origin = 0;
  private stepX = 0;
  private stepY = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly stamps: Stamps,
    private readonly blits: BlitPainter,
  ) {
    super();
  }

  /** Answers false for a layer that is rotated. */
  drawUpright({ pieces, details, tiles }: Frame, at: number): boolean {
    const { across, down } = this;
    const head = pieces[at];
    const detail = pieces[at + 3] * Detail.Words;
    if (!isUpright(details, detail)) return false;
    const header = details[detail + Detail.Layer];
    const milliseconds = details[detail + Detail.Milliseconds];
    across.measure(xOf(head), xOf(pieces[at + 1]), details, detail, 0, tiles.words[header + LayerHeader.TileWidth]);
    down.measure(yOf(head), yOf(pieces[at + 1]), details, detail, 1, tiles.words[header + LayerHeader.TileHeight]);
    for (let row = 0; row < down.count; row++) {
      for (let column = 0; column < across.count; column++) {
        const shown = tiles.lookUp(header, across.cells[column], down.cells[row], milliseconds);
        if (shown !== 0) this.drawCell(shown, column, row, head & Piece.Additive, pieces[at + 2]);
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
    const left = xOf(pieces[at]);
    const rowU = rowValue(details, detail, y - yOf(pieces[at]));
    const rowV = rowValue(details, down, y - yOf(pieces[at]));
    const tint = tintOf(pieces[at], pieces[at + 2]);
    // The cell under the last pixel, which the next one most often shares.
    let cellU = -width;
    let cellV = -height;
    let shown = 0;

    for (let strip = start; strip < end; strip += Strip.Width) {
      let hiding = 0;
      for (let bits = canvas.coverage.free(strip, y) & stripBits(end - strip); bits !== 0; bits &= bits - 1) {
        const x = strip + lowestBit(bits);
        const u = details[detail + Detail.U] + ((rowU + Math.imul(details[detail], x - left)) >> shift);
        const v = details[detail + Detail.V] + ((rowV + Math.imul(details[down], x - left)) >> shift);
        if (u < cellU || u >= cellU + width || v < cellV || v >= cellV + height) {
          const cellColumn = (u / width) | 0;
          const cellRow = (v / height) | 0;
          cellU = cellColumn * width;
          cellV = cellRow * height;
          shown = tiles.lookUp(header, cellColumn, cellRow, details[detail + Detail.Milliseconds]);
          if (shown !== 0) this.select(shown, width, height);
        }
        if (shown === 0) continue;
        const ink = this.words[this.origin + Math.imul(u - cellU, this.stepX) + Math.imul(v - cellV, this.stepY)];
        hiding |= canvas.dot(y * SCREEN_WIDTH + x, tinted(ink, tint)) << (x - strip);
      }
      canvas.coverage.cover(strip, y, hiding);
    }
  }

  /** Most cells are ordinary sprites. */
  private drawCell(shown: number, column: number, row: number, additive: number, color: number): void {
    const { across, down } = this;
    const left = across.edges[column];
    const top = down.edges[row];
    const right = across.edges[column + 1];
    const bottom = down.edges[row + 1];
    if (this.canvas.coverage.isHidden(left, top, right, bottom)) return;
    const zoom = across.zooms[column];
    if (zoom > 0 && zoom <= Look.ZoomMask && zoom === down.zooms[row]) {
      const flips = shown >> 1;
      const x = flips & TileFlip.X ? across.size - 1 - across.texels[left] : across.texels[left];
      const y = flips & TileFlip.Y ? down.size - 1 - down.texels[top] : down.texels[top];
      const corner = ((shown >> Source.UShift) & Source.CoordinateMask) | ((shown >> Source.VShift) << 16);
      const texel = corner + (flips & TileFlip.Diagonal ? y | (x << 16) : x | (y << 16));
      const turn = (flips & TileFlip.Diagonal ? Look.Diagonal : 0) | (zoom - 1);
      const look =
        pageFlagOf(shown) | (flips & TileFlip.X ? Piece.FlipX : 0) | (flips & TileFlip.Y ? Piece.FlipY : 0) | additive;
      if (turn === 0) return this.blits.draw(left, top, right, bottom, look, color, texel);
      if (this.stamps.draw(left, top, right, bottom, look | turn, color, texel)) return;
    }
    this.select(shown, across.size, down.size);
    this.dotCell(left, top, right, bottom, tintOf(additive, color));
  }

  private select(shown: number, width: number, height: number): void {
    const page = this.canvas.pages[(shown >> Source.PageShift) & Source.PageMask];
    const flips = shown >> 1;
    const across = flips & TileFlip.Diagonal ? page.width : 1;
    const down = flips & TileFlip.Diagonal ? 1 : page.width;
    page.prepareRows(shown >> Source.VShift, height);
    this.stepX = flips & TileFlip.X ? -across : across;
    this.stepY = flips & TileFlip.Y ? -down : down;
    this.origin =
      page.start +
      (shown >> Source.VShift) * page.width +
      ((shown >> Source.UShift) & Source.CoordinateMask) +
      (flips & TileFlip.X ? (width - 1) * across : 0) +
      (flips & TileFlip.Y ? (height - 1) * down : 0);
  }

  private dotCell(left: number, top: number, right: number, bottom: number, tint: number): void {
    const { canvas, words, origin, stepX, stepY } = this;
    const inCell = this.across.texels;
    for (let strip = left; strip < right; strip += Strip.Width) {
      for (let y = top; y < bottom; y++) {
        const row = origin + Math.imul(this.down.texels[y], stepY);
        let hiding = 0;
        for (let bits = canvas.coverage.free(strip, y) & stripBits(right - strip); bits !== 0; bits &= bits - 1) {
          const x = strip + lowestBit(bits);
          const ink = words[(row + Math.imul(inCell[x], stepX)) | 0];
          hiding |= canvas.dot(y * SCREEN_WIDTH + x, tinted(ink, tint)) << (x - strip);
        }
        canvas.coverage.cover(strip, y, hiding);
      }
    }
  }
}
