import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../../console/machine/errors.ts';

/** Hidden files, editors' backups, and what file managers leave behind. */
const CLUTTER = /^[.#]|~$|\.(?:bak|swp|tmp)$|^(?:thumbs\.db|desktop\.ini|__macosx)$/i;

export interface ProjectFile {
  /** From the project's folder, with forward slashes and composed accents. */
  readonly name: string;
  readonly path: string;
}

export function isClutter(name: string): boolean {
  return CLUTTER.test(name);
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative.split(path.sep)[0] !== '..' && !path.isAbsolute(relative);
}

const folded = (name: string): string => name.normalize().toLowerCase();

/** A cart project's files. Names are found as a disk that ignores case would find them, on every system. */
export class ProjectFolder {
  readonly root: string;

  constructor(folder: string) {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
      throw new UserError(`${folder} is not a folder. Name the folder that holds the cart's cart.yml`);
    }
    this.root = realpathSync.native(folder);
  }

  /** The file or folder of this name, or null. */
  find(name: string): ProjectFile | null {
    const parts = path.posix.normalize(name.replaceAll('\\', '/')).split('/');
    if (parts[0] === '..' || path.win32.isAbsolute(name)) throw this.outside(name);
    let found = this.root;
    for (const part of parts) {
      const entries = statSync(found).isDirectory() ? readdirSync(found).sort() : [];
      const entry = entries.includes(part) ? part : entries.find((other) => folded(other) === folded(part));
      if (entry === undefined) return null;
      found = path.join(found, entry);
    }
    return this.file(found);
  }

  /** Every file below a folder, in an order that no system's own affects. */
  list(folder: ProjectFile, above: readonly string[] = []): ProjectFile[] {
    const real = realpathSync.native(folder.path);
    if (above.includes(real)) throw new UserError(`${folder.name}: is a link to a folder above it. Remove the link`);
    const entries = readdirSync(folder.path)
      .filter((entry) => !isClutter(entry) && entry !== 'node_modules')
      .map((entry) => this.file(path.join(folder.path, entry)))
      .sort((a, b) => (folded(a.name) < folded(b.name) ? -1 : 1));
    return entries.flatMap((entry, i) => {
      if (i > 0 && folded(entries[i - 1].name) === folded(entry.name)) {
        throw new UserError(`${entries[i - 1].name} and ${entry.name} are one name on some systems. Rename one`);
      }
      return statSync(entry.path).isDirectory() ? this.list(entry, [...above, real]) : entry;
    });
  }

  /** Every file but those of the assets and of packages. */
  listCode(): ProjectFile[] {
    const entries = readdirSync(this.root, { withFileTypes: true }).filter(
      (entry) => !isClutter(entry.name) && !entry.isSymbolicLink() && !/^(?:assets|node_modules)$/i.test(entry.name),
    );
    return entries.flatMap((entry) => {
      const file = this.file(path.join(this.root, entry.name));
      return entry.isDirectory() ? this.list(file) : file;
    });
  }

  nameOf(file: string): string {
    return path.relative(this.root, file).split(path.sep).join('/').normalize();
  }

  private file(file: string): ProjectFile {
    const name = this.nameOf(file);
    const info = statSync(file, { throwIfNoEntry: false });
    if (!info) throw new UserError(`${name}: is a link to nothing. Remove it`);
    if (!info.isFile() && !info.isDirectory()) throw new UserError(`${name}: is not a file. Remove it`);
    if (!isInside(this.root, realpathSync.native(file))) throw this.outside(name);
    return { name, path: file };
  }

  private outside(name: string): UserError {
    return new UserError(`${name}: lies outside the cart's folder. Copy it in`);
  }
}
