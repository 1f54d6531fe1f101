import { copyFile, readFile } from 'node:fs/promises';
import path from 'node:path';
import { messageOf } from '../machine/errors.ts';
import {
  DEFAULT_SETTINGS,
  MemorySettings,
  parseSettings,
  type Settings,
  SETTINGS_VERSION,
  type SettingsChange,
} from '../machine/shell/settings.ts';
import { notice } from './command.ts';
import { plainCause, writeOutputFile } from './files.ts';
import { stampedName, USER_FOLDERS } from './user-folders.ts';

/** The player's settings on disk. Nothing that is wrong with the file stops the console, and none of it is lost. */
export class SettingsFile extends MemorySettings {
  onFailure: (cause: string) => void = () => {};
  private readonly changes: SettingsChange[] = [];
  private writing: Promise<void> = Promise.resolve();
  private hasFailed = false;

  private constructor(private readonly file: string) {
    super();
  }

  static async open(folder: string = USER_FOLDERS.config): Promise<SettingsFile> {
    const store = new SettingsFile(path.join(folder, 'settings.json'));
    try {
      const { settings, isDamaged } = await store.read();
      if (isDamaged) notice(`${store.file} is damaged; what cannot be read has its default`);
      store.current = settings;
    } catch (error) {
      notice(`cannot read ${store.file}: ${plainCause(error)}; using the defaults`);
    }
    return store;
  }

  override update(change: SettingsChange): void {
    super.update(change);
    if (this.changes.push(change) === 1 || this.hasFailed) this.writing = this.writing.then(() => this.write());
  }

  /** Resolves when everything is stored. */
  close(): Promise<void> {
    return this.writing;
  }

  private async read(): Promise<{ settings: Settings; isDamaged: boolean }> {
    try {
      return parseSettings(new TextDecoder().decode(await readFile(this.file)));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
      return { settings: DEFAULT_SETTINGS, isDamaged: false };
    }
  }

  /** Reads the file again first, since another console may have changed it. */
  private async write(): Promise<void> {
    try {
      while (this.changes.length > 0) {
        const { settings, isDamaged } = await this.read();
        if (settings.version > SETTINGS_VERSION) throw new Error('they belong to a newer console');
        if (isDamaged)
          await copyFile(this.file, path.join(path.dirname(this.file), stampedName('settings', 'damaged')));
        const changes = [...this.changes];
        const changed = changes.reduce((before, change) => ({ ...before, ...change(before) }), settings);
        await writeOutputFile(this.file, Buffer.from(`${JSON.stringify(changed, null, 2)}\n`));
        this.changes.splice(0, changes.length);
      }
      this.hasFailed = false;
    } catch (error) {
      if (!this.hasFailed) {
        notice(`the settings were not stored: ${messageOf(error)}`);
        this.onFailure(messageOf(error));
      }
      this.hasFailed = true;
    }
  }
}
