import { UserError } from '../../../../console/machine/errors.ts';
import type { TileDetails, TilesetEntry } from '../../../util/tile-index.ts';
import type { Picture } from '../../bundler/pictures.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import { ObjectReader } from './objects.ts';
import type { TiledProject } from './project.ts';
import { PropertyReader } from './properties.ts';
import { MAX_GID, type TiledTile, type TiledTileset } from './schema.ts';

/** A tileset, cut into pictures and added to the cart. */
export class Tileset {
  readonly entry: TilesetEntry<Picture>;
  /** Among the cart's tilesets. */
  readonly index: number;
  /** The point of a tile object that its position names, as parts of its width and height. */
  readonly anchor: { readonly x: number; readonly y: number };
  private readonly place: string;
  private readonly pictures: (Picture | null)[];

  constructor(
    private readonly project: TiledProject,
    private readonly file: ProjectFile,
    json: TiledTileset,
  ) {
    this.place = `${file.name}: tileset '${json.name}'`;
    this.pictures = json.image ? this.cutGrid(json) : this.cutCollection(json.tiles);
    const details = json.tiles.flatMap((tile) => this.describe(tile).map((each) => [tile.id, each]));
    const gridFit = json.fillmode === 'stretch' ? 'stretch' : 'contain';
    this.entry = {
      name: json.name,
      className: json.class,
      properties: new PropertyReader(project, file).read(json),
      offsetX: json.tileoffset.x,
      offsetY: json.tileoffset.y,
      fit: json.tilerendersize === 'grid' ? gridFit : 'none',
      pictures: this.pictures,
      details: Object.fromEntries(details),
    };
    this.index = project.assets.tiles.tilesets.push(this.entry) - 1;
    const alignment = json.objectalignment === 'unspecified' ? 'bottomleft' : json.objectalignment;
    const along = (start: string, end: string): number =>
      alignment.includes(start) ? 0 : alignment.includes(end) ? 1 : 0.5;
    this.anchor = { x: along('left', 'right'), y: along('top', 'bottom') };
  }

  /** Makes sure that a tile is packed, and answers its picture; or null when there is no such tile. */
  use(id: number): Picture | null {
    const picture = this.pictures[id] ?? null;
    if (picture) picture.isNeeded = true;
    return picture;
  }

  /** As in Tiled, the image decides how many tiles there are, whatever the file says that it once had. */
  private cutGrid(json: TiledTileset): Picture[] {
    const { tilewidth: width, tileheight: height, margin, spacing } = json;
    const source = this.project.image(this.file, json);
    return this.project.assets.pictures.cutGrid(source, { width, height, margin, spacing }, MAX_GID, this.place);
  }

  private cutCollection(tiles: readonly TiledTile[]): (Picture | null)[] {
    const pictures: Picture[] = [];
    for (const tile of tiles.filter(({ image }) => image)) {
      const source = this.project.image(this.file, tile);
      const { x, y, id } = tile;
      const box = { x, y, width: tile.width || source.bitmap.width, height: tile.height || source.bitmap.height };
      pictures[id] = this.project.assets.pictures.cut(source, box, `${this.place}: tile ${id}`, false);
    }
    return Array.from(pictures, (picture) => picture ?? null);
  }

  /** Nothing for a tile that has only a picture. */
  private describe(tile: TiledTile): TileDetails[] {
    const className = tile.type || tile.class;
    const properties = new PropertyReader(this.project, this.file).read(tile);
    const objects = new ObjectReader(this.project, this.file, null);
    const shapes = tile.objectgroup.objects.map((object) => objects.read(object, 0, 0));
    if (!className && Object.keys(properties).length + shapes.length + tile.animation.length === 0) return [];
    // Tiled keeps what it knew of tiles that a smaller image no longer has.
    if (!this.use(tile.id)) return [];
    for (const { tileid } of tile.animation) {
      if (this.use(tileid)) continue;
      throw new UserError(`${this.place}: tile ${tile.id} is animated with tile ${tileid}, which does not exist`);
    }
    return [{ className, properties, shapes, frames: timeFrames(tile.animation) }];
  }
}

/** A frame of no length is skipped, and an animation of nothing else stays on its first. */
function timeFrames(animation: TiledTile['animation']): TileDetails['frames'] {
  const timed = animation.filter(({ duration }) => duration > 0);
  return (timed.length > 0 ? timed : animation.slice(0, 1)).map(({ tileid, duration }) => [tileid, duration || 1]);
}
