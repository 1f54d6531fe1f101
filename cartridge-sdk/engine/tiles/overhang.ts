import { Cell, type Cells, TileFlip } from '../../../console/spec/index.ts';
import type { Tile } from './tile.ts';
import type { TileMap } from './tile-map.ts';

/** Where a tile lies from its cell's top-left corner, as x, y, width and height. A diagonal flip swaps its sides. */
export function placeTile(tile: Tile, flips: number, cellHeight: number, box: Float64Array): void {
  const isTurned = (flips & TileFlip.Diagonal) !== 0;
  box[2] = isTurned ? tile.height : tile.width;
  box[3] = isTurned ? tile.width : tile.height;
  box[0] = tile.offsetX + (isTurned ? tile.paddingY : tile.paddingX);
  box[1] = tile.offsetY - (isTurned ? tile.paddingX : tile.paddingY) + cellHeight - box[3];
}

/** A layer's tiles that do not just fill their cells. While it has any, the console cannot look its cells up. */
export class Overhang {
  cells = 0;
  /** The furthest that one of them has reached out of its cell, in pixels. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  private readonly box = new Float64Array(4);

  constructor(
    private readonly map: TileMap,
    cells: Cells,
  ) {
    const tally = new Int32Array(map.tileCount << Cell.TileShift);
    for (let i = 0; i < cells.length; i++) tally[cells[i]]++;
    for (let cell = 0; cell < tally.length; cell++) if (tally[cell] > 0) this.count(cell, tally[cell]);
  }

  count(cell: number, change: number): void {
    const { box, map } = this;
    const tile = map.tile(cell >>> Cell.TileShift);
    if (tile === null || (tile.fillsCell && (map.tileWidth === map.tileHeight || !(cell & TileFlip.Diagonal)))) return;
    this.cells += change;
    if (this.cells === 0) this.left = this.top = this.right = this.bottom = 0;
    if (change < 0) return;
    placeTile(tile, cell, map.tileHeight, box);
    this.left = Math.max(this.left, -box[0]);
    this.top = Math.max(this.top, -box[1]);
    this.right = Math.max(this.right, box[0] + box[2] - map.tileWidth);
    this.bottom = Math.max(this.bottom, box[1] + box[3] - map.tileHeight);
  }
}
