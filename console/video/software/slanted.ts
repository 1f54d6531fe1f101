// Sprites, tile layers, ellipses and triangles at any angle. Each row of such a piece is one span, found by solving the
// detail's inequalities for x, which gives exactly the pixels that the shader finds by testing them.
import { SCREEN_WIDTH, sharing } from '../../spec/index.ts';
import { Detail, ELLIPSE_RADIUS, type Frame, isUpright, Kind, pageOf, Piece, rowValue, xOf, yOf } from '../frame.ts';
import type { Canvas } from './canvas.ts';
import { lowestBit, Strip, stripBits } from './coverage.ts';
import { Ink, tinted, tintOf } from './ink.ts';
import { MEMORY } from './memory.ts';
import { Look, type Stamps } from './stamps.ts';
import { TileAxis } from './tile-axis.ts';
import type { TilePainter } from './tiles.ts';

/** In a sprite no wider than this, testing the uncovered pixels is quicker than solving each row. */
const MAX_TESTED_WIDTH = 2 * Strip.Width;

/** The pixels that a texel must take for a rect to be quicker than dots. */
const MIN_STRETCHED_AREA = 12;

export class SlantedPainter extends sharing(MEMORY) {
  private readonly across = new TileAxis();
  private readonly down = new TileAxis();
  /** The current row's span, as offsets in the piece's box. */
  private start = 0;
  private end = 0;

  constructor(
    private readonly canvas: Canvas,
    private readonly stamps: Stamps,
    private readonly tiles: TilePainter,
  ) {
    super();
  }

  draw(kind: Kind, frame: Frame, at: number): void {
    const { pieces, details } = frame;
    const left = xOf(pieces[at]);
    const top = yOf(pieces[at]);
    const right = xOf(pieces[at + 1]);
    const bottom = yOf(pieces[at + 1]);
    const detail = pieces[at + 3] * Detail.Words;
    if (kind === Kind.Sprite) {
      if (isUpright(details, detail) && (this.stampZoomed(frame, at) || this.fillStretched(frame, at))) return;
      const rows = details[detail + Detail.Row + 3] >> details[detail + Detail.Shift];
      this.canvas.pages[pageOf(pieces[at])].prepareRows(details[detail + Detail.V], rows);
      if (right - left <= MAX_TESTED_WIDTH) return this.dotSprite(frame, at, left, top, right, bottom);
    }
    const ink = tintOf(pieces[at], pieces[at + 2]) ^ Ink.Clear;
    for (let y = top; y < bottom; y++) {
      this.start = 0;
      this.end = right - left;
      this.narrow(kind, details, detail, y - top);
      if (this.start >= this.end) continue;
      if (kind === Kind.Sprite) this.dotSprite(frame, at, left + this.start, y, left + this.end, y + 1);
      else if (kind === Kind.Tiles) this.tiles.drawSpan(frame, at, y, left + this.start, left + this.end);
      else this.canvas.fill(left + this.start, y, left + this.end, y + 1, ink);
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

  /** Draws an upright sprite as a stamp, if all of it shows and each texel is the same square of pixels. */
  private stampZoomed({ pieces, details }: Frame, at: number): boolean {
    const head = pieces[at];
    const corner = pieces[at + 1];
    const detail = pieces[at + 3] * Detail.Words;
    const down = detail + Detail.Row;
    const shift = details[detail + Detail.Shift];
    const zoom = wholeZoom(details, detail, details[detail], shift, xOf(corner) - xOf(head));
    if (zoom === 0 || zoom !== wholeZoom(details, down, details[down + 1], shift, yOf(corner) - yOf(head)))
      return false;
    const u = details[detail + Detail.U] + (details[detail + 2] >> shift);
    const v = details[detail + Detail.V] + (details[down + 2] >> shift);
    const flips = (details[detail] < 0 ? Piece.FlipX : 0) | (details[down + 1] < 0 ? Piece.FlipY : 0);
    const look = (head & Look.OfPiece) | flips | (zoom - 1);
    return this.stamps.draw(xOf(head), yOf(head), xOf(corner), yOf(corner), look, pieces[at + 2], u | (v << 16));
  }

  /** Draws an upright sprite as a rect for each texel, if they are large, as a panel's are. */
  private fillStretched({ pieces, details }: Frame, at: number): boolean {
    const { across, down, canvas } = this;
    const head = pieces[at];
    const detail = pieces[at + 3] * Detail.Words;
    const whole = 1 << details[detail + Detail.Shift];
    const texelsAPixel = Math.abs(details[detail] / whole) * Math.abs(details[detail + Detail.Row + 1] / whole);
    if (texelsAPixel * MIN_STRETCHED_AREA > 1) return false;
    across.measure(xOf(head), xOf(pieces[at + 1]), details, detail, 0, 1);
    down.measure(yOf(head), yOf(pieces[at + 1]), details, detail, 1, 1);
    const page = canvas.pages[pageOf(head)];
    const tint = tintOf(head, pieces[at + 2]);
    for (let row = 0; row < down.count; row++) {
      for (let column = 0; column < across.count; column++) {
        const ink = tinted(page.inkAt(down.cells[row] * page.width + across.cells[column]), tint);
        if (ink === Ink.Clear) continue;
        canvas.fill(across.edges[column], down.edges[row], across.edges[column + 1], down.edges[row + 1], ink);
      }
    }
    return true;
  }

  /** Draws what lies in a part of a sprite's box. Which pixels show is hard to foresee, so it does not branch on that. */
  private dotSprite(frame: Frame, at: number, left: number, top: number, right: number, bottom: number): void {
    const { pieces, details } = frame;
    const { words } = this;
    const { coverage } = this.canvas;
    const head = pieces[at];
    const tint = tintOf(head, pieces[at + 2]);
    const { start, width } = this.canvas.pages[pageOf(head)];
    const detail = pieces[at + 3] * Detail.Words;
    const down = detail + Detail.Row;
    const stepU = details[detail];
    const stepV = details[down];
    const lastU = (details[detail + 3] - 1) | 0;
    const lastV = (details[down + 3] - 1) | 0;
    const shift = details[detail + Detail.Shift];
    const origin = (start + Math.imul(details[detail + Detail.V], width) + details[detail + Detail.U]) | 0;
    let end = this.canvas.dotsEnd;

    for (let strip = left; strip < right; strip += Strip.Width) {
      const inside = stripBits(right - strip);
      for (let y = top; y < bottom; y++) {
        let bits = coverage.free(strip, y) & inside;
        if (bits === 0) continue;
        const firstU = (rowValue(details, detail, y - yOf(head)) + Math.imul(stepU, strip - xOf(head))) | 0;
        const firstV = (rowValue(details, down, y - yOf(head)) + Math.imul(stepV, strip - xOf(head))) | 0;
        const position = (Math.imul(y, SCREEN_WIDTH) + strip) | 0;
        let hiding = 0;
        do {
          const x = lowestBit(bits);
          const u = (firstU + Math.imul(stepU, x)) | 0;
          const v = (firstV + Math.imul(stepV, x)) | 0;
          // Each of these is all ones or none.
          const isInside = ~(u | v | (lastU - u) | (lastV - v)) >> 31;
          const ink = tinted(words[(origin + Math.imul(v >> shift, width) + (u >> shift)) & isInside], tint);
          const shows = ((ink ^ Ink.Clear) | -(ink ^ Ink.Clear)) >> 31;
          const isOpaque = ((ink >>> 24) - 1) >> 31;
          words[end] = (position + x) | 0;
          words[(end + 1) | 0] = ink;
          end = (end + (isInside & shows & 2)) | 0;
          hiding |= isInside & isOpaque & (1 << x);
        } while ((bits &= bits - 1) !== 0);
        coverage.cover(strip, y, hiding);
      }
    }
    this.canvas.dotsEnd = end;
  }
}

/** How many of these pixels each texel takes along a detail's row, or 0 when they do not all take the same. */
function wholeZoom(details: Int32Array, row: number, step: number, shift: number, pixels: number): number {
  const texels = details[row + 3] >> shift;
  const zoom = (pixels / texels) | 0;
  if (zoom * texels !== pixels || zoom > Look.ZoomMask) return 0;
  const first = step > 0 ? details[row + 2] : details[row + 3] - 1 - details[row + 2];
  const stride = Math.abs(step);
  // The function is linear, so when both ends of the first and of the last texel are right, all between are.
  const isRegular =
    first >> shift === 0 &&
    (first + stride * (zoom - 1)) >> shift === 0 &&
    (first + stride * (pixels - zoom)) >> shift === texels - 1 &&
    (first + stride * (pixels - 1)) >> shift === texels - 1;
  return isRegular ? zoom : 0;
}
