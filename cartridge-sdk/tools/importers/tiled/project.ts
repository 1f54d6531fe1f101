import path from 'node:path';
import { UserError } from '../../../../console/machine/errors.ts';
import type { AssetSet } from '../../bundler/asset-set.ts';
import type { SourceImage } from '../../bundler/pictures.ts';
import type { ProjectFile, ProjectFolder } from '../../bundler/project-folder.ts';
import { check } from '../fields.ts';
import { findNamed } from '../named-files.ts';
import { type ImageOwner, templateSchema, type TiledObject, tilesetSchema, type TilesetUse } from './schema.ts';
import { Tileset } from './tileset.ts';
import { readTiledFile } from './xml.ts';

export interface Template {
  readonly file: ProjectFile;
  readonly object: TiledObject;
  readonly tileset?: TilesetUse | undefined;
}

const projects = new WeakMap<AssetSet, TiledProject>();

/** The tilesets, templates and images that a cart's maps share, each read once. */
export class TiledProject {
  private readonly tilesets = new Map<string, Tileset>();
  private readonly templates = new Map<string, Template>();

  private constructor(
    readonly assets: AssetSet,
    readonly folder: ProjectFolder,
  ) {}

  static of(assets: AssetSet, folder: ProjectFolder): TiledProject {
    const project = projects.get(assets) ?? new TiledProject(assets, folder);
    projects.set(assets, project);
    return project;
  }

  tileset(from: ProjectFile, { source, ...embedded }: TilesetUse): Tileset {
    const file = source === undefined ? from : findNamed(this.folder, from, 'tileset', source);
    // Maps in one folder often embed the very same tileset.
    const key =
      source === undefined ? JSON.stringify([path.dirname(from.path), { ...embedded, firstgid: 0 }]) : file.name;
    const known = this.tilesets.get(key);
    if (known) return known;
    const json = source === undefined ? embedded : readTiledFile(file, 'tileset');
    const tileset = new Tileset(this, file, check(tilesetSchema, json, `${file.name}: tileset`));
    this.tilesets.set(key, tileset);
    return tileset;
  }

  template(from: ProjectFile, reference: string): Template {
    const key = `${from.name}\0${reference}`;
    const known = this.templates.get(key);
    if (known) return known;
    const file = findNamed(this.folder, from, 'template', reference);
    const template = { file, ...check(templateSchema, readTiledFile(file, 'template'), file.name) };
    this.templates.set(key, template);
    return template;
  }

  image(from: ProjectFile, { image = '', transparentcolor }: ImageOwner): SourceImage {
    const file = findNamed(this.folder, from, 'image', image);
    if (!/\.png$/i.test(image)) throw new UserError(`${from.name}: its image ${image} is not a PNG. Export it as one`);
    return this.assets.pictures.open(file, transparentcolor ? parseInt(transparentcolor.slice(1, 7), 16) : null);
  }
}
