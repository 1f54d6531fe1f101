import { MemorySaves } from '../machine/save-ledger.ts';
import { Exit, notice } from './command.ts';
import { plainCause } from './files.ts';
import { SaveFolder } from './save-folder.ts';

const RETRY_MS = 1000;

type Folder = Pick<SaveFolder, 'path' | 'write'>;

/** Stores saves without holding the game up, skipping states that a newer one has replaced, and keeps trying when the disk fails. */
export class DiskSaves extends MemorySaves {
  /** Gets the cause when storing starts to fail, and null when it works again. */
  onTrouble: (cause: string | null) => void = () => {};
  private readonly pending = new Map<string, string>();
  private writing: Promise<void> | null = null;
  private retry: NodeJS.Timeout | undefined;
  private failure: string | null = null;

  constructor(
    private readonly folder: Folder,
    atStart: ReadonlyMap<string, string>,
  ) {
    super(atStart);
  }

  static async open(cartFolder: string): Promise<DiskSaves> {
    const folder = new SaveFolder(cartFolder);
    return new DiskSaves(folder, await folder.readAll());
  }

  override store(name: string, text: string): void {
    super.store(name, text);
    this.pending.set(name, text);
    if (this.failure === null) void this.flush();
  }

  /** Answers whether everything is stored. What is not goes on being tried. */
  async settle(): Promise<boolean> {
    await this.writing;
    await this.flush();
    return this.pending.size === 0;
  }

  async close(): Promise<void> {
    const isStored = await this.settle();
    clearTimeout(this.retry);
    if (isStored) return;
    notice(`${[...this.pending.keys()].join(', ')} could not be saved (${this.failure}); the last good save is kept`);
    process.exitCode ||= Exit.BadInput;
  }

  private flush(): Promise<void> {
    clearTimeout(this.retry);
    return (this.writing ??= this.writePending().then(() => {
      this.writing = null;
      if (this.pending.size > 0) this.retry = setTimeout(() => this.flush(), this.failure === null ? 0 : RETRY_MS);
    }));
  }

  private async writePending(): Promise<void> {
    // Lets the rest of the tick's writes arrive first.
    await Promise.resolve();
    let failure: string | null = null;
    // Deletions last, so that moving a save to a new name cannot lose it half way.
    const writes = [...this.pending].sort(([, a], [, b]) => Number(a === '') - Number(b === ''));
    for (const [name, text] of writes) {
      if (text === '' && failure !== null) break;
      try {
        await this.folder.write(name, text);
        if (this.pending.get(name) === text) this.pending.delete(name);
      } catch (error) {
        failure = plainCause(error);
      }
    }
    if (failure !== null && this.failure === null)
      notice(`cannot save to ${this.folder.path}: ${failure}. Still trying`);
    if (failure === null && this.failure !== null) notice('saving works again, and nothing was lost');
    if ((failure === null) !== (this.failure === null)) this.onTrouble(failure);
    this.failure = failure;
  }
}
