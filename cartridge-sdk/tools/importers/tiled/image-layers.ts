import { PAGE_SIZE } from '../../../../console/spec/index.ts';
import type { ImageLayerEntry } from '../../../util/tile-index.ts';
import type { Picture, SourceImage } from '../../bundler/pictures.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import type { FlatLayer } from './layers.ts';
import type { TiledProject } from './project.ts';

/** Large images are cut into parts that pack well. */
const PART_SIZE = PAGE_SIZE / 4;
/** Each repeat is a primitive, so a small image is first repeated up to this size. */
const LEAST_REPEAT = 32;

export function readImageLayer(project: TiledProject, file: ProjectFile, layer: FlatLayer): ImageLayerEntry<Picture> {
  const { json, look, place } = layer;
  const entry = { ...look, kind: 'image', repeatX: json.repeatx, repeatY: json.repeaty } as const;
  if (!json.image) return { ...entry, width: 0, height: 0, parts: [] };
  const source = repeated(project.image(file, json), json.repeatx, json.repeaty);
  const { width, height } = source.bitmap;
  const step = Math.max(width, height) > PAGE_SIZE ? PART_SIZE : PAGE_SIZE;
  const parts = [];
  for (let y = 0; y < height; y += step) {
    for (let x = 0; x < width; x += step) {
      const box = { x, y, width: Math.min(step, width - x), height: Math.min(step, height - y) };
      parts.push([x, y, project.assets.pictures.cut(source, box, place)] as const);
    }
  }
  return { ...entry, width, height, parts };
}

function repeated(source: SourceImage, repeatX: boolean, repeatY: boolean): SourceImage {
  const { bitmap, name } = source;
  const width = bitmap.width * (repeatX ? Math.ceil(LEAST_REPEAT / bitmap.width) : 1);
  const height = bitmap.height * (repeatY ? Math.ceil(LEAST_REPEAT / bitmap.height) : 1);
  if (width === bitmap.width && height === bitmap.height) return source;
  const rgba = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const start = (y % bitmap.height) * bitmap.width * 4;
    const row = bitmap.rgba.subarray(start, start + bitmap.width * 4);
    for (let x = 0; x < width; x += bitmap.width) rgba.set(row, (y * width + x) * 4);
  }
  return { name, bitmap: { width, height, rgba } };
}
