import { SCREEN_WIDTH } from '../../spec/index.ts';
import { pageOf, Piece } from '../frame.ts';
import { type Canvas, Stroke } from './canvas.ts';
import { Strip, stripBits } from './coverage.ts';
import { Ink, tintOf } from './ink.ts';
import { readStrip } from './masked-page.ts';
import type { Stamps } from './stamps.ts';

const NO_STROKE = -1;

/** Draws sprites that are neither scaled nor rotated. */
export class BlitPainter {
  constructor(
    private readonly canvas: Canvas,
    private readonly stamps: Stamps,
  ) {}

  /** Takes what `Stamps.draw` does. */
  draw(left: number, top: number, right: number, bottom: number, look: number, color: number, texel: number): void {
    if (this.stamps.draw(left, top, right, bottom, look, color, texel)) return;
    const page = this.canvas.pages[pageOf(look)];
    const { width } = page;
    page.prepareRows((texel >> 16) - (look & Piece.FlipY ? bottom - top - 1 : 0), bottom - top);
    const stepY = look & Piece.FlipY ? -width : width;
    const tint = tintOf(look, color);
    for (let y = top, first = (texel >> 16) * width + (texel & 0xffff); y < bottom; y++, first += stepY) {
      this.drawRow(left, right, y, look, tint, first);
    }
  }

  /** Leaves out the strips that do not show, and joins neighbours of the same kind into one stroke. */
  private drawRow(left: number, right: number, y: number, look: number, tint: number, first: number): void {
    const { canvas } = this;
    const { coverage } = canvas;
    const page = pageOf(look);
    const { shown, opaque } = this.canvas.pages[page];
    const step = look & Piece.FlipX ? -1 : 1;
    const general = step > 0 ? Stroke.Texels : Stroke.MirroredTexels;
    const canCopy = step > 0 && tint === Ink.Untinted;
    let runKind = NO_STROKE;
    let runStart = left;
    for (let x = left; runStart < right; x = Math.min(x + Strip.Width, right)) {
      const inside = stripBits(right - x);
      const texel = first + Math.imul(x - left, step);
      let kind = NO_STROKE;
      if ((inside & coverage.free(x, y) & readStrip(shown, texel, step)) !== 0) {
        const solid = tint >>> 24 === 255 ? inside & readStrip(opaque, texel, step) : 0;
        coverage.cover(x, y, solid);
        kind = canCopy && solid === inside && inside > 1 ? Stroke.Copy : general;
      }
      if (kind === runKind && x < right) continue;
      if (runKind !== NO_STROKE) {
        const from = first + Math.imul(runStart - left, step);
        canvas.stroke(runKind, y * SCREEN_WIDTH + runStart, (x - runStart) | (page << Stroke.PageShift), from, tint);
      }
      runKind = kind;
      runStart = x;
    }
  }
}
