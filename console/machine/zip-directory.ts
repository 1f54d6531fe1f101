// The zip libraries either unpack every file or trust the sizes that it declares, so the directory is read here.
import { MAX_CART_FILES, MAX_UNPACKED_BYTES, MIB } from '../spec/index.ts';
import { UserError } from './errors.ts';

export interface ZipEntry {
  readonly data: Uint8Array;
  readonly isDeflated: boolean;
  /** Once unpacked, as the zip declares it. */
  readonly size: number;
}

const enum Signature {
  File = 0x0403_4b50,
  Entry = 0x0201_4b50,
  End = 0x0605_4b50,
}

const END_BYTES = 22;
const MAX_COMMENT_BYTES = 65_535;
const [STORED, DEFLATED] = [0, 8];

export function readZipDirectory(bytes: Uint8Array): Map<string, ZipEntry> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [half, word] = [(at: number) => view.getUint16(at, true), (at: number) => view.getUint32(at, true)];
  const has = (at: number, length: number, signature: Signature): boolean =>
    at >= 0 && at + length <= bytes.length && word(at) === signature;

  let end = bytes.length - END_BYTES;
  while (!has(end, END_BYTES, Signature.End)) {
    if (--end < Math.max(0, bytes.length - END_BYTES - MAX_COMMENT_BYTES))
      throw new Error('it is cut short, or is no zip');
  }
  if (half(end + 10) > MAX_CART_FILES) throw new UserError(`it holds more than ${MAX_CART_FILES} files`);

  const entries = new Map<string, ZipEntry>();
  let [packed, unpacked] = [0, 0];
  for (
    let at = word(end + 16);
    entries.size < half(end + 10);
    at += 46 + half(at + 28) + half(at + 30) + half(at + 32)
  ) {
    if (!has(at, 46, Signature.Entry) || !has(word(at + 42), 30, Signature.File))
      throw new Error('its directory is broken');
    const name = new TextDecoder().decode(bytes.subarray(at + 46, at + 46 + Math.min(half(at + 28), 1024)));
    const [method, length, size, file] = [half(at + 10), word(at + 20), word(at + 24), word(at + 42)];
    const start = file + 30 + half(file + 26) + half(file + 28);
    if ((unpacked += size) > MAX_UNPACKED_BYTES)
      throw new UserError(`it unpacks to more than ${MAX_UNPACKED_BYTES / MIB} MiB`);
    // Files that share their bytes could make a small zip take long.
    if (start + length > bytes.length || (packed += length) > bytes.length)
      throw new Error(`${name} is not the size it claims`);
    if (entries.has(name)) throw new Error(`${name} is in it twice`);
    if (method !== STORED && method !== DEFLATED) throw new Error(`${name} is packed in an unknown way`);
    entries.set(name, { data: bytes.subarray(start, start + length), isDeflated: method === DEFLATED, size });
  }
  return entries;
}
