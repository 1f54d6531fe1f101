import type { Region } from '../../util/asset-index.ts';
import type { MapEntry, Properties, Shape, TilesetEntry } from '../../util/tile-index.ts';
import { Image } from '../drawing/image.ts';

export interface Tileset {
  readonly name: string;
  readonly className: string;
  readonly properties: Properties;
  /** A tile's gid is this plus its id. */
  readonly firstGid: number;
  /** One more than the highest id. */
  readonly size: number;
}

type Grid = Pick<MapEntry, 'tileWidth' | 'tileHeight'>;

/** One tile of a map's tilesets. */
export class Tile {
  /** Its number in the map, which is what cells hold. */
  readonly gid: number;
  readonly className: string;
  readonly properties: Properties;
  /** From Tiled's collision editor, in pixels from the image's top-left corner, before any flip. */
  readonly shapes: readonly Shape[];
  readonly image: Image;
  readonly isAnimated: boolean;
  /** Its size as a layer draws it, and how far it lies from standing on its cell's bottom-left corner. */
  readonly width: number;
  readonly height: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** @internal Whether every frame covers its cell exactly, so that the console can look it up. */
  readonly fillsCell: boolean;
  /** @internal The room that fitting it to the grid leaves on each side. */
  readonly paddingX: number;
  /** @internal */
  readonly paddingY: number;
  private readonly frames: readonly Image[];
  private readonly frameEnds: readonly number[];

  /** @internal */
  constructor(
    readonly tileset: Tileset,
    /** Its number in the tileset, as Tiled shows it. */
    readonly id: number,
    entry: TilesetEntry,
    { tileWidth, tileHeight }: Grid,
  ) {
    const imageOf = (tile: number): Image => new Image(...(entry.pictures[tile] as Region));
    const { className = '', properties = {}, shapes = [], frames = [] } = entry.details[id] ?? {};
    this.gid = tileset.firstGid + id;
    this.className = className;
    this.properties = properties;
    this.shapes = shapes;
    this.image = imageOf(id);
    this.isAnimated = frames.length > 0;
    this.frames = this.isAnimated ? frames.map(([tile]) => imageOf(tile)) : [this.image];
    let end = 0;
    this.frameEnds = frames.map(([, milliseconds]) => (end += milliseconds));

    const { width, height } = this.image;
    const contained = Math.min(tileWidth / width, tileHeight / height);
    const scaleX = { none: 1, stretch: tileWidth / width, contain: contained }[entry.fit];
    const scaleY = { none: 1, stretch: tileHeight / height, contain: contained }[entry.fit];
    this.width = width * scaleX;
    this.height = height * scaleY;
    this.offsetX = entry.offsetX * scaleX;
    this.offsetY = entry.offsetY * scaleY;
    this.paddingX = entry.fit === 'contain' ? (tileWidth - this.width) / 2 : 0;
    this.paddingY = entry.fit === 'contain' ? (tileHeight - this.height) / 2 : 0;
    this.fillsCell =
      entry.offsetX === 0 &&
      entry.offsetY === 0 &&
      [this.image, ...this.frames].every((image) => image.width === tileWidth && image.height === tileHeight);
  }

  /** The picture that it shows after `elapsed` seconds of animation. */
  imageAt(elapsed: number): Image {
    return this.frameAt(toMilliseconds(elapsed));
  }

  /** @internal */
  frameAt(milliseconds: number): Image {
    if (!this.isAnimated) return this.image;
    const { frameEnds } = this;
    const time = milliseconds % frameEnds[frameEnds.length - 1];
    let frame = 0;
    while (time >= frameEnds[frame]) frame++;
    return this.frames[frame];
  }
}

/** A sum of sixtieths falls just short of the whole millisecond that it stands for, hence the nudge. */
export function toMilliseconds(elapsed: number): number {
  return elapsed > 0 ? (elapsed * 1000 + 1e-3) & 0x7fff_ffff : 0;
}

/** A map's tiles by gid, each made on first use. */
export class TileCatalog {
  readonly tilesets: readonly Tileset[];
  private readonly entries: readonly TilesetEntry[];
  private readonly tiles: (Tile | null)[];

  constructor(
    private readonly map: MapEntry,
    cartTilesets: readonly TilesetEntry[],
  ) {
    this.entries = map.tilesets.map(([, index]) => cartTilesets[index]);
    this.tilesets = this.entries.map(({ name, className, properties, pictures }, i) => ({
      name,
      className,
      properties,
      firstGid: map.tilesets[i][0],
      size: pictures.length,
    }));
    this.tiles = Array.from({ length: map.tiles }, () => null);
  }

  /** Null for a gid that is no tile's, or whose tile was left out. */
  find(gid: number): Tile | null {
    return this.tiles[gid] ?? this.make(gid);
  }

  get(gid: number): Tile {
    const tile = this.find(gid);
    if (tile !== null) return tile;
    const index = this.indexOf(gid);
    if (index >= 0 && this.entries[index].pictures[gid - this.tilesets[index].firstGid] === false) {
      throw new RangeError(
        `tile ${gid} was left out of the cart to save video memory. Use it in a map, or give it a class`,
      );
    }
    throw new RangeError(`the map has no tile ${gid}; its gids end at ${this.map.tiles - 1}`);
  }

  private indexOf(gid: number): number {
    let index = this.tilesets.length - 1;
    while (index >= 0 && !(this.tilesets[index].firstGid <= gid)) index--;
    return index;
  }

  private make(gid: number): Tile | null {
    const index = this.indexOf(gid);
    if (index < 0) return null;
    const tileset = this.tilesets[index];
    const id = gid - tileset.firstGid;
    if (!this.entries[index].pictures[id]) return null;
    return (this.tiles[gid] = new Tile(tileset, id, this.entries[index], this.map));
  }
}
