// One cart's saves on disk: a file of plain JSON for each. The folder's name carries the layout's version.
import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import { UserError } from '../machine/errors.ts';
import {
  isPortableName,
  isSaveText,
  MAX_SAVE_BYTES,
  quotaProblem,
  SAVE_FORMAT_FOLDER,
  SAVE_SUFFIX,
  saveBytes,
} from '../spec/index.ts';
import { notice } from './command.ts';
import { plainCause } from './files.ts';
import { replaceFile } from './replace-file.ts';

/** A temporary file this old belongs to no running console. */
const ABANDONED_MS = 60 * 60 * 1000;

const utf8 = new TextDecoder('utf-8', { fatal: true });

export class SaveFolder {
  readonly path: string;

  constructor(cartFolder: string) {
    this.path = path.resolve(cartFolder, SAVE_FORMAT_FOLDER);
  }

  /** Throws when a save cannot be read: the game would start afresh, and write over it. */
  async readAll(): Promise<Map<string, string>> {
    const saves = new Map<string, string>();
    try {
      for (const entry of (await readdir(this.path).catch(whenAbsent([]))).sort()) {
        const name = entry.slice(0, -SAVE_SUFFIX.length);
        if (entry.includes(`${SAVE_SUFFIX}.`)) await this.removeIfAbandoned(entry);
        if (!entry.endsWith(SAVE_SUFFIX) || !isPortableName(name)) continue;
        // Another console may delete it, or set it aside, first.
        const text = await this.read(name, saves).catch(whenAbsent(null));
        if (text !== null) saves.set(name, text);
      }
    } catch (error) {
      throw new UserError(`cannot read the saves in ${this.path}: ${plainCause(error)}. Mend that, or use --save-dir`);
    }
    return saves;
  }

  /** Once this resolves, the change survives a crash or a power cut. Until then the file is whole, old or new. */
  async write(name: string, text: string): Promise<void> {
    const firstMade = await mkdir(this.path, { recursive: true });
    if (text === '') await rm(this.fileOf(name), { force: true });
    else await replaceFile(this.fileOf(name), text);
    const top = firstMade === undefined ? this.path : path.dirname(firstMade);
    for (let folder = this.path; ; folder = path.dirname(folder)) {
      await syncFolder(folder);
      if (folder === top || folder === path.dirname(folder)) break;
    }
  }

  private fileOf(name: string): string {
    return path.join(this.path, name + SAVE_SUFFIX);
  }

  private async read(name: string, earlier: ReadonlyMap<string, string>): Promise<string | null> {
    const file = this.fileOf(name);
    const info = await stat(file);
    const text = info.isFile() && info.size <= MAX_SAVE_BYTES ? decode(await readFile(file)) : '';
    const problem = isSaveText(text) ? quotaProblem([...earlier.values(), text].map(saveBytes)) : 'it is damaged';
    if (problem === null) return text;
    const aside = path.join(this.path, `${name}.set-aside-${randomUUID().slice(0, 8)}`);
    await rename(file, aside);
    notice(`the save ${name} was not loaded (${problem}); it is kept as ${aside}`);
    return null;
  }

  private async removeIfAbandoned(entry: string): Promise<void> {
    const file = path.join(this.path, entry);
    const info = /\.\d+$/.test(entry) ? await stat(file).catch(whenAbsent(null)) : null;
    if (info && Date.now() - info.mtimeMs > ABANDONED_MS) await rm(file).catch(() => {});
  }
}

function decode(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    return '';
  }
}

function whenAbsent<T>(fallback: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code === 'ENOENT') return fallback;
    throw error;
  };
}

/** A rename is durable only once its folder is synced. Windows cannot open a folder, and needs no such step. */
async function syncFolder(folder: string): Promise<void> {
  if (process.platform === 'win32') return;
  const handle = await open(folder, 'r');
  try {
    await handle.sync();
  } catch (error) {
    // Some network and removable file systems cannot sync a folder.
    if (!['EINVAL', 'ENOTSUP'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
  } finally {
    await handle.close();
  }
}
