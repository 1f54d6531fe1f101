// The container of carts and replays: a zip, with a file that holds the SHA-256 of each of the others.
import { createHash } from 'node:crypto';
import { Unzip, UnzipInflate, unzipSync, zipSync } from 'fflate';
import { CartFiles, MAX_CART_FILES, MAX_UNPACKED_BYTES, MIB } from '../spec/index.ts';
import { messageOf, UserError } from './errors.ts';

/** Deflate expands at most a thousandfold, so a file that lies about its size is caught within 16 MiB. */
const CHUNK_BYTES = 16 * 1024;

/** A zip stores local time, so a local date gives the same bytes in every time zone. */
export const FIXED_TIME: Date = new Date(2000, 0, 1, 12);

export function checksum(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}

/** The same files give the same bytes. Those named in `asTheyAre` are not compressed. */
export function packArchive(
  contents: Readonly<Record<string, string | Uint8Array>>,
  asTheyAre: ReadonlySet<string> = new Set(),
): Uint8Array {
  const bytesOf = (content: string | Uint8Array): Uint8Array =>
    typeof content === 'string' ? new TextEncoder().encode(content) : content;
  const files = Object.entries(contents).map(([name, content]) => [name, bytesOf(content)] as const);
  const checksums = files.map(([name, bytes]) => [name, checksum(bytes)]);
  files.push([CartFiles.checksums, bytesOf(JSON.stringify(Object.fromEntries(checksums), null, 2))]);
  const entries = files.map(([name, bytes]) => [name, [bytes, { level: asTheyAre.has(name) ? 0 : 6 }]]);
  return zipSync(Object.fromEntries(entries), { mtime: FIXED_TIME });
}

/** An archive unpacked, trusting none of the sizes that it declares. */
export class Archive {
  readonly files: ReadonlyMap<string, Uint8Array<ArrayBuffer>>;

  constructor(
    bytes: Uint8Array,
    /** What it should be, for messages. */
    private readonly noun: string,
  ) {
    try {
      this.files = inflateAll(bytes, listSizes(bytes));
    } catch (error) {
      throw error instanceof UserError ? error : this.notOne(messageOf(error));
    }
  }

  file(name: string): Uint8Array<ArrayBuffer> {
    const content = this.files.get(name);
    if (!content) throw this.notOne(`it has no ${name}`);
    return content;
  }

  json(name: string): unknown {
    const text = new TextDecoder().decode(this.file(name));
    try {
      return JSON.parse(text);
    } catch {
      throw new UserError(`it is damaged (${name} is not JSON)`);
    }
  }

  /** Throws unless every file matches its checksum, and answers a checksum of the whole. */
  verify(): string {
    const expected = new Map(Object.entries(this.json(CartFiles.checksums) ?? {}));
    for (const name of expected.keys()) this.file(name);
    for (const [name, content] of this.files) {
      if (name !== CartFiles.checksums && expected.get(name) !== checksum(content))
        throw new UserError(`it is damaged (${name} does not match its checksum). Copy or build it again`);
    }
    return checksum(this.file(CartFiles.checksums));
  }

  private notOne(finding: string): UserError {
    return new UserError(`it is damaged, or is not a ${this.noun} (${finding})`);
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
