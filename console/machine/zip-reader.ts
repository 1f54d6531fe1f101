import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { MAX_CART_FILES, MAX_UNPACKED_BYTES, MIB } from '../spec/index.ts';
import { messageOf, UserError } from './errors.ts';

/** Deflate expands at most a thousandfold, so a file that lies about its size is caught within 16 MiB. */
const CHUNK_BYTES = 16 * 1024;

/** Unpacks a cart's zip, trusting none of the sizes that it declares. */
export function readZip(bytes: Uint8Array): Map<string, Uint8Array<ArrayBuffer>> {
  try {
    return inflateAll(bytes, listSizes(bytes));
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`it is damaged, or is not a cart (${messageOf(error)})`);
  }
}

function listSizes(bytes: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }): boolean {
      if (sizes.has(name)) throw new Error(`${name} is in it twice`);
      sizes.set(name, originalSize);
      total += originalSize;
      if (sizes.size > MAX_CART_FILES) throw new UserError(`it holds more than ${MAX_CART_FILES} files`);
      if (total > MAX_UNPACKED_BYTES) throw new UserError(`it unpacks to more than ${MAX_UNPACKED_BYTES / MIB} MiB`);
      return false;
    },
  });
  return sizes;
}

function inflateAll(bytes: Uint8Array, sizes: Map<string, number>): Map<string, Uint8Array<ArrayBuffer>> {
  const files = new Map<string, Uint8Array<ArrayBuffer>>();
  const unzip = new Unzip((file) => {
    const size = sizes.get(file.name);
    if (size === undefined || files.has(file.name)) throw new Error('its files and its directory disagree');
    const content = new Uint8Array(size);
    let filled = 0;
    files.set(file.name, content);
    file.ondata = (error, chunk, isLast): void => {
      if (error) throw error;
      const end = filled + chunk.length;
      if (end > size || (isLast && end < size)) throw new Error(`${file.name} is not the size it claims`);
      content.set(chunk, filled);
      filled = end;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
    unzip.push(bytes.subarray(at, at + CHUNK_BYTES), at + CHUNK_BYTES >= bytes.length);
  }
  return files;
}
