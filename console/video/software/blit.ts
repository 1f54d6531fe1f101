import { SCREEN_WIDTH, sharing } from '../../spec/index.ts';
import { pageOf, Piece } from '../frame.ts';
import { type Canvas, Stroke } from './canvas.ts';
import { wordBits } from './coverage.ts';
import { Ink, tintOf } from './ink.ts';
import { readBits } from './masked-page.ts';
import { MEMORY } from './memory.ts';
import type { Stamps } from './stamps.ts';

/** Draws sprites that are neither scaled nor rotated. */
export class BlitPainter extends sharing(MEMORY) {
  constructor(
    private readonly canvas: Canvas,
    private readonly stamps: Stamps,
  ) {
    super();
  }

  /** Takes what `Stamps.draw` does. */
  draw(left: number, top: number, right: number, bottom: number, look: number, color: number, texel: number): void {
    if (this.stamps.draw(left, top, right, bottom, look, color, texel)) return;
    const page = this.canvas.pages[pageOf(look)];
    const { start, width } = page;
    page.prepareRows((texel >> 16) - (look & Piece.FlipY ? bottom - top - 1 : 0), bottom - top);
    const stepY = look & Piece.FlipY ? -width : width;
    const tint = tintOf(look, color);
    for (let y = top, first = start + (texel >> 16) * width + (texel & 0xffff); y < bottom; y++, first += stepY) {
      this.drawRow(left, right, y, first, look & Piece.FlipX ? -1 : 1, tint);
    }
  }

  /** Goes 32 pixels at a time, leaves out those that do not show, and joins neighbours of the same kind into one stroke. */
  private drawRow(left: number, right: number, y: number, first: number, step: number, tint: number): void {
    const { canvas, shown, opaque } = this;
    const { coverage } = canvas;
    const general = step > 0 ? Stroke.Texels : Stroke.MirroredTexels;
    const whole = step > 0 && tint === Ink.Untinted ? Stroke.Copy : general;
    const hides = tint >>> 24 === 255 ? -1 : 0;
    let runKind = Stroke.None;
    let runStart = left;
    for (let x = left & ~31; x < right; x = (x + 32) | 0) {
      const free = coverage.free(x, y) & wordBits(x, left, right);
      const texel = (first + Math.imul(x - left, step)) | 0;
      let kind = Stroke.None;
      if (free !== 0 && (free & readBits(shown, texel, step)) !== 0) {
        const solid = free & hides & readBits(opaque, texel, step);
        coverage.cover(x, y, solid);
        // What is copied onto a covered pixel is painted over.
        kind = solid === free ? whole : general;
      }
      if (kind === runKind) continue;
      const start = Math.max(x, left);
      this.addRun(runKind, y, runStart, start, first + Math.imul(runStart - left, step), tint);
      runKind = kind;
      runStart = start;
    }
    this.addRun(runKind, y, runStart, right, first + Math.imul(runStart - left, step), tint);
  }

  private addRun(kind: Stroke, y: number, start: number, end: number, first: number, tint: number): void {
    if (kind !== Stroke.None) this.canvas.stroke(kind, y * SCREEN_WIDTH + start, end - start, first, tint);
  }
}
