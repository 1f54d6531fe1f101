// Finds carts and reads their manifests, and no more of them: a shelf of large carts opens as fast as one of small.
import { readdir, realpath, stat } from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import yauzl from 'yauzl';
import { MAX_JSON_BYTES } from '../../machine/archive.ts';
import { checkCartSize } from '../../machine/cart-file.ts';
import { UserError } from '../../machine/errors.ts';
import { parseManifest } from '../../machine/manifest.ts';
import { CartFiles, MAX_CART_FILES, type ShelfCart } from '../../spec/index.ts';
import { plainCause } from '../files.ts';

const FILES_AT_ONCE = 16;

export interface ListedCart extends ShelfCart {
  readonly file: string;
  readonly id?: string;
}

/** The carts in these folders and these files: recently played first, then by title, with damaged ones last. */
export async function listCarts(
  folders: readonly string[],
  files: readonly string[],
  recent: readonly string[],
): Promise<ListedCart[]> {
  const found = [...(await Promise.all(folders.map(cartFilesIn))).flat(), ...files];
  const queue = new Set(await Promise.all(found.map((file) => realpath(file).catch(() => file)))).values();
  const carts: ListedCart[] = [];
  const work = async (): Promise<void> => {
    for (const file of queue) carts.push(await describe(file));
  };
  await Promise.all(Array.from({ length: FILES_AT_ONCE }, work));

  const { compare } = new Intl.Collator('en', { numeric: true });
  const rank = ({ id }: ListedCart): number =>
    id === undefined ? recent.length + 1 : recent.includes(id) ? recent.indexOf(id) : recent.length;
  return carts.sort((a, b) => rank(a) - rank(b) || compare(a.title, b.title) || compare(a.file, b.file));
}

async function cartFilesIn(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => /^[^.].*\.rgc$/is.test(name)).map((name) => path.join(folder, name));
}

async function describe(file: string): Promise<ListedCart> {
  try {
    const info = await stat(file);
    if (!info.isFile()) throw new UserError('it is not a file');
    checkCartSize(info.size);
    const { id, title, author, players } = parseManifest(await readManifest(file));
    return { file, id, title, author, players };
  } catch (error) {
    const isExplained = error instanceof UserError || (error instanceof Error && 'syscall' in error);
    const problem = isExplained ? plainCause(error) : 'it is damaged, or is not a cart';
    return { file, title: path.basename(file).normalize(), players: 1, problem };
  }
}

async function readManifest(file: string): Promise<unknown> {
  const zip = await yauzl.openPromise(file, { autoClose: false });
  try {
    for await (const entry of zip.entryCount <= MAX_CART_FILES ? zip.eachEntry() : []) {
      if (entry.fileName !== CartFiles.manifest || entry.uncompressedSize > MAX_JSON_BYTES) continue;
      return JSON.parse(await text(await zip.openReadStreamPromise(entry)));
    }
    throw new Error('no manifest');
  } finally {
    zip.close();
  }
}
