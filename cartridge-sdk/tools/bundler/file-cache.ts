import { statSync } from 'node:fs';
import type { ProjectFile } from './project-folder.ts';

/** What was made from each file, for a later build in the same process to use again while the file is unchanged. */
export class FileCache {
  private readonly entries = new Map<string, { readonly stamp: string; readonly value: unknown }>();

  /** One file always goes with one `make`. */
  async of<Value>(file: ProjectFile, make: (file: ProjectFile) => Promise<Value>): Promise<Value> {
    const { size, mtimeNs, ctimeNs } = statSync(file.path, { bigint: true });
    const stamp = `${size} ${mtimeNs} ${ctimeNs}`;
    const known = this.entries.get(file.path);
    if (known?.stamp === stamp) return known.value as Value;
    const value = await make(file);
    this.entries.set(file.path, { stamp, value });
    return value;
  }
}
