import { BlendMode, MAX_PRIMITIVES, Op, SCREEN_HEIGHT, SCREEN_WIDTH, Source } from '../spec/index.ts';
import { Detail, Frame, Kind, pageFlagOf, Piece } from './frame.ts';
import { floatsOf, ListChecker, MAX_AREA, wordsOf } from './list-checker.ts';
import type { Page } from './pages.ts';
import { premultiply } from './pixels.ts';
import { Box, SlantedShape } from './slanted-shape.ts';
import { LayerHeader, NO_TILES, type StoredTiles, TileMemory } from './tile-memory.ts';
import { zKey, ZSort } from './z-sort.ts';

/** Clips and sorts a cart's display list into a Frame, which it reuses. */
export class FrameBuilder {
  readonly frame: Frame;

  private readonly clip = new Box();
  private readonly shape: SlantedShape;
  private readonly zSort = new ZSort();
  private readonly quad = new Float64Array(8);
  private readonly checker: ListChecker;
  /** The list that is being read. */
  private floats: Float32Array = new Float32Array(0);
  private z = 0;
  private isSorted = true;
  private blendFlag = 0;
  private area = 0;

  constructor(pages: readonly Page[], tiles: StoredTiles | TileMemory = NO_TILES) {
    this.frame = new Frame(pages, tiles instanceof TileMemory ? tiles : TileMemory.of(tiles));
    this.shape = new SlantedShape(this.frame.details, this.clip);
    this.checker = new ListChecker(pages, this.frame.tiles);
  }

  setPages(pages: readonly Page[]): void {
    this.frame.pages = pages;
    this.checker.setPages(pages);
  }

  /** Reads `list` from `start` up to `end`. Throws BadOutput when that is not a display list. */
  build(list: Int32Array, start: number, end: number): Frame {
    this.checker.check(list, start, end, false);
    return this.buildChecked(list, start, end);
  }

  /** For a list that a ListChecker has passed. */
  buildChecked(list: Int32Array, start: number, end: number): Frame {
    const { frame } = this;
    frame.pieceCount = frame.detailCount = frame.primitives = frame.dropped = 0;
    this.floats = floatsOf(list);
    this.z = this.blendFlag = this.area = 0;
    this.isSorted = true;
    this.setClip(0, SCREEN_WIDTH | (SCREEN_HEIGHT << 16));

    for (let at = start, op = 0; at < end; at += wordsOf(op)) {
      op = list[at] & Op.Mask;
      if (op < Op.Rect) this.changeState(op, list, at);
      else if (++frame.primitives > MAX_PRIMITIVES || this.area > MAX_AREA) frame.dropped++;
      else if (op === Op.Blit) this.addBlit(list, at);
      else this.addOther(op, list, at);
    }
    if (!this.isSorted) this.zSort.sort(frame);
    return frame;
  }

  private changeState(op: Op, list: Int32Array, at: number): void {
    if (op === Op.Z) {
      const z = zKey(list[at + 1]);
      if (z < this.z && this.frame.pieceCount > 0) this.isSorted = false;
      this.z = z;
    } else if (op === Op.Clip) {
      this.setClip(list[at + 1], list[at + 2]);
    } else {
      this.blendFlag = list[at] >>> 4 === BlendMode.Add ? Piece.Additive : 0;
    }
  }

  private setClip(topLeft: number, bottomRight: number): void {
    const { clip } = this;
    clip.left = Math.max(0, (topLeft << 16) >> 16);
    clip.top = Math.max(0, topLeft >> 16);
    clip.right = Math.min(SCREEN_WIDTH, (bottomRight << 16) >> 16);
    clip.bottom = Math.min(SCREEN_HEIGHT, bottomRight >> 16);
  }

  private addBlit(list: Int32Array, at: number): void {
    const { clip } = this;
    const source = list[at];
    const width = list[at + 1] & 0xffff;
    const height = list[at + 1] >>> 16;
    let flags = (Kind.Blit << Piece.KindShift) | pageFlagOf(source);
    const x = (list[at + 2] << 16) >> 16;
    const y = list[at + 2] >> 16;
    const left = Math.max(x, clip.left);
    const top = Math.max(y, clip.top);
    const right = Math.min(x + width, clip.right);
    const bottom = Math.min(y + height, clip.bottom);
    if (left >= right || top >= bottom) return;

    let across = left - x;
    let down = top - y;
    if (source & Source.FlipX) {
      across = width - 1 - across;
      flags |= Piece.FlipX;
    }
    if (source & Source.FlipY) {
      down = height - 1 - down;
      flags |= Piece.FlipY;
    }
    const u = ((source >> Source.UShift) & Source.CoordinateMask) + across;
    const v = ((source >> Source.VShift) & Source.CoordinateMask) + down;
    const head = left | (top << Piece.YShift) | flags;
    this.addPiece(head, right | (bottom << Piece.YShift), list[at + 3], u | (v << 16), (right - left) * (bottom - top));
  }

  private addOther(op: Op, list: Int32Array, at: number): void {
    const { shape } = this;
    if (op === Op.Rect) {
      this.addRect(list, at);
    } else if (op === Op.Sprite) {
      this.addSprite(list, at);
    } else if (op === Op.Quad) {
      this.addQuad(list, at);
    } else if (op === Op.TileLayer) {
      this.addTiles(list, at);
    } else {
      this.readInput(at + 2);
      const detail = this.frame.detailCount * Detail.Words;
      const kind = op === Op.Ellipse ? Kind.Ellipse : Kind.Triangle;
      const shows = op === Op.Ellipse ? shape.ellipse(detail) : shape.triangle(detail);
      if (shows) this.addShape(kind << Piece.KindShift, list[at + 1]);
    }
  }

  private addRect(list: Int32Array, at: number): void {
    const { clip } = this;
    const left = Math.max((list[at + 1] << 16) >> 16, clip.left);
    const top = Math.max(list[at + 1] >> 16, clip.top);
    const right = Math.min((list[at + 2] << 16) >> 16, clip.right);
    const bottom = Math.min(list[at + 2] >> 16, clip.bottom);
    if (left >= right || top >= bottom) return;
    const head = left | (top << Piece.YShift) | (Kind.Rect << Piece.KindShift);
    this.addPiece(head, right | (bottom << Piece.YShift), list[at + 3], 0, (right - left) * (bottom - top));
  }

  private addSprite(list: Int32Array, at: number): void {
    const { input } = this.shape;
    const source = list[at];
    const width = list[at + 1] & 0xffff;
    const height = list[at + 1] >>> 16;
    const pageFlag = pageFlagOf(source);
    this.readInput(at + 3);
    if (source & Source.FlipX) reverseVector(input, 2);
    if (source & Source.FlipY) reverseVector(input, 4);
    const u = (source >> Source.UShift) & Source.CoordinateMask;
    const v = (source >> Source.VShift) & Source.CoordinateMask;
    if (this.shape.sprite(this.frame.detailCount * Detail.Words, u, v, width, height)) {
      this.addShape((Kind.Sprite << Piece.KindShift) | pageFlag, list[at + 2]);
    }
  }

  private addTiles(list: Int32Array, at: number): void {
    const { tiles, details, detailCount } = this.frame;
    const header = (list[at] >>> 4) * LayerHeader.Words;
    const column = list[at + 1] & 0xffff;
    const row = list[at + 1] >>> 16;
    const columns = list[at + 2] & 0xffff;
    const rows = list[at + 2] >>> 16;
    const width = tiles.words[header + LayerHeader.TileWidth];
    const height = tiles.words[header + LayerHeader.TileHeight];
    const detail = detailCount * Detail.Words;
    this.readInput(at + 5);
    if (!this.shape.sprite(detail, column * width, row * height, columns * width, rows * height)) return;
    details[detail + Detail.Layer] = header;
    details[detail + Detail.Milliseconds] = list[at + 3] & 0x7fff_ffff;
    this.addShape(Kind.Tiles << Piece.KindShift, list[at + 4]);
  }

  private addQuad(list: Int32Array, at: number): void {
    const { quad, shape } = this;
    for (let i = 0; i < 8; i++) quad[i] = this.floats[at + 2 + i];
    // A dart-shaped quad must be cut along the diagonal that lies inside it: the one with a corner on each side.
    const dx = quad[4] - quad[0];
    const dy = quad[5] - quad[1];
    const sides =
      (dx * (quad[3] - quad[1]) - dy * (quad[2] - quad[0])) * (dx * (quad[7] - quad[1]) - dy * (quad[6] - quad[0]));
    if (!Number.isFinite(sides)) return;
    for (let first = sides <= 0 ? 0 : 2; first < 8; first += 4) {
      for (let i = 0; i < 6; i++) shape.input[i] = quad[(first + i) & 7];
      if (shape.triangle(this.frame.detailCount * Detail.Words) && this.area <= MAX_AREA) {
        this.addShape(Kind.Triangle << Piece.KindShift, list[at + 1]);
      }
    }
  }

  private addShape(flags: number, color: number): void {
    const { box, area } = this.shape;
    const head = box.left | (box.top << Piece.YShift) | flags;
    this.addPiece(head, box.right | (box.bottom << Piece.YShift), color, this.frame.detailCount++, area);
  }

  private addPiece(head: number, corner: number, color: number, extra: number, area: number): void {
    const { frame } = this;
    if (color >>> 24 === 0) return;
    if ((this.area += area) > MAX_AREA) {
      frame.dropped++;
      return;
    }
    const { pieces } = frame;
    const at = frame.pieceCount * Piece.Words;
    this.zSort.keys[frame.pieceCount++] = this.z;
    pieces[at] = head | this.blendFlag;
    pieces[at + 1] = corner;
    pieces[at + 2] = premultiply(color);
    pieces[at + 3] = extra;
  }

  private readInput(at: number): void {
    const { floats } = this;
    const { input } = this.shape;
    for (let i = 0; i < 6; i++) input[i] = floats[at + i];
  }
}

/** Moves the origin to the far end of a vector and turns the vector round. */
function reverseVector(input: Float64Array, at: number): void {
  input[0] += input[at];
  input[1] += input[at + 1];
  input[at] = -input[at];
  input[at + 1] = -input[at + 1];
}
