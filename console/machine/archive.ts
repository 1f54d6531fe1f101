// The container of carts and replays: a zip, with a file that holds the SHA-256 of each of the others.
import { createHash } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { CartFiles, MIB } from '../spec/index.ts';
import { messageOf, UserError } from './errors.ts';
import { readZipDirectory, type ZipEntry } from './zip-directory.ts';

/** A zip stores local time, so a local date gives the same bytes in every time zone. */
export const FIXED_TIME: Date = new Date(2000, 0, 1, 12);
/** For a manifest or a list of checksums. Parsed, JSON can take twenty times its size. */
export const MAX_JSON_BYTES: number = MIB;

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
  const entries = files.map(([name, bytes]) => [name, [bytes, { level: asTheyAre.has(name) ? 0 : 4 }]]);
  return zipSync(Object.fromEntries(entries), { mtime: FIXED_TIME });
}

/** Unpacks a file only when it is asked for, and never past the size that it declares. */
export class Archive {
  private readonly entries: ReadonlyMap<string, ZipEntry>;

  constructor(
    bytes: Uint8Array,
    /** What it should be, for messages. */
    private readonly noun: string,
  ) {
    this.entries = this.explaining(() => readZipDirectory(bytes));
  }

  get names(): string[] {
    return [...this.entries.keys()];
  }

  /** Its bytes start at a multiple of four, so they can be read as words. */
  file(name: string, maxBytes: number = Infinity): Uint8Array {
    return this.explaining(() => {
      const entry = this.entries.get(name);
      if (!entry) throw new Error(`it has no ${name}`);
      if (entry.size > maxBytes) throw new Error(`${name} is too large`);
      const content = entry.isDeflated ? inflate(name, entry) : entry.data;
      if (content.length !== entry.size) throw new Error(`${name} is not the size it claims`);
      const { buffer, byteOffset, length } = content;
      return byteOffset % 4 === 0 && entry.isDeflated
        ? new Uint8Array(buffer, byteOffset, length)
        : new Uint8Array(content);
    });
  }

  json(name: string, maxBytes: number = MAX_JSON_BYTES): unknown {
    const text = new TextDecoder().decode(this.file(name, maxBytes));
    try {
      return JSON.parse(text);
    } catch {
      throw new UserError(`it is damaged (${name} is not JSON)`);
    }
  }

  /** Answers every file and a checksum of the whole, once each is one of `known` and matches its own checksum. */
  unpack(known: readonly string[]): { files: Map<string, Uint8Array>; whole: string } {
    const expected = new Map(Object.entries(this.json(CartFiles.checksums) ?? {}));
    const allowed = new Set([...known, CartFiles.checksums]);
    const stranger = [...this.entries.keys(), ...expected.keys()].find((name) => !allowed.has(name));
    if (stranger !== undefined)
      throw new UserError(`it holds ${stranger.slice(0, 200)}, which is no part of a ${this.noun}`);
    const files = new Map<string, Uint8Array>();
    for (const name of new Set([...this.entries.keys(), ...expected.keys()])) {
      const content = this.file(name);
      if (name !== CartFiles.checksums && expected.get(name) !== checksum(content))
        throw new UserError(`it is damaged (${name} does not match its checksum). Copy or build it again`);
      files.set(name, content);
    }
    return { files, whole: checksum(this.file(CartFiles.checksums)) };
  }

  private explaining<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof UserError
        ? error
        : new UserError(`it is damaged, or is not a ${this.noun} (${messageOf(error)})`);
    }
  }
}

function inflate(name: string, { data, size }: ZipEntry): Uint8Array {
  try {
    // One chunk with a byte to spare, so that nothing has to be joined up afterward.
    return inflateRawSync(data, { maxOutputLength: size + 1, chunkSize: Math.max(64, size + 1) });
  } catch (error) {
    throw error instanceof RangeError ? new Error(`${name} is not the size it claims`) : error;
  }
}
