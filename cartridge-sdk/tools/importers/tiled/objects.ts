import { UserError } from '../../../../console/machine/errors.ts';
import type { ObjectShape, Shape } from '../../../util/tile-index.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import { flipsOf, GID_MASK } from './cell-data.ts';
import type { Gids, UsedTile } from './gids.ts';
import type { Template, TiledProject } from './project.ts';
import { mergeProperties, PropertyReader } from './properties.ts';
import type { TiledObject } from './schema.ts';

const SHAPES = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const;

/** Reads the objects of one file. What an object does not say itself comes from its template, and then its tile. */
export class ObjectReader {
  constructor(
    private readonly project: TiledProject,
    private readonly file: ProjectFile,
    /** Null for a tile's collision shapes, which show no tile. */
    private readonly gids: Gids | null,
  ) {}

  read(own: TiledObject, offsetX: number, offsetY: number): Shape {
    const { project, file } = this;
    const template = own.template ? project.template(file, own.template) : null;
    const object = { ...template?.object, ...own };
    const gid = this.gidOf(own, template);
    const tile = gid === 0 ? undefined : this.gids?.use(gid, `${file.name}: object ${own.id ?? `'${own.name}'`}`);
    const details = tile?.tileset.entry.details[tile.id];
    const inherited = template ? new PropertyReader(project, template.file).read(template.object) : {};
    const properties = [inherited, new PropertyReader(project, file).read(own)];
    const width = object.width || (tile?.picture.box.width ?? 0);
    const height = object.height || (tile?.picture.box.height ?? 0);
    const rotation = ((object.rotation ?? 0) * Math.PI) / 180;
    const corner = tile ? cornerOf(tile, width, height, rotation) : { x: 0, y: 0 };
    const shape = shapeOf(own) ?? shapeOf(object) ?? 'rectangle';
    return {
      id: own.id ?? 0,
      name: object.name ?? '',
      className: own.type || own.class || template?.object.type || template?.object.class || (details?.className ?? ''),
      shape: tile ? 'tile' : shape,
      x: (own.x ?? 0) + offsetX + corner.x,
      y: (own.y ?? 0) + offsetY + corner.y,
      width,
      height,
      rotation,
      visible: object.visible ?? true,
      opacity: object.opacity ?? 1,
      points: ((shape === 'polygon' || shape === 'polyline') && object[shape]) || [],
      text: shape === 'text' ? { ...template?.object.text, ...own.text } : null,
      gid,
      flips: flipsOf(object.gid ?? 0),
      properties: properties.reduce(mergeProperties, details?.properties ?? {}),
    };
  }

  /** A template numbers its tile by its own tileset, which the map may hold at another place or not at all. */
  private gidOf(own: TiledObject, template: Template | null): number {
    if (this.gids === null) return 0;
    if (own.gid !== undefined || !template?.object.gid) return (own.gid ?? 0) & GID_MASK;
    const { file, tileset, object } = template;
    const id = ((object.gid ?? 0) & GID_MASK) - (tileset?.firstgid ?? Infinity);
    const source = tileset?.source && id >= 0 ? this.project.tileset(file, tileset) : null;
    if (!source?.use(id)) throw new UserError(`${file.name}: its tile is in none of its tilesets. Save it again`);
    return this.gids.firstOf(source) + id;
  }
}

function shapeOf(object: TiledObject): ObjectShape | undefined {
  return SHAPES.find((shape) => object[shape]);
}

/** From the point that Tiled places a tile object by, and turns it about, to its top-left corner. */
function cornerOf(
  { tileset, picture }: UsedTile,
  width: number,
  height: number,
  angle: number,
): { x: number; y: number } {
  const across = (tileset.entry.offsetX / picture.box.width - tileset.anchor.x) * width;
  const down = (tileset.entry.offsetY / picture.box.height - tileset.anchor.y) * height;
  return {
    x: rounded(across * Math.cos(angle) - down * Math.sin(angle)),
    y: rounded(across * Math.sin(angle) + down * Math.cos(angle)),
  };
}

/** Drops the last bits of a sine, which differ between versions of Node and would change the cart's bytes. */
function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
