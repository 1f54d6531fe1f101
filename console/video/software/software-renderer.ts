import { type Frame, Kind, Piece } from '../frame.ts';
import type { Page } from '../pages.ts';
import { Backdrop } from './backdrop.ts';
import { blendMask, drawBlit } from './blit.ts';
import { Canvas } from './canvas.ts';
import { MaskedPage } from './masked-page.ts';
import { SlantedPainter } from './slanted.ts';
import { TilePainter } from './tiles.ts';
import { UprightLayer } from './upright-layer.ts';

/** The reference renderer: it needs no driver, and its picture is the right one by definition. */
export class SoftwareRenderer {
  private readonly canvas = new Canvas();
  private readonly rgba = new Uint8Array(this.canvas.pixels.buffer);
  private readonly pages: readonly MaskedPage[];
  private readonly tiles: TilePainter;
  private readonly slanted: SlantedPainter;
  private readonly backdrop: Backdrop;
  private readonly layer = new UprightLayer();

  constructor(pages: readonly Page[]) {
    this.pages = pages.map((page) => new MaskedPage(page));
    this.tiles = new TilePainter(this.canvas, this.pages);
    this.slanted = new SlantedPainter(this.canvas, this.pages, this.tiles);
    this.backdrop = new Backdrop(this.canvas, this.tiles);
  }

  /** Answers the screen as R, G, B, A bytes, which the next call overwrites. */
  draw(frame: Frame): Uint8Array {
    this.drawPieces(frame, this.backdrop.draw(frame), frame.pieceCount);
    return this.rgba;
  }

  private drawPieces(frame: Frame, start: number, end: number): void {
    const { canvas } = this;
    canvas.uncover();
    for (let piece = end - 1; piece >= start; piece--) {
      if (!canvas.hasRoom) {
        // Too many see-through pixels are waiting: finish what lies behind, then lay these over it.
        this.drawPieces(frame, start, piece + 1);
        this.drawPieces(frame, piece + 1, end);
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
