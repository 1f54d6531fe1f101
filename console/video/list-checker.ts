import { BadOutput } from '../machine/errors.ts';
import {
  BlendMode,
  MAX_PRIMITIVES,
  MAX_SCREENS_DRAWN,
  Op,
  OpWords,
  type PageInfo,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  Source,
} from '../spec/index.ts';
import { LayerHeader, type TileMemory } from './tile-memory.ts';

const SCREEN_AREA = SCREEN_WIDTH * SCREEN_HEIGHT;
export const MAX_AREA: number = MAX_SCREENS_DRAWN * SCREEN_AREA;

const WORDS_BY_OP = new Uint8Array(Op.Mask + 1);
WORDS_BY_OP[Op.Z] = OpWords.Z;
WORDS_BY_OP[Op.Clip] = OpWords.Clip;
WORDS_BY_OP[Op.Blend] = OpWords.Blend;
WORDS_BY_OP[Op.Rect] = OpWords.Rect;
WORDS_BY_OP[Op.Blit] = OpWords.Blit;
WORDS_BY_OP[Op.Sprite] = OpWords.Sprite;
WORDS_BY_OP[Op.Ellipse] = OpWords.Ellipse;
WORDS_BY_OP[Op.Triangle] = OpWords.Triangle;
WORDS_BY_OP[Op.Quad] = OpWords.Quad;
WORDS_BY_OP[Op.TileLayer] = OpWords.TileLayer;

/** Zero for what is not a command. */
export function wordsOf(op: Op): number {
  // A branch lets the processor run ahead to the next command, which a look-up does not.
  return op === Op.Blit ? OpWords.Blit : op === Op.Rect ? OpWords.Rect : WORDS_BY_OP[op];
}

const floatViews = new WeakMap<Int32Array, Float32Array>();

export function floatsOf(list: Int32Array): Float32Array {
  if (!floatViews.has(list)) floatViews.set(list, new Float32Array(list.buffer, list.byteOffset, list.length));
  return floatViews.get(list) as Float32Array;
}

/** Checks that words from a cart are a display list, which names only texels and cells that exist. */
export class ListChecker {
  private readonly pageWidths = new Int32Array(Source.PageMask + 1);
  private readonly pageHeights = new Int32Array(Source.PageMask + 1);

  constructor(
    pages: readonly PageInfo[],
    private readonly tiles: TileMemory,
  ) {
    this.setPages(pages);
  }

  setPages(pages: readonly PageInfo[]): void {
    this.pageWidths.set(pages.map((page) => page.width));
    this.pageHeights.set(pages.map((page) => page.height));
  }

  /** Throws BadOutput when they are not. Answers true when they are surely within budget, if asked to `weigh` them. */
  check(list: Int32Array, start: number, end: number, weigh: boolean): boolean {
    const floats = floatsOf(list);
    let primitives = 0;
    let area = 0;
    for (let at = start; at < end;) {
      const op = list[at] & Op.Mask;
      const next = at + wordsOf(op);
      if (next === at || next > end) throw new BadOutput('its display list has an unknown or unfinished command');
      if (op === Op.Blit || op === Op.Sprite) this.checkSource(list[at], list[at + 1]);
      else if (op === Op.TileLayer) this.checkCells(list, at);
      else if (op === Op.Blend && list[at] >>> 4 > BlendMode.Add)
        throw new BadOutput('its display list has an unknown blend mode');
      if (weigh && op >= Op.Rect) {
        primitives++;
        if (area <= MAX_AREA) area += mostArea(op, list, floats, at, next);
      }
      at = next;
    }
    return weigh && primitives <= MAX_PRIMITIVES && area <= MAX_AREA;
  }

  private checkSource(source: number, size: number): void {
    const page = (source >> Source.PageShift) & Source.PageMask;
    if (
      ((source >> Source.UShift) & Source.CoordinateMask) + (size & 0xffff) > this.pageWidths[page] ||
      ((source >> Source.VShift) & Source.CoordinateMask) + (size >>> 16) > this.pageHeights[page]
    ) {
      throw new BadOutput('it drew a sprite from outside its video pages');
    }
  }

  private checkCells(list: Int32Array, at: number): void {
    const { words, layerCount } = this.tiles;
    const layer = list[at] >>> 4;
    const header = layer * LayerHeader.Words;
    if (
      layer >= layerCount ||
      (list[at + 1] & 0xffff) + (list[at + 2] & 0xffff) > words[header + LayerHeader.Columns] ||
      (list[at + 1] >>> 16) + (list[at + 2] >>> 16) > words[header + LayerHeader.Rows]
    ) {
      throw new BadOutput('it drew cells from outside its tile layers');
    }
  }
}

/** No less than the primitive is charged. */
function mostArea(op: Op, list: Int32Array, floats: Float32Array, at: number, end: number): number {
  if (op === Op.Blit) return Math.imul(list[at + 1] & 0xffff, list[at + 1] >>> 16);
  if (op === Op.Rect) {
    const width = ((list[at + 2] << 16) >> 16) - ((list[at + 1] << 16) >> 16);
    const height = (list[at + 2] >> 16) - (list[at + 1] >> 16);
    return Math.imul(Math.min(Math.abs(width), SCREEN_WIDTH), Math.min(Math.abs(height), SCREEN_HEIGHT));
  }
  // The rest end in a point and then two vectors, or in the corners of a polygon.
  const first = end - (op === Op.Quad ? 8 : 6);
  const isPolygon = op === Op.Triangle || op === Op.Quad;
  const x = floats[first];
  const y = floats[first + 1];
  let width = 1;
  let height = 1;
  for (let i = first + 2; i < end; i += 2) {
    width += Math.abs(floats[i] - (isPolygon ? x : 0));
    height += Math.abs(floats[i + 1] - (isPolygon ? y : 0));
  }
  // An ellipse reaches both ways, and a quad is two pieces.
  const area = 4 * width * height;
  return area < 2 * SCREEN_AREA ? area | 0 : 2 * SCREEN_AREA;
}
