import { modulate, SCREEN_HEIGHT, SCREEN_WIDTH, Source, TileFlip } from '../../spec/index.ts';
import { Detail, type Frame, Piece, rowValue } from '../frame.ts';
import { OPAQUE_WHITE } from '../pixels.ts';
import { LayerHeader } from '../tile-memory.ts';
import { blendMask, drawBlit } from './blit.ts';
import { bitsInWord, type Canvas, firstRunEnd, lowestBit, withoutFirstRun } from './canvas.ts';
import type { MaskedPage } from './masked-page.ts';
import type { UprightLayer } from './upright-layer.ts';

/** Draws tile layers: cell by cell when they are upright, and otherwise span by span for the SlantedPainter. */
export class TilePainter {
  /** The selected picture: its texel at x, y is `texels[origin + x * stepX + y * stepY]`. */
  private texels: Int32Array = new Int32Array(0);
  private origin = 0;
  private stepX = 0;
  private stepY = 0;
  private readonly piece = new Int32Array(Piece.Words);

  constructor(
    private readonly canvas: Canvas,
    private readonly pages: readonly MaskedPage[],
  ) {}

  drawUpright(layer: UprightLayer): void {
    const { across, down, isUnscaled } = layer;
    for (let row = 0, cell = 0; row < down.count; row++) {
      for (let column = 0; column < across.count; column++) {
        const shown = layer.shown[cell++];
        if (shown === 0) continue;
        if (
          this.canvas.isHidden(across.edges[column], down.edges[row], across.edges[column + 1], down.edges[row + 1])
        ) {
          continue;
        }
        if (isUnscaled && !((shown >> 1) & TileFlip.Diagonal)) this.blitCell(layer, shown, column, row);
        else this.drawCell(layer, shown, column, row);
      }
    }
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
    const rowU = rowValue(details, detail, dy);
    const rowV = rowValue(details, down, dy);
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
          if (shown !== 0) this.select(shown, width, height);
        }
        if (shown === 0) continue;
        const texel = this.texels[this.origin + Math.imul(u - cellU, this.stepX) + Math.imul(v - cellV, this.stepY)];
        done |= canvas.put(y * SCREEN_WIDTH + x, (tint === OPAQUE_WHITE ? texel : modulate(texel, tint)) & keep) << x;
      }
      canvas.cover(column, y, done);
    }
  }

  private select(shown: number, width: number, height: number): void {
    const page = this.pages[(shown >> Source.PageShift) & Source.PageMask];
    const flips = shown >> 1;
    const across = flips & TileFlip.Diagonal ? page.width : 1;
    const down = flips & TileFlip.Diagonal ? 1 : page.width;
    this.texels = page.texels;
    this.stepX = flips & TileFlip.X ? -across : across;
    this.stepY = flips & TileFlip.Y ? -down : down;
    this.origin =
      (shown >> Source.VShift) * page.width +
      ((shown >> Source.UShift) & Source.CoordinateMask) +
      (flips & TileFlip.X ? (width - 1) * across : 0) +
      (flips & TileFlip.Y ? (height - 1) * down : 0);
  }

  /** Such a cell is an ordinary sprite, and those are cut out 32 pixels at a time. */
  private blitCell({ across, down, tint, additive }: UprightLayer, shown: number, column: number, row: number): void {
    const { piece } = this;
    const left = across.edges[column];
    const top = down.edges[row];
    const flipX = (shown >> 1) & TileFlip.X ? Piece.FlipX : 0;
    const flipY = (shown >> 1) & TileFlip.Y ? Piece.FlipY : 0;
    const u = flipX ? across.size - 1 - across.texels[left] : across.texels[left];
    const v = flipY ? down.size - 1 - down.texels[top] : down.texels[top];
    piece[0] = left | (top << Piece.YShift) | flipX | flipY | additive;
    piece[1] = across.edges[column + 1] | (down.edges[row + 1] << Piece.YShift);
    piece[2] = tint;
    piece[3] = (((shown >> Source.UShift) & Source.CoordinateMask) + u) | (((shown >> Source.VShift) + v) << 16);
    drawBlit(this.canvas, this.pages[(shown >> Source.PageShift) & Source.PageMask], piece, 0);
  }

  private drawCell(
    { across, down, tint, additive }: UprightLayer,
    shown: number,
    cellColumn: number,
    cellRow: number,
  ): void {
    this.select(shown, across.size, down.size);
    const { canvas, texels, origin, stepX, stepY } = this;
    const keep = blendMask(additive);
    const { pixels, covered } = canvas;
    const inCell = across.texels;
    const left = across.edges[cellColumn];
    const right = across.edges[cellColumn + 1];
    const bottom = down.edges[cellRow + 1];
    const isPlain = (tint & keep) === OPAQUE_WHITE;
    for (let column = left >> 5; column << 5 < right; column++) {
      const inside = bitsInWord(column, left, right);
      for (let y = down.edges[cellRow]; y < bottom; y++) {
        const from = origin + Math.imul(down.texels[y], stepY);
        const to = y * SCREEN_WIDTH;
        let done = inside & ~covered[column * SCREEN_HEIGHT + y];
        for (let bits = done; bits !== 0; bits = withoutFirstRun(bits)) {
          for (let x = (column << 5) + lowestBit(bits), end = (column << 5) + firstRunEnd(bits); x < end; x++) {
            const texel = texels[(from + Math.imul(inCell[x], stepX)) | 0];
            if (isPlain && texel >> 24 === -1) pixels[(to + x) | 0] = texel;
            else if (texel === 0 || canvas.put(to + x, modulate(texel, tint) & keep) === 0) done ^= 1 << x;
          }
        }
        canvas.cover(column, y, done);
      }
    }
  }
}
