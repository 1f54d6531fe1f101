import { statSync } from 'node:fs';
import type { ProjectFile } from './project-folder.ts';

/** What was made from each file, to use again in this build or a later one of the same process while the file is unchanged. */
export class FileCache {
  private readonly entries = new Map<string, { readonly stamp: string; readonly value: unknown }>();

  /** One file always goes with one `make`. */
  of<Value>(file: ProjectFile, make: (file: ProjectFile) => Value): Value {
    const { size, mtimeNs, ctimeNs } = statSync(file.path, { bigint: true });
    const stamp = `${size} ${mtimeNs} ${ctimeNs}`;
    const known = this.entries.get(file.path);
    if (known?.stamp === stamp) return known.value as Value;
    const value = make(file);
    this.entries.set(file.path, { stamp, value });
    return value;
  }
}
