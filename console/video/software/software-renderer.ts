import { type Frame, Kind, Piece } from '../frame.ts';
import type { Page } from '../pages.ts';
import { Backdrop } from './backdrop.ts';
import { blendMask, drawBlit } from './blit.ts';
import { Canvas } from './canvas.ts';
import { MaskedPage } from './masked-page.ts';
import { MIN_SEE_THROUGH_AREA, seeThroughArea, SeeThroughPainter } from './see-through.ts';
import { SlantedPainter } from './slanted.ts';
import { TilePainter } from './tiles.ts';
import { UprightLayer } from './upright-layer.ts';

/** The reference renderer: it needs no driver, and its picture is the right one by definition. */
export class SoftwareRenderer {
  private readonly canvas = new Canvas();
  private readonly rgba = new Uint8Array(this.canvas.pixels.buffer);
  private base: FramePainter | null = null;
  private top: FramePainter | null = null;

  /** Answers the screen as R, G, B, A bytes, which the next call overwrites. */
  draw(frame: Frame, overlay: Frame | null = null): Uint8Array {
    if (this.base?.source !== frame.pages) this.base = new FramePainter(this.canvas, frame.pages);
    this.base.draw(frame);
    if (overlay === null) return this.rgba;
    if (this.top?.source !== overlay.pages) this.top = new FramePainter(this.canvas, overlay.pages);
    this.top.drawPieces(overlay, 0, overlay.pieceCount);
    return this.rgba;
  }
}

/** Draws the frames that go with one set of video pages. */
class FramePainter {
  private readonly pages: readonly MaskedPage[];
  private readonly tiles: TilePainter;
  private readonly slanted: SlantedPainter;
  private readonly backdrop: Backdrop;
  private readonly seeThrough: SeeThroughPainter;
  private readonly layer = new UprightLayer();

  constructor(
    private readonly canvas: Canvas,
    readonly source: readonly Page[],
  ) {
    this.pages = source.map(MaskedPage.of);
    this.tiles = new TilePainter(canvas, this.pages);
    this.slanted = new SlantedPainter(canvas, this.pages, this.tiles);
    this.backdrop = new Backdrop(canvas, this.tiles);
    this.seeThrough = new SeeThroughPainter(canvas.pixels, this.pages);
  }

  draw(frame: Frame): void {
    this.drawPieces(frame, this.backdrop.draw(frame), frame.pieceCount);
  }

  /** Lays them over what the canvas shows. */
  drawPieces(frame: Frame, start: number, end: number): void {
    let drawn = start;
    for (let piece = start, runStart = start, runArea = 0; piece <= end; piece++) {
      const area = piece < end ? seeThroughArea(frame.pieces, piece * Piece.Words) : 0;
      runArea += area;
      if (area > 0) continue;
      if (runArea >= MIN_SEE_THROUGH_AREA) {
        this.drawFrontToBack(frame, drawn, runStart);
        this.seeThrough.draw(frame.pieces, runStart, piece);
        drawn = piece;
      }
      runStart = piece + 1;
      runArea = 0;
    }
    this.drawFrontToBack(frame, drawn, end);
  }

  private drawFrontToBack(frame: Frame, start: number, end: number): void {
    const { canvas } = this;
    canvas.uncover();
    for (let piece = end - 1; piece >= start; piece--) {
      if (!canvas.hasRoom) {
        // Too many see-through pixels are waiting: finish what lies behind, then lay these over it.
        this.drawFrontToBack(frame, start, piece + 1);
        this.drawFrontToBack(frame, piece + 1, end);
        return;
      }
      this.drawPiece(frame, piece * Piece.Words);
    }
    canvas.blendWaiting();
  }

  private drawPiece(frame: Frame, at: number): void {
    const { pieces } = frame;
    const head = pieces[at];
    const kind = (head >> Piece.KindShift) & Piece.KindMask;
    if (kind === Kind.Blit) {
      drawBlit(this.canvas, this.pages[(head >> Piece.PageShift) & Piece.PageMask], pieces, at);
    } else if (kind === Kind.Rect) {
      const color = pieces[at + 2] & blendMask(head);
      for (let y = (head >> Piece.YShift) & Piece.YMask; y < pieces[at + 1] >> Piece.YShift; y++) {
        this.canvas.fillSpan(y, head & Piece.XMask, pieces[at + 1] & Piece.XMask, color);
      }
    } else if (this.layer.read(frame, at)) {
      this.tiles.drawUpright(this.layer);
    } else {
      this.slanted.draw(kind, frame, at);
    }
  }
}
