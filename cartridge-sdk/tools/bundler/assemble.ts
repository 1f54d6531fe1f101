import { UserError } from '../../../console/machine/errors.ts';
import {
  CART_FORMAT_VERSION,
  CartFiles,
  type Manifest,
  MAX_SOUNDS,
  type PageInfo,
  SCREEN_WIDTH,
  SPEC_VERSION,
} from '../../../console/spec/index.ts';
import type { MapEntry } from '../../util/tile-index.ts';
import { bakeCartFonts } from '../fonts/cart-fonts.ts';
import { IMPORTERS } from '../importers/index.ts';
import { compareLocales } from '../importers/locale-parity.ts';
import { AssetSet } from './asset-set.ts';
import { type CartConfig, CONFIG_FILE, readConfig } from './cart-config.ts';
import { bundleCode } from './code.ts';
import type { FileCache } from './file-cache.ts';
import { readPng } from './png.ts';
import { type ProjectFile, ProjectFolder } from './project-folder.ts';

/** Files that an author would expect to load. Any other unknown file is taken for notes or an editor's source. */
const OTHER_PICTURES = /\.(?:jpe?g|gif|bmp|webp|svg)$/i;
const OTHER_SOUNDS = /\.(?:mp3|flac|aiff?|m4a|opus|midi?)$/i;

/** A cart before it is packed. */
export interface AssembledCart {
  readonly folder: ProjectFolder;
  readonly config: CartConfig;
  readonly main: ProjectFile;
  readonly assets: AssetSet;
  readonly manifest: Manifest;
  readonly files: Map<string, Uint8Array>;
  readonly warnings: string[];
}

/** Bundles a project's code and imports its assets. It runs none of the code. */
export async function assembleCart(directory: string, cache?: FileCache): Promise<AssembledCart> {
  const folder = new ProjectFolder(directory);
  const config = readConfig(folder);
  const main = namedFile(folder, 'main', config.main);
  const [bundled, imported] = await Promise.allSettled([
    bundleCode(folder, main),
    importAssets(folder, new AssetSet(cache)),
  ]);
  // The code's mistakes come first, whichever was found first.
  if (bundled.status === 'rejected') throw bundled.reason;
  if (imported.status === 'rejected') throw imported.reason;
  const { code, sourceMap, warnings } = bundled.value;
  const assets = imported.value;
  const sounds = [...assets.sounds];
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
    sounds: sounds.length > 0 ? sounds.map(([, { info }]) => info) : undefined,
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
    sounds: Object.fromEntries(sounds.map(([name, { info }], index) => [name, [index, info.frames / info.rate]])),
  };
  const utf8 = new TextEncoder();
  const files = new Map<string, Uint8Array>([
    [CartFiles.code, utf8.encode(code)],
    [CartFiles.sourceMap, utf8.encode(sourceMap)],
    [CartFiles.assets, utf8.encode(JSON.stringify(index))],
    ...pages.map(({ rgba }, page) => [CartFiles.page(page), rgba] as const),
    ...Object.entries(assets.tiles.files()),
    ...sounds.map(([, sound], index) => [CartFiles.sound(index), sound.bytes] as const),
  ]);
  if (label) files.set(CartFiles.label, label.rgba);
  return { folder, config, main, assets, manifest, files, warnings: [...new Set([...warnings, ...assets.warnings])] };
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

async function importAssets(folder: ProjectFolder, assets: AssetSet): Promise<AssetSet> {
  const root = folder.find('assets');
  if (!root) return assets;
  const files = folder.list(root).map((file) => ({ file, name: file.name.slice(root.name.length + 1) }));
  for (const importer of IMPORTERS) {
    for (const { file, name } of files)
      if (importer.matches.test(name)) await importer.import(file, name, assets, folder);
  }
  for (const { file, name } of files) {
    if (OTHER_PICTURES.test(name)) assets.warnings.push(`${file.name}: is left out; images must be PNG`);
    if (OTHER_SOUNDS.test(name))
      assets.warnings.push(`${file.name}: is left out; sounds must be WAV, Ogg Vorbis or MML`);
  }
  if (assets.sounds.size > MAX_SOUNDS) throw new UserError(`a cart may have ${MAX_SOUNDS} sounds. Remove some`);
  assets.warnings.push(...assets.pictures.place());
  return assets;
}
