// Tiled's JSON format, as far as it matters here. xml.ts brings TMX, TSX and TX files into the same shape.
import * as v from 'valibot';
import { MAX_LAYER_SIZE, PAGE_SIZE } from '../../../../console/spec/index.ts';
import { MAX_SOURCE_SIZE } from '../../bundler/pictures.ts';
import { flag, isTable, listOf, oneOf, real, text, whole } from '../fields.ts';

export const MAX_GID = 1 << 20;
const MAX_COORDINATE = 1 << 24;
const MAX_FRAMES = 4096;
/** With the most frames, an animation still ends within 31 bits. */
const MAX_FRAME_MS = 500_000;

const { object, optional } = v;
const name = optional(text, '');
const coordinate = whole(-MAX_COORDINATE, MAX_COORDINATE);
const layerSize = whole(0, MAX_LAYER_SIZE);
const sourceSize = whole(0, MAX_SOURCE_SIZE);
const tileId = whole(0, MAX_GID - 1);

/** From Tiled's `#AARRGGBB` or `#RRGGBB` to `#RRGGBBAA`. */
export const color = v.pipe(
  text,
  v.regex(/^#?(?:[\da-f]{2}){3,4}$/i, 'must be a colour such as #ff8000'),
  v.transform((hex) => `#${hex.slice(-6)}${hex.replace('#', '').slice(0, -6) || 'ff'}`.toLowerCase()),
);

/** Read by properties.ts. Before Tiled 1.2 they were a table, with their types in another. */
const owner = { properties: optional(v.unknown()), propertytypes: optional(v.record(v.string(), text), {}) };
const image = { image: optional(text), transparentcolor: optional(color) };
const points = optional(v.array(object({ x: real, y: real })));

/** Nothing has a default, since what an object leaves out comes from its template. */
export const objectSchema = object({
  ...owner,
  ...v.partial(object({ id: real, name: text, type: text, class: text, template: text, gid: whole(0, 2 ** 32 - 1) }))
    .entries,
  ...v.partial(object({ x: real, y: real, width: real, height: real, rotation: real, opacity: real })).entries,
  ...v.partial(object({ visible: flag, ellipse: flag, capsule: flag, point: flag })).entries,
  polygon: points,
  polyline: points,
  text: optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()]))),
});

/** Read by cell-data.ts, since it may be millions of numbers. */
const data = optional(v.unknown());

export const layerSchema = object({
  ...owner,
  ...image,
  type: oneOf('tilelayer', 'objectgroup', 'imagelayer', 'group'),
  name,
  class: name,
  visible: optional(flag, true),
  opacity: optional(real, 1),
  tintcolor: optional(color, '#ffffff'),
  mode: optional(text, 'normal'),
  x: optional(real, 0),
  y: optional(real, 0),
  offsetx: optional(real),
  offsety: optional(real),
  parallaxx: optional(real, 1),
  parallaxy: optional(real, 1),
  repeatx: optional(flag, false),
  repeaty: optional(flag, false),
  width: optional(real),
  height: optional(real),
  encoding: optional(oneOf('csv', 'base64'), 'csv'),
  compression: optional(oneOf('', 'zlib', 'gzip', 'zstd'), ''),
  data,
  chunks: listOf(object({ x: coordinate, y: coordinate, width: layerSize, height: layerSize, data })),
  objects: listOf(objectSchema),
  layers: listOf(v.unknown()),
});

const tileSchema = object({
  ...owner,
  ...image,
  id: tileId,
  type: name,
  class: name,
  x: optional(sourceSize, 0),
  y: optional(sourceSize, 0),
  width: optional(sourceSize, 0),
  height: optional(sourceSize, 0),
  objectgroup: optional(object({ objects: listOf(objectSchema) }), {}),
  animation: v.pipe(
    listOf(object({ tileid: tileId, duration: whole(0, MAX_FRAME_MS) })),
    v.maxLength(MAX_FRAMES, `must have at most ${MAX_FRAMES} frames`),
  ),
});

/** Before Tiled 1.2, tiles and their properties were tables by id. */
function listTiles(tileset: unknown): unknown {
  if (!isTable(tileset) || Array.isArray(tileset.tiles)) return tileset;
  const tables = [tileset.tiles, tileset.tileproperties, tileset.tilepropertytypes];
  const [tiles, properties, types] = tables.map((table) => (isTable(table) ? table : {}));
  const listed = Object.keys({ ...tiles, ...properties }).map((id) => ({
    ...Object(tiles[id]),
    id,
    properties: properties[id],
    propertytypes: types[id],
  }));
  return { ...tileset, tiles: listed };
}

const tileOffset = optional(whole(-PAGE_SIZE, PAGE_SIZE), 0);

export const tilesetSchema = v.pipe(
  v.unknown(),
  v.transform(listTiles),
  object({
    ...owner,
    ...image,
    name,
    class: name,
    tilewidth: optional(sourceSize, 0),
    tileheight: optional(sourceSize, 0),
    margin: optional(sourceSize, 0),
    spacing: optional(sourceSize, 0),
    tileoffset: optional(object({ x: tileOffset, y: tileOffset }), {}),
    objectalignment: optional(text, 'unspecified'),
    tilerendersize: optional(oneOf('tile', 'grid'), 'tile'),
    fillmode: optional(oneOf('stretch', 'preserve-aspect-fit'), 'stretch'),
    tiles: listOf(tileSchema),
  }),
);

/** The rest of its keys are the tileset itself, unless it has a source. */
const tilesetUse = v.looseObject({ firstgid: whole(1, MAX_GID), source: optional(text) });

export const templateSchema = object({ tileset: optional(tilesetUse), object: objectSchema });

export const mapSchema = object({
  ...owner,
  orientation: optional(text, 'orthogonal'),
  class: name,
  renderorder: optional(oneOf('right-down', 'right-up', 'left-down', 'left-up'), 'right-down'),
  infinite: optional(flag, false),
  width: whole(0, 2 ** 31),
  height: whole(0, 2 ** 31),
  tilewidth: whole(1, PAGE_SIZE),
  tileheight: whole(1, PAGE_SIZE),
  backgroundcolor: optional(color),
  parallaxoriginx: optional(real, 0),
  parallaxoriginy: optional(real, 0),
  tilesets: listOf(tilesetUse),
  layers: listOf(v.unknown()),
});

export type TiledMap = v.InferOutput<typeof mapSchema>;
export type TiledLayer = v.InferOutput<typeof layerSchema>;
export type TiledObject = v.InferOutput<typeof objectSchema>;
export type TiledTileset = v.InferOutput<typeof tilesetSchema>;
export type TiledTile = v.InferOutput<typeof tileSchema>;
export type TilesetUse = v.InferOutput<typeof tilesetUse>;
export type PropertyOwner = Pick<TiledMap, 'properties' | 'propertytypes'>;
export type ImageOwner = Pick<TiledLayer, 'image' | 'transparentcolor'>;
