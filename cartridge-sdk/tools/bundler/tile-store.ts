// The cart's tile layers and tile tables, as console/spec/tile-layers.ts lays them out.
import { countCells } from '../../../console/machine/cart-tiles.ts';
import { UserError } from '../../../console/machine/errors.ts';
import {
  CartFiles,
  type Cells,
  layerBytes,
  type Manifest,
  MAX_CART_LAYERS,
  MAX_CELLS,
  MAX_TILE_TABLE_WORDS,
  packPicture,
  type TileLayerInfo,
  type TileTableInfo,
  viewCells,
} from '../../../console/spec/index.ts';
import type { CellBounds, MapEntry, TilesetEntry } from '../../util/tile-index.ts';
import type { Picture } from './pictures.ts';

type TableSource = TileTableInfo & Pick<MapEntry, 'tilesets'>;

export class TileStore {
  readonly tilesets: TilesetEntry<Picture>[] = [];
  private readonly tables: TableSource[] = [];
  private readonly layers: (TileLayerInfo & { readonly bytes: Uint8Array })[] = [];
  private tableWords = 0;

  /** Answers the table's index. Maps with the same grid and tilesets share one. */
  addTable(mapName: string, table: TableSource): number {
    const known = this.tables.findIndex((other) => JSON.stringify(other) === JSON.stringify(table));
    if (known >= 0) return known;
    this.tableWords += table.tiles;
    for (const [, index] of table.tilesets) {
      for (const tile of Object.values(this.tilesets[index].details)) {
        if (tile?.frames.length) this.tableWords += 1 + 2 * tile.frames.length;
      }
    }
    if (this.tableWords > MAX_TILE_TABLE_WORDS) {
      throw new UserError(`${mapName}: the cart's maps have too many tiles between them. Let them share tilesets`);
    }
    return this.tables.push(table) - 1;
  }

  /** Throws unless the cart has room for this many more layers. */
  checkRoom(mapName: string, count: number, { columns, rows }: CellBounds): void {
    if (this.layers.length + count > MAX_CART_LAYERS) {
      throw new UserError(`${mapName}: takes the cart past its limit of ${MAX_CART_LAYERS} tile layers. Merge some`);
    }
    if (countCells(this.layers) + count * columns * rows > MAX_CELLS) {
      throw new UserError(`${mapName}: takes the cart past its limit of ${MAX_CELLS} cells. Shrink or merge layers`);
    }
  }

  /** Answers an empty layer for the caller to fill. */
  addLayer(table: number, { columns, rows }: CellBounds): { slot: number; cells: Cells } {
    const { tiles } = this.tables[table];
    const bytes = new Uint8Array(layerBytes(columns * rows, tiles));
    const slot = this.layers.push({ columns, rows, table, bytes }) - 1;
    return { slot, cells: viewCells(bytes.buffer, 0, columns * rows, tiles) };
  }

  manifestKeys(): Pick<Manifest, 'tileTables' | 'layers'> {
    if (this.layers.length === 0) return {};
    return {
      tileTables: this.tables.map(({ tileWidth, tileHeight, tiles }) => ({ tileWidth, tileHeight, tiles })),
      layers: this.layers.map(({ columns, rows, table }) => ({ columns, rows, table })),
    };
  }

  /** Call it once the atlas is packed. */
  files(): Record<string, Uint8Array> {
    return Object.fromEntries([
      ...this.tables.map((table, index) => [CartFiles.tileTable(index), this.encode(table)]),
      ...this.layers.map(({ bytes }, index) => [CartFiles.layer(index), bytes]),
    ]);
  }

  private encode({ tileWidth, tileHeight, tiles, tilesets }: TableSource): Uint8Array {
    // The SDK draws tiles of any other size as sprites.
    const wordOf = (picture: Picture | null): number => {
      const region = picture?.box.width === tileWidth && picture.box.height === tileHeight && picture.region;
      return region && !picture.isBlank ? packPicture(region[0], region[1], region[2]) : 0;
    };
    const words = Array.from({ length: tiles }, () => 0);
    tilesets.forEach(([firstGid, index], i) => {
      const { pictures, details } = this.tilesets[index];
      const endGid = tilesets[i + 1]?.[0] ?? tiles;
      pictures.slice(0, endGid - firstGid).forEach((picture, id) => {
        const frames = details[id]?.frames ?? [];
        words[firstGid + id] = frames.length > 0 ? -words.length : wordOf(picture);
        if (frames.length > 0) words.push(frames.length);
        let end = 0;
        for (const [tile, milliseconds] of frames) words.push((end += milliseconds), wordOf(pictures[tile]));
      });
    });
    return new Uint8Array(Int32Array.from(words).buffer);
  }
}
