import { MemorySaves } from './save-ledger.ts';

const RETRY_MS = 1000;

/** Somewhere that keeps one cart's saves. */
export interface SaveStorage {
  /** Empty text deletes the save. */
  write(name: string, text: string): Promise<void> | void;
}

/** Stores saves without holding the game up, skipping states that a newer one has replaced, and keeps trying when that fails. */
export class StoredSaves extends MemorySaves {
  /** Gets the error when storing starts to fail, and null when it works again. */
  protected onTrouble: (failure: { readonly error: unknown } | null) => void = () => {};
  protected readonly pending: Map<string, string> = new Map();
  protected failure: { readonly error: unknown } | null = null;
  protected retry: ReturnType<typeof setTimeout> | undefined;
  private writing: Promise<void> | null = null;

  constructor(
    private readonly storage: SaveStorage,
    atStart: ReadonlyMap<string, string>,
  ) {
    super(atStart);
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
    let failure = null;
    // Deletions last, so that moving a save to a new name cannot lose it half way.
    const writes = [...this.pending].sort(([, a], [, b]) => Number(a === '') - Number(b === ''));
    for (const [name, text] of writes) {
      if (text === '' && failure !== null) break;
      try {
        await this.storage.write(name, text);
        if (this.pending.get(name) === text) this.pending.delete(name);
      } catch (error) {
        failure = { error };
      }
    }
    if ((failure === null) !== (this.failure === null)) this.onTrouble(failure);
    this.failure = failure;
  }
}
