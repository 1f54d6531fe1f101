import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { type Frame, Kind, kindOf, Piece, xOf, yOf } from '../frame.ts';
import { BlitPainter } from './blit.ts';
import { Canvas } from './canvas.ts';
import { Ink, inkOf, tintOf } from './ink.ts';
import { Level, PageShelf } from './page-shelf.ts';
import { SlantedPainter } from './slanted.ts';
import { Look, Stamps } from './stamps.ts';
import { TilePainter } from './tiles.ts';

/** There is only one, as its parts share their memory. */
class FramePainter {
  readonly canvas = new Canvas();
  private readonly stamps = new Stamps(this.canvas);
  private readonly blits = new BlitPainter(this.canvas, this.stamps);
  private readonly tiles = new TilePainter(this.canvas, this.stamps, this.blits);
  private readonly slanted = new SlantedPainter(this.canvas, this.stamps, this.tiles);
  private readonly shelf = new PageShelf(() => this.stamps.forget());

  drawWhole(frame: Frame, level: Level): void {
    this.canvas.pages = this.shelf.place(level, frame.pages);
    this.draw(frame, 0, frame.pieceCount, level === Level.Frame);
  }

  /** Lays some of a frame's pieces over black, or over what the canvas shows. */
  private draw(frame: Frame, start: number, end: number, isOnBlack: boolean): void {
    this.canvas.begin();
    this.stamps.makeRoom();
    const reached = this.addPieces(frame, start, end);
    if (reached === start) {
      if (isOnBlack) this.canvas.clearBehind();
      return this.canvas.paint(this.stamps);
    }
    // Too much is waiting: finish what lies behind, then lay these over it.
    this.draw(frame, start, reached, isOnBlack);
    this.draw(frame, reached, end, false);
  }

  /** Goes front to back while there is room, and answers the last piece that it took. */
  private addPieces(frame: Frame, start: number, end: number): number {
    const { canvas } = this;
    const { pieces } = frame;
    for (let piece = end - 1; piece >= start; piece--) {
      const at = piece * Piece.Words;
      const head = pieces[at];
      const left = xOf(head);
      const top = yOf(head);
      const right = xOf(pieces[at + 1]);
      const bottom = yOf(pieces[at + 1]);
      if (canvas.coverage.isHidden(left, top, right, bottom)) continue;
      if (!canvas.hasRoom) return piece + 1;
      const kind = kindOf(head);
      const color = pieces[at + 2];
      if (kind === Kind.Blit) this.blits.draw(left, top, right, bottom, head & Look.OfPiece, color, pieces[at + 3]);
      else if (kind === Kind.Rect) canvas.fill(left, top, right, bottom, tintOf(head, color) ^ Ink.Clear);
      else {
        if (kind !== Kind.Tiles || !this.tiles.drawUpright(frame, at)) this.slanted.draw(kind, frame, at);
        canvas.strokeDots();
      }
    }
    return start;
  }
}

const painter = new FramePainter();

/** Answers the screen as B, G, R and a spare byte, which any later drawing overwrites. */
export function drawForDisplay(frame: Frame, overlay: Frame | null): Int32Array<ArrayBuffer> {
  painter.drawWhole(frame, Level.Frame);
  if (overlay) painter.drawWhole(overlay, Level.Overlay);
  return painter.canvas.bitmap.pixels;
}

/** The reference renderer: it needs no driver, and its picture is the right one by definition. */
export class SoftwareRenderer {
  private readonly words = new Int32Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  private readonly rgba = new Uint8Array(this.words.buffer);

  /** Answers the screen as R, G, B, A bytes, which the next call overwrites. */
  draw(frame: Frame, overlay: Frame | null = null): Uint8Array {
    const { words } = this;
    const pixels = drawForDisplay(frame, overlay);
    for (let i = 0; i < words.length; i++) words[i] = inkOf(pixels[i]);
    return this.rgba;
  }
}
