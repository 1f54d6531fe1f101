import { Cell, type Cells, type Port, viewCells } from '../../../console/spec/index.ts';
import type { MapEntry, TileLayerEntry } from '../../util/tile-index.ts';
import { MapLayer } from './map-layers.ts';
import { Overhang } from './overhang.ts';
import type { TileMap } from './tile-map.ts';

/** The gid in a value of `TileLayer.cells`; 0 is an empty cell. */
export function cellGid(cell: number): number {
  return cell >>> Cell.TileShift;
}

/** The `TileFlip` bits in a value of `TileLayer.cells`. */
export function cellFlips(cell: number): number {
  return cell & Cell.FlipMask;
}

/** A grid of tiles. Columns and rows are Tiled's own, so in an infinite map they may be negative. */
export class TileLayer extends MapLayer {
  /** @internal Among the cart's layers. */
  readonly slot: number;
  private readonly values: Cells;
  private measured: Overhang | null = null;
  /** The cells as they were built, kept from the first change on, and the range that may differ from them. */
  private original: Cells | null = null;
  private changedStart = Infinity;
  private changedEnd = 0;

  /** @internal */
  constructor(
    readonly map: TileMap,
    /** Its place in `map.layers`. */
    readonly index: number,
    entry: TileLayerEntry,
    { columns, rows, tiles }: MapEntry,
    private readonly port: Port,
  ) {
    super(entry);
    this.slot = entry.slot;
    if (entry.slot >= port.layers.length) throw new Error("the port was made without the cart's tile layers");
    this.values = viewCells(port.layers[entry.slot], 0, columns * rows, tiles);
  }

  /** Every cell, row by row from the map's first, for reading many at once with `cellGid` and `cellFlips`. */
  get cells(): ArrayLike<number> {
    return this.values;
  }

  /** @internal */
  get overhang(): Overhang {
    return (this.measured ??= new Overhang(this.map, this.values));
  }

  /** The gid in a cell: 0 when it is empty or outside the map. */
  getTile(column: number, row: number): number {
    return cellGid(this.cellAt(column, row));
  }

  /** The cell's `TileFlip` bits. */
  getFlips(column: number, row: number): number {
    return cellFlips(this.cellAt(column, row));
  }

  /** Puts a tile of the map's tilesets in a cell. Gid 0 empties it. */
  setTile(column: number, row: number, gid: number, flips: number = 0): void {
    const { map } = this;
    const index = map.cellIndex(column, row);
    if (index < 0) {
      throw new RangeError(
        `${column}, ${row} is not a cell of the map, which has ${map.columns}×${map.rows} from ${map.firstColumn}, ${map.firstRow}`,
      );
    }
    if (gid !== 0) map.catalog.get(gid);
    if (flips !== cellFlips(flips)) throw new RangeError(`flips must be made of TileFlip bits, got ${flips}`);
    this.write(index, gid === 0 ? 0 : (gid << Cell.TileShift) | flips);
  }

  /** Undoes every `setTile`. */
  reset(): void {
    const { original, changedStart, changedEnd } = this;
    if (original === null) return;
    this.changedStart = Infinity;
    this.changedEnd = 0;
    for (let index = changedStart; index < changedEnd; index++) this.write(index, original[index]);
  }

  private cellAt(column: number, row: number): number {
    const index = this.map.cellIndex(column, row);
    return index < 0 ? 0 : this.values[index];
  }

  private write(index: number, cell: number): void {
    const { values, map } = this;
    if (values[index] === cell) return;
    this.original ??= values.slice();
    if (cell !== this.original[index]) {
      this.changedStart = Math.min(this.changedStart, index);
      this.changedEnd = Math.max(this.changedEnd, index + 1);
    }
    this.measured?.count(values[index], -1);
    this.measured?.count(cell, 1);
    values[index] = cell;
    this.port.touchLayer(this.slot, index * values.BYTES_PER_ELEMENT);
    map.tileChanged.emit(this, map.firstColumn + (index % map.columns), map.firstRow + ((index / map.columns) | 0));
  }
}
