import type { StoredSound } from '../audio/sound.ts';
import { CartFiles, type Manifest, MAX_CART_BYTES, MIB, type PageInfo } from '../spec/index.ts';
import type { StoredPage } from '../video/pages.ts';
import type { StoredTiles } from '../video/tile-memory.ts';
import { Archive } from './archive.ts';
import { readSounds } from './cart-sounds.ts';
import { readTiles } from './cart-tiles.ts';
import { UserError } from './errors.ts';
import { parseManifest } from './manifest.ts';

/** A cart's files by name. */
export type CartContents = ReadonlyMap<string, Uint8Array>;

export interface Cart {
  readonly manifest: Manifest;
  /** Differs whenever any of its bytes do. Empty for a cart that was never packed. */
  readonly build: string;
  readonly code: string;
  readonly assets: string;
  readonly sourceMap: string | null;
  readonly pages: readonly StoredPage[];
  readonly tiles: StoredTiles;
  readonly sounds: readonly StoredSound[];
  readonly label: StoredPage | null;
  readonly files: CartContents;
}

/** A larger one is not used, since reading it at a crash could take more memory than the console has. */
const MAX_SOURCE_MAP_BYTES = 4 * MIB;

const utf8 = new TextDecoder();

export function checkCartSize(bytes: number): void {
  if (bytes > MAX_CART_BYTES)
    throw new UserError(`it is larger than the ${MAX_CART_BYTES / MIB} MiB that a cart may be`);
}

/** Reads and checks an .rgc file, running none of its code. A UserError's message continues "cannot be opened: …". */
export function readCart(bytes: Uint8Array): Cart {
  checkCartSize(bytes.length);
  const archive = new Archive(bytes, 'cart');
  const manifest = parseManifest(archive.json(CartFiles.manifest));
  const { pages, tileTables = [], layers = [], sounds = [], label } = manifest;
  const { files, whole } = archive.unpack([
    CartFiles.manifest,
    CartFiles.code,
    CartFiles.sourceMap,
    CartFiles.assets,
    ...(label ? [CartFiles.label] : []),
    ...pages.map((_, index) => CartFiles.page(index)),
    ...tileTables.map((_, index) => CartFiles.tileTable(index)),
    ...layers.map((_, index) => CartFiles.layer(index)),
    ...sounds.map((_, index) => CartFiles.sound(index)),
  ]);
  return cartFrom(manifest, files, whole);
}

export function cartFrom(manifest: Manifest, files: CartContents, build: string = ''): Cart {
  const read = (name: string): Uint8Array => {
    const content = files.get(name);
    if (!content) throw new UserError(`it is damaged (it has no ${name})`);
    return content;
  };
  const picture = (name: string, { width, height }: PageInfo, what: string): StoredPage => {
    if (read(name).length !== width * height * 4) throw new UserError(`${what} is not ${width}×${height}`);
    return { width, height, rgba: read(name) };
  };
  return {
    manifest,
    build,
    pages: manifest.pages.map((size, index) => picture(CartFiles.page(index), size, `video page ${index}`)),
    code: utf8.decode(read(CartFiles.code)),
    assets: utf8.decode(read(CartFiles.assets)),
    sourceMap:
      (files.get(CartFiles.sourceMap)?.length ?? Infinity) <= MAX_SOURCE_MAP_BYTES
        ? utf8.decode(read(CartFiles.sourceMap))
        : null,
    tiles: readTiles(manifest, read),
    sounds: readSounds(manifest, read),
    label: manifest.label ? picture(CartFiles.label, manifest.label, 'its label') : null,
    files,
  };
}
