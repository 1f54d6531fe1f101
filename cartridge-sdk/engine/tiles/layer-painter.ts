import { Op, OpWords, packPair, TileFlip } from '../../../console/spec/index.ts';
import type { Image } from '../drawing/image.ts';
import type { Painter } from '../drawing/painter.ts';
import type { Pen } from '../drawing/pen.ts';
import type { ImageLayer } from './map-layers.ts';
import { placeTile } from './overhang.ts';
import { cellGid, type TileLayer } from './tile-layer.ts';

const EDGE_GRID = 64;

/** Turns one layer into primitives. Numbers arrive in its fields, for the reason that the Painter's do in `args`. */
export class LayerPainter {
  /** Where the layer's pixel 0, 0 lies in local space. */
  x = 0;
  y = 0;
  viewWidth = 0;
  viewHeight = 0;
  milliseconds = 0;
  tint = -1;
  /** Left, top, right and bottom of what shows, in the layer's pixels. */
  private readonly seen = new Float64Array(4);
  /** The first column and row to draw, and those past the last, counted from the map's first. */
  private readonly range = new Int32Array(4);
  private readonly box = new Float64Array(4);

  drawTiles(painter: Painter, layer: TileLayer): void {
    const { seen, range } = this;
    const { map, overhang } = layer;
    if (!this.look(painter.pens.pen)) return;
    range[0] = clamp(Math.floor((seen[0] - overhang.right - map.left) / map.tileWidth), map.columns);
    range[1] = clamp(Math.floor((seen[1] - overhang.bottom - map.top) / map.tileHeight), map.rows);
    range[2] = clamp(Math.ceil((seen[2] + overhang.left - map.left) / map.tileWidth), map.columns);
    range[3] = clamp(Math.ceil((seen[3] + overhang.top - map.top) / map.tileHeight), map.rows);
    if (range[0] >= range[2] || range[1] >= range[3]) return;
    if (overhang.cells === 0) this.writeLayer(painter, layer);
    else this.drawCells(painter, layer);
  }

  /** Draws each copy that shows of a layer that repeats without end. */
  drawWrappedTiles(painter: Painter, layer: TileLayer): void {
    const { seen, x, y } = this;
    const { map, overhang } = layer;
    if (!this.look(painter.pens.pen)) return;
    const left = Math.floor((seen[0] - overhang.right - map.left) / map.pixelWidth);
    const top = Math.floor((seen[1] - overhang.bottom - map.top) / map.pixelHeight);
    const right = Math.ceil((seen[2] + overhang.left - map.left) / map.pixelWidth);
    const bottom = Math.ceil((seen[3] + overhang.top - map.top) / map.pixelHeight);
    for (let down = top; down < bottom; down++) {
      for (let across = left; across < right; across++) {
        this.x = x + across * map.pixelWidth;
        this.y = y + down * map.pixelHeight;
        this.drawTiles(painter, layer);
      }
    }
  }

  drawImage(painter: Painter, { parts, width, height, repeatX, repeatY }: ImageLayer): void {
    const { seen, box } = this;
    if (parts.length === 0 || !this.look(painter.pens.pen)) return;
    const left = repeatX ? Math.floor(seen[0] / width) : 0;
    const top = repeatY ? Math.floor(seen[1] / height) : 0;
    const across = repeatX ? Math.ceil(seen[2] / width) - left : 1;
    const down = repeatY ? Math.ceil(seen[3] / height) - top : 1;
    for (let copy = 0; copy < across * down; copy++) {
      for (let i = 0; i < parts.length; i++) {
        box[0] = this.x + (left + (copy % across)) * width + parts[i].x;
        box[1] = this.y + (top + Math.floor(copy / across)) * height + parts[i].y;
        box[2] = parts[i].image.width;
        box[3] = parts[i].image.height;
        this.drawInBox(painter, parts[i].image, 0);
      }
    }
  }

  /** Finds what lies in both the view and the clip, and answers whether anything does. */
  private look({ a, b, c, d, tx, ty, left, top, right, bottom }: Pen): boolean {
    const { seen } = this;
    const determinant = a * d - b * c;
    const middleX = (left + right) / 2 - tx;
    const middleY = (top + bottom) / 2 - ty;
    const x = (d * middleX - c * middleY) / determinant;
    const y = (a * middleY - b * middleX) / determinant;
    const reachX = (Math.abs(d) * (right - left) + Math.abs(c) * (bottom - top)) / Math.abs(2 * determinant);
    const reachY = (Math.abs(b) * (right - left) + Math.abs(a) * (bottom - top)) / Math.abs(2 * determinant);
    seen[0] = Math.max(0, x - reachX) - this.x;
    seen[1] = Math.max(0, y - reachY) - this.y;
    seen[2] = Math.min(this.viewWidth, x + reachX) - this.x;
    seen[3] = Math.min(this.viewHeight, y + reachY) - this.y;
    return seen[0] < seen[2] && seen[1] < seen[3];
  }

  private writeLayer({ writer, pens: { pen } }: Painter, { map, slot }: TileLayer): void {
    const { range } = this;
    const { words, floats } = writer;
    const at = writer.reserve(OpWords.TileLayer);
    if (at < 0) return;
    const x = this.x + map.left + range[0] * map.tileWidth;
    const y = this.y + map.top + range[1] * map.tileHeight;
    const width = (range[2] - range[0]) * map.tileWidth;
    const height = (range[3] - range[1]) * map.tileHeight;
    words[at] = Op.TileLayer | (slot << 4);
    words[at + 1] = packPair(range[0], range[1]);
    words[at + 2] = packPair(range[2] - range[0], range[3] - range[1]);
    words[at + 3] = this.milliseconds;
    words[at + 4] = writer.tinted(this.tint);
    floats[at + 5] = pen.a * x + pen.c * y + pen.tx;
    floats[at + 6] = pen.b * x + pen.d * y + pen.ty;
    floats[at + 7] = pen.a * width;
    floats[at + 8] = pen.b * width;
    floats[at + 9] = pen.c * height;
    floats[at + 10] = pen.d * height;
  }

  /** Tiles may overlap here, so each is a sprite, in the map's render order. */
  private drawCells(painter: Painter, { map, cells }: TileLayer): void {
    const { range, box } = this;
    const goesLeft = map.renderOrder === 'left-down' || map.renderOrder === 'left-up';
    const goesUp = map.renderOrder === 'right-up' || map.renderOrder === 'left-up';
    for (let down = range[1]; down < range[3]; down++) {
      const row = goesUp ? range[1] + range[3] - 1 - down : down;
      for (let across = range[0]; across < range[2]; across++) {
        const column = goesLeft ? range[0] + range[2] - 1 - across : across;
        const cell = cells[row * map.columns + column];
        const tile = cell === 0 ? null : map.tile(cellGid(cell));
        if (tile === null) continue;
        placeTile(tile, cell, map.tileHeight, box);
        box[0] += this.x + map.left + column * map.tileWidth;
        box[1] += this.y + map.top + row * map.tileHeight;
        this.drawInBox(painter, tile.frameAt(this.milliseconds), cell);
      }
    }
  }

  private drawInBox(painter: Painter, image: Image, flips: number): void {
    const { box } = this;
    const { args } = painter;
    const { pen } = painter.pens;
    const { isPlain } = pen;
    if (!isPlain && pen.b === 0 && pen.c === 0) alignEdges(box, pen);
    // A diagonal flip is drawing with x and y swapped.
    const turned = flips & TileFlip.Diagonal ? 1 : 0;
    args[turned] = box[0];
    args[1 - turned] = box[1];
    args[2 + turned] = flips & TileFlip.X ? -box[2] : box[2];
    args[3 - turned] = flips & TileFlip.Y ? -box[3] : box[3];
    args[2] /= image.width;
    args[3] /= image.height;
    if (turned) swapAxes(pen, false);
    painter.imageAt(image, this.tint);
    if (turned) swapAxes(pen, isPlain);
  }
}

function clamp(value: number, most: number): number {
  return Math.min(Math.max(value, 0), most);
}

/** Puts a scaled box's edges on a fine grid of the screen, which the display list holds exactly, so neighbours meet. */
function alignEdges(box: Float64Array, pen: Pen): void {
  for (let axis = 0; axis < 2; axis++) {
    const scale = (axis === 0 ? pen.a : pen.d) * EDGE_GRID;
    const shift = (axis === 0 ? pen.tx : pen.ty) * EDGE_GRID;
    const start = Math.round(box[axis] * scale + shift);
    const end = Math.round((box[axis] + box[2 + axis]) * scale + shift);
    box[axis] = (start - shift) / scale;
    box[2 + axis] = (end - start) / scale;
  }
}

function swapAxes(pen: Pen, isPlain: boolean): void {
  const { a, b } = pen;
  pen.a = pen.c;
  pen.b = pen.d;
  pen.c = a;
  pen.d = b;
  pen.isPlain = isPlain;
}
