import { UserError } from '../../../console/machine/errors.ts';
import {
  CART_FORMAT_VERSION,
  CartFiles,
  type Manifest,
  type PageInfo,
  SCREEN_WIDTH,
  SPEC_VERSION,
} from '../../../console/spec/index.ts';
import type { MapEntry } from '../../util/tile-index.ts';
import { bakeCartFonts } from '../fonts/cart-fonts.ts';
import { IMPORTERS } from '../importers/index.ts';
import { compareLocales } from '../importers/locale-parity.ts';
import { AssetSet } from './asset-set.ts';
import { CONFIG_FILE, readConfig } from './cart-config.ts';
import { zipCart } from './cart-zip.ts';
import { bundleCode } from './code.ts';
import { readPng } from './png.ts';
import { type ProjectFile, ProjectFolder } from './project-folder.ts';

/** Pictures that an author would expect to load. Any other unknown file is taken for notes or an editor's source. */
const OTHER_PICTURES = /\.(?:jpe?g|gif|bmp|webp|svg)$/i;

export interface BuiltCart {
  readonly manifest: Manifest;
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
}

/** Builds the project in a folder. The same sources give the same bytes, wherever and whenever they are built. */
export async function buildCart(directory: string): Promise<BuiltCart> {
  const folder = new ProjectFolder(directory);
  const config = readConfig(folder);
  const { code, sourceMap, warnings } = await bundleCode(folder, namedFile(folder, 'main', config.main));
  const assets = importAssets(folder);
  const label = config.label && readPng(namedFile(folder, 'label', config.label), SCREEN_WIDTH);

  assets.warnings.push(...compareLocales(assets.locales, config.locale));
  const texts = new Map([['the source', code]]);
  for (const [locale, table] of assets.locales) texts.set(`locale ${locale}`, JSON.stringify(Object.values(table)));
  for (const [name, map] of assets.maps) texts.set(`map ${name}`, JSON.stringify(wordsOf(map)));
  const fonts = bakeCartFonts({ fonts: config.fonts, texts, findFile: (name) => findConfigured(folder, name) }, assets);
  const pages = assets.atlas.pack();
  const { id, title, version, author, players } = config;
  const manifest: Manifest = {
    format: CART_FORMAT_VERSION,
    spec: SPEC_VERSION,
    id,
    title,
    version,
    author,
    players,
    pages: pages.map(sizeOf),
    label: label ? sizeOf(label) : undefined,
    ...assets.tiles.manifestKeys(),
  };
  const index = {
    players,
    images: Object.fromEntries(assets.images),
    fonts,
    defaultLocale: config.locale,
    locales: Object.fromEntries(assets.locales),
    tilesets: assets.tiles.tilesets,
    maps: Object.fromEntries(assets.maps),
    sheets: Object.fromEntries(assets.sheets),
  };
  const bytes = await zipCart(manifest, {
    [CartFiles.code]: code,
    [CartFiles.sourceMap]: sourceMap,
    [CartFiles.assets]: JSON.stringify(index),
    ...Object.fromEntries(pages.map(({ rgba }, page) => [CartFiles.page(page), rgba])),
    ...assets.tiles.files(),
    ...(label && { [CartFiles.label]: label.rgba }),
  });
  return { manifest, bytes, warnings: [...new Set([...warnings, ...assets.warnings])] };
}

/** What a game might show of a map, such as the text on a sign. */
function wordsOf({ properties, layers }: MapEntry<unknown>): unknown {
  const objects = layers.flatMap((layer) => (layer.kind === 'objects' ? layer.objects : []));
  return [properties, objects.map((object) => [object.name, object.text?.text, object.properties])];
}

function sizeOf({ width, height }: PageInfo): PageInfo {
  return { width, height };
}

/** A file that cart.yml names, from the project's folder or from assets/. */
function findConfigured(folder: ProjectFolder, name: string): ProjectFile | null {
  return folder.find(name) ?? folder.find(`assets/${name}`);
}

function namedFile(folder: ProjectFolder, key: string, name: string): ProjectFile {
  const file = findConfigured(folder, name);
  if (file) return file;
  throw new UserError(`${name}: no such file. Add it, or name another as ${key} in ${CONFIG_FILE}`);
}

function importAssets(folder: ProjectFolder): AssetSet {
  const assets = new AssetSet();
  const root = folder.find('assets');
  if (!root) return assets;
  const files = folder.list(root).map((file) => ({ file, name: file.name.slice(root.name.length + 1) }));
  for (const importer of IMPORTERS) {
    for (const { file, name } of files) if (importer.matches.test(name)) importer.import(file, name, assets, folder);
  }
  for (const { file, name } of files) {
    if (OTHER_PICTURES.test(name)) assets.warnings.push(`${file.name}: is left out; images must be PNG`);
  }
  assets.warnings.push(...assets.pictures.place());
  return assets;
}
