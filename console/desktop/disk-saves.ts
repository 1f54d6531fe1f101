import { StoredSaves } from '../machine/stored-saves.ts';
import { Exit, notice } from './command.ts';
import { plainCause } from './files.ts';
import { SaveFolder } from './save-folder.ts';

export class DiskSaves extends StoredSaves {
  /** Gets the cause when storing starts to fail, and null when it works again. */
  tellPlayer: (cause: string | null) => void = () => {};

  constructor(folder: Pick<SaveFolder, 'path' | 'write'>, atStart: ReadonlyMap<string, string>) {
    super(folder, atStart);
    this.onTrouble = (failure): void => {
      const cause = failure && plainCause(failure.error);
      notice(
        cause === null
          ? 'saving works again, and nothing was lost'
          : `cannot save to ${folder.path}: ${cause}. Still trying`,
      );
      this.tellPlayer(cause);
    };
  }

  static async open(cartFolder: string): Promise<DiskSaves> {
    const folder = new SaveFolder(cartFolder);
    return new DiskSaves(folder, await folder.readAll());
  }

  async close(): Promise<void> {
    if (await this.settle()) return;
    clearTimeout(this.retry);
    const names = [...this.pending.keys()].join(', ');
    notice(`${names} could not be saved (${plainCause(this.failure?.error)}); the last good save is kept`);
    process.exitCode ||= Exit.BadInput;
  }
}
