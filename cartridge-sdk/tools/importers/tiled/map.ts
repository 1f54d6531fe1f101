import { UserError } from '../../../../console/machine/errors.ts';
import { MAX_LAYERS } from '../../../../console/spec/index.ts';
import type { LayerEntry, MapEntry } from '../../../util/tile-index.ts';
import type { Picture } from '../../bundler/pictures.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import { check } from '../fields.ts';
import { Gids } from './gids.ts';
import { readImageLayer } from './image-layers.ts';
import { flattenLayers } from './layers.ts';
import { ObjectReader } from './objects.ts';
import type { TiledProject } from './project.ts';
import { PropertyReader } from './properties.ts';
import { mapSchema } from './schema.ts';
import { fillLayer, measureMap } from './tile-layers.ts';

/** Adds a map's layers, tilesets and images to the cart, and answers what the SDK needs to know of it. */
export function readMap(project: TiledProject, file: ProjectFile, json: unknown): MapEntry<Picture> {
  const store = project.assets.tiles;
  const map = check(mapSchema, json, file.name);
  if (map.orientation !== 'orthogonal') {
    throw new UserError(`${file.name}: is ${map.orientation}, and the console draws only orthogonal maps`);
  }
  const flat = flattenLayers(project, file, map);
  const tileLayers = flat.filter((layer) => layer.json.type === 'tilelayer');
  if (tileLayers.length > MAX_LAYERS) {
    throw new UserError(`${file.name}: has ${tileLayers.length} tile layers, and may have ${MAX_LAYERS}. Merge some`);
  }
  const bounds = measureMap(map, tileLayers, file.name);
  store.checkRoom(file.name, tileLayers.length, bounds);

  // Objects go first, since their templates may bring more tilesets.
  const gids = new Gids(project, file, map.tilesets);
  const reader = new ObjectReader(project, file, gids);
  const objects = flat.map(({ json, look }) =>
    json.objects.map((each) => reader.read(each, look.offsetX, look.offsetY)),
  );
  const grid = { tileWidth: map.tilewidth, tileHeight: map.tileheight, tiles: gids.end, tilesets: gids.tilesets };

  const layers = flat.map((layer, index): LayerEntry<Picture> => {
    if (layer.json.type === 'objectgroup') return { ...layer.look, kind: 'objects', objects: objects[index] };
    if (layer.json.type === 'imagelayer') return readImageLayer(project, file, layer);
    const { slot, cells } = store.addLayer(store.addTable(file.name, grid), bounds);
    fillLayer(cells, layer, map, bounds, gids);
    return { ...layer.look, kind: 'tiles', slot };
  });
  return {
    ...bounds,
    ...grid,
    className: map.class,
    properties: new PropertyReader(project, file).read(map),
    backgroundColor: map.backgroundcolor ?? null,
    renderOrder: map.renderorder,
    parallaxOriginX: map.parallaxoriginx,
    parallaxOriginY: map.parallaxoriginy,
    layers,
  };
}
