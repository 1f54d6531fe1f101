import { CartFiles, type Manifest, MAX_CART_BYTES, MIB } from '../spec/index.ts';
import type { StoredPage } from '../video/pages.ts';
import type { StoredTiles } from '../video/tile-memory.ts';
import { readTiles } from './cart-tiles.ts';
import { UserError } from './errors.ts';
import { parseManifest } from './manifest.ts';
import { readZip } from './zip-reader.ts';

type Files = ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

export interface Cart {
  readonly manifest: Manifest;
  readonly code: string;
  readonly assets: string;
  readonly sourceMap: string | null;
  readonly pages: readonly StoredPage[];
  readonly tiles: StoredTiles;
  readonly files: Files;
}

const utf8 = new TextDecoder();

export async function checksum(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function checkCartSize(bytes: number): void {
  if (bytes > MAX_CART_BYTES)
    throw new UserError(`it is larger than the ${MAX_CART_BYTES / MIB} MiB that a cart may be`);
}

/** Reads and checks an .rgc file, running none of its code. A UserError's message continues "cannot be opened: …". */
export async function readCart(bytes: Uint8Array): Promise<Cart> {
  checkCartSize(bytes.length);
  const files = readZip(bytes);
  const manifest = parseManifest(readJson(files, CartFiles.manifest));
  await verifyChecksums(files);
  const pages = manifest.pages.map(({ width, height }, index) => {
    const rgba = required(files, CartFiles.page(index));
    if (rgba.length !== width * height * 4) throw new UserError(`video page ${index} is not ${width}×${height}`);
    return { width, height, rgba };
  });
  const sourceMap = files.get(CartFiles.sourceMap);
  return {
    manifest,
    code: utf8.decode(required(files, CartFiles.code)),
    assets: utf8.decode(required(files, CartFiles.assets)),
    sourceMap: sourceMap ? utf8.decode(sourceMap) : null,
    pages,
    tiles: readTiles(manifest, (name) => required(files, name)),
    files,
  };
}

async function verifyChecksums(files: Files): Promise<void> {
  const expected = new Map(Object.entries(readJson(files, CartFiles.checksums) ?? {}));
  for (const name of expected.keys()) required(files, name);
  await Promise.all(
    Array.from(files, async ([name, content]) => {
      if (name !== CartFiles.checksums && expected.get(name) !== (await checksum(content))) {
        throw new UserError(`it is damaged (${name} does not match its checksum). Copy or build it again`);
      }
    }),
  );
}

function required(files: Files, name: string): Uint8Array {
  const content = files.get(name);
  if (!content) throw new UserError(`it is damaged, or is not a cart (it has no ${name})`);
  return content;
}

function readJson(files: Files, name: string): unknown {
  const text = utf8.decode(required(files, name));
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError(`it is damaged (${name} is not JSON)`);
  }
}
