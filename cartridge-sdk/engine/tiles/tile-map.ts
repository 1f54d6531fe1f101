import type { Port } from '../../../console/spec/index.ts';
import { Color } from '../../util/color.ts';
import { Signal } from '../../util/signal.ts';
import { suggest } from '../../util/suggest.ts';
import type { MapEntry, Properties, RenderOrder, TilesetEntry } from '../../util/tile-index.ts';
import { ImageLayer, type MapLayer, type MapObject, ObjectLayer } from './map-layers.ts';
import { type Tile, TileCatalog, type Tileset } from './tile.ts';
import { cellGid, TileLayer } from './tile-layer.ts';

/** A map made in Tiled. Get one from `assets.tilemap`, which answers the same one each time, changes included. */
export class TileMap {
  readonly className: string;
  readonly properties: Properties;
  /** It is not painted; fill the screen with it if you want it. */
  readonly backgroundColor: Color | null;
  readonly columns: number;
  readonly rows: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly pixelWidth: number;
  readonly pixelHeight: number;
  /** The top-left cell, and its corner in pixels. All are 0 unless the map is infinite. */
  readonly firstColumn: number;
  readonly firstRow: number;
  readonly left: number;
  readonly top: number;
  readonly renderOrder: RenderOrder;
  /** When the middle of the view is here, parallax moves no layer. */
  parallaxOriginX: number;
  parallaxOriginY: number;
  readonly tilesets: readonly Tileset[];
  /** One more than the highest gid, for sizing a table by gid. */
  readonly tileCount: number;
  /** The tile layers, back to front. */
  readonly layers: readonly TileLayer[];
  readonly imageLayers: readonly ImageLayer[];
  readonly objectLayers: readonly ObjectLayer[];
  /** Layers of all three kinds, back to front. */
  readonly allLayers: readonly MapLayer[];
  /** The objects of every layer, hidden ones too. */
  readonly objects: readonly MapObject[];
  /** Emits after a cell has changed, by `setTile` or `reset`. */
  readonly tileChanged: Signal<[layer: TileLayer, column: number, row: number]> = new Signal();
  /** @internal */
  readonly catalog: TileCatalog;
  /** The layers that `tileAt` has looked up. */
  private readonly cellsAsked = new Map<number | string, ArrayLike<number>>();

  /** @internal */
  constructor(entry: MapEntry, tilesets: readonly TilesetEntry[], port: Port) {
    this.className = entry.className;
    this.properties = entry.properties;
    this.backgroundColor = entry.backgroundColor === null ? null : Color.fromHex(entry.backgroundColor);
    this.columns = entry.columns;
    this.rows = entry.rows;
    this.tileWidth = entry.tileWidth;
    this.tileHeight = entry.tileHeight;
    this.pixelWidth = entry.columns * entry.tileWidth;
    this.pixelHeight = entry.rows * entry.tileHeight;
    this.firstColumn = entry.firstColumn;
    this.firstRow = entry.firstRow;
    this.left = entry.firstColumn * entry.tileWidth;
    this.top = entry.firstRow * entry.tileHeight;
    this.renderOrder = entry.renderOrder;
    this.parallaxOriginX = entry.parallaxOriginX;
    this.parallaxOriginY = entry.parallaxOriginY;
    this.catalog = new TileCatalog(entry, tilesets);
    this.tilesets = this.catalog.tilesets;
    this.tileCount = entry.tiles;
    let index = 0;
    this.allLayers = entry.layers.map((layer) => {
      if (layer.kind === 'tiles') return new TileLayer(this, index++, layer, entry, port);
      return layer.kind === 'image' ? new ImageLayer(layer) : new ObjectLayer(layer, this.catalog);
    });
    this.layers = this.allLayers.filter((layer) => layer instanceof TileLayer);
    this.imageLayers = this.allLayers.filter((layer) => layer instanceof ImageLayer);
    this.objectLayers = this.allLayers.filter((layer) => layer instanceof ObjectLayer);
    this.objects = this.objectLayers.flatMap((layer) => layer.objects);
  }

  /** A tile layer by its place in `layers`, its path or its name. */
  layer(which: number | string): TileLayer {
    return findLayer('tile layer', this.layers, which);
  }

  imageLayer(which: number | string): ImageLayer {
    return findLayer('image layer', this.imageLayers, which);
  }

  objectLayer(which: number | string): ObjectLayer {
    return findLayer('object layer', this.objectLayers, which);
  }

  /** An object by its id, or the first with a name. */
  object(which: number | string): MapObject {
    const found = this.objects.find(({ id, name }) => id === which || name === which);
    if (found) return found;
    const names = new Set(this.objects.map(({ name }) => name).filter(Boolean));
    throw new RangeError(`the map has no object '${which}'. ${suggest(String(which), names)}`);
  }

  /** Null for gid 0, and for any other that is no tile's. */
  tile(gid: number): Tile | null {
    return this.catalog.find(gid);
  }

  /** The gid of a tile, from its tileset's name and the id that Tiled shows. */
  gid(tileset: string, id: number): number {
    const found = this.tilesets.find(({ name }) => name === tileset);
    const names = this.tilesets.map(({ name }) => name);
    if (!found) throw new RangeError(`the map has no tileset '${tileset}'. ${suggest(tileset, names)}`);
    if (!(id >= 0 && id < found.size)) throw new RangeError(`tileset '${tileset}' has no tile ${id}`);
    return this.catalog.get(found.firstGid + id).gid;
  }

  /** The gid in a cell: 0 when it is empty or outside the map. */
  getTile(layer: number | string, column: number, row: number): number {
    return this.layer(layer).getTile(column, row);
  }

  /** The tile in the cell under a point, in the map's pixels: null when it is empty or outside the map. */
  tileAt(layer: number | string, x: number, y: number): Tile | null {
    // It calls next to nothing, so that V8 can inline it several times in one caller, whose fractions then stay unallocated.
    const cells = this.cellsAsked.get(layer) ?? this.askFor(layer);
    const across = Math.floor(x / this.tileWidth) - this.firstColumn;
    const down = Math.floor(y / this.tileHeight) - this.firstRow;
    if (across < 0 || across >= this.columns || down < 0 || down >= this.rows) return null;
    const cell = cells[down * this.columns + across] ?? notAPoint();
    return cell === 0 ? null : this.catalog.find(cellGid(cell));
  }

  /** Puts a tile in a cell. Gid 0 empties it. */
  setTile(layer: number | string, column: number, row: number, gid: number, flips: number = 0): void {
    this.layer(layer).setTile(column, row, gid, flips);
  }

  /** Undoes every `setTile`, as for starting a level again. */
  reset(): void {
    for (const layer of this.layers) layer.reset();
  }

  /** A cell's place in a layer's `cells`, or -1 when it is outside the map. */
  cellIndex(column: number, row: number): number {
    if (!Number.isInteger(column) || !Number.isInteger(row)) {
      throw new RangeError(`a cell's column and row are whole numbers, got ${column}, ${row}. Use columnAt and rowAt`);
    }
    const across = column - this.firstColumn;
    const down = row - this.firstRow;
    return across >= 0 && across < this.columns && down >= 0 && down < this.rows ? down * this.columns + across : -1;
  }

  columnAt(x: number): number {
    return Math.floor(x / this.tileWidth);
  }

  rowAt(y: number): number {
    return Math.floor(y / this.tileHeight);
  }

  private askFor(layer: number | string): ArrayLike<number> {
    const { cells } = this.layer(layer);
    this.cellsAsked.set(layer, cells);
    return cells;
  }
}

function notAPoint(): never {
  throw new RangeError('tileAt needs numbers for x and y, and got NaN');
}

function findLayer<Layer extends MapLayer>(kind: string, layers: readonly Layer[], which: number | string): Layer {
  if (typeof which === 'number') {
    if (layers[which] === undefined) throw new RangeError(`the map has no ${kind} ${which}; it has ${layers.length}`);
    return layers[which];
  }
  for (let i = 0; i < layers.length; i++) if (layers[i].path === which) return layers[i];
  for (let i = 0; i < layers.length; i++) if (layers[i].name === which) return layers[i];
  const names = Array.from(layers, ({ name }) => name);
  throw new RangeError(`the map has no ${kind} '${which}'. ${suggest(which, names)}`);
}
