// Flattens a map's groups into one list of layers, each with its groups' part folded in.
import { UserError } from '../../../../console/machine/errors.ts';
import { modulate } from '../../../../console/spec/index.ts';
import { Color } from '../../../util/color.ts';
import type { LayerLook } from '../../../util/tile-index.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import { check, isTable } from '../fields.ts';
import type { TiledProject } from './project.ts';
import { mergeProperties, PropertyReader } from './properties.ts';
import { layerSchema, type TiledLayer, type TiledMap } from './schema.ts';

const MAX_GROUP_DEPTH = 64;

export interface FlatLayer {
  readonly json: TiledLayer;
  readonly look: LayerLook;
  /** Starts a message about it. */
  readonly place: string;
}

const WHOLE_MAP: LayerLook = {
  name: '',
  groups: [],
  className: '',
  properties: {},
  visible: true,
  opacity: 1,
  tint: Color.WHITE.word,
  isAdditive: false,
  offsetX: 0,
  offsetY: 0,
  parallaxX: 1,
  parallaxY: 1,
};

export function flattenLayers(project: TiledProject, file: ProjectFile, map: TiledMap): FlatLayer[] {
  const flatten = (layers: readonly unknown[], group: LayerLook, groups: readonly string[]): FlatLayer[] =>
    layers.flatMap((raw, index) => {
      const place = `${file.name}: layer ${isTable(raw) && typeof raw.name === 'string' && raw.name ? `'${raw.name}'` : index}`;
      if (groups.length > MAX_GROUP_DEPTH) throw new UserError(`${place} is more than ${MAX_GROUP_DEPTH} groups deep`);
      const json = check(layerSchema, raw, place);
      if (json.mode !== 'normal' && json.mode !== 'add') {
        project.assets.warnings.push(`${place} blends by ${json.mode}, which the console cannot; it blends normally`);
      }
      // Before Tiled 0.15 an image layer had a position in place of an offset.
      const position = json.type === 'imagelayer' ? json : { x: 0, y: 0 };
      const look = {
        name: json.name,
        groups,
        className: json.class,
        properties: mergeProperties(group.properties, new PropertyReader(project, file).read(json)),
        visible: group.visible && json.visible,
        opacity: group.opacity * Math.min(Math.max(json.opacity, 0), 1),
        tint: modulate(group.tint, Color.fromHex(json.tintcolor).word),
        isAdditive: group.isAdditive || json.mode === 'add',
        offsetX: group.offsetX + (json.offsetx ?? position.x),
        offsetY: group.offsetY + (json.offsety ?? position.y),
        parallaxX: group.parallaxX * json.parallaxx,
        parallaxY: group.parallaxY * json.parallaxy,
      };
      return json.type === 'group' ? flatten(json.layers, look, [...groups, json.name]) : { json, look, place };
    });
  return flatten(map.layers, WHOLE_MAP, []);
}
