import { MemorySaves } from './save-ledger.ts';

const RETRY_MS = 1000;
/** A cart that saves without pause gets no more than this written, so that it cannot wear a disk out. */
const UNITS_A_MS = 1000;
/** What a write counts as at least, and how far a burst may run ahead. */
const MIN_UNITS = 32_000;
const BURST_MS = 1000;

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
  private isWaiting = false;
  /** When what has been written so far is paid for. */
  private paidUntil = 0;

  constructor(
    private readonly storage: SaveStorage,
    atStart: ReadonlyMap<string, string>,
  ) {
    super(atStart);
  }

  override store(name: string, text: string): void {
    super.store(name, text);
    this.pending.set(name, text);
    if (!this.isWaiting) void this.flush();
  }

  /** Stores what is waiting now. Answers whether everything is stored. What is not goes on being tried. */
  async settle(): Promise<boolean> {
    await this.writing;
    await this.flush();
    if (this.pending.size > 0) return false;
    // Or the pause after a write would keep the console from ending.
    clearTimeout(this.retry);
    this.isWaiting = false;
    return true;
  }

  private flush(): Promise<void> {
    clearTimeout(this.retry);
    this.isWaiting = false;
    return (this.writing ??= this.writePending().then(() => {
      const waitMs = this.failure === null ? this.paidUntil - BURST_MS - performance.now() : RETRY_MS;
      this.writing = null;
      this.isWaiting = waitMs > 0 || this.pending.size > 0;
      if (this.isWaiting) this.retry = setTimeout(() => this.flush(), waitMs);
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
        this.paidUntil = Math.max(this.paidUntil, performance.now()) + Math.max(MIN_UNITS, text.length) / UNITS_A_MS;
        if (this.pending.get(name) === text) this.pending.delete(name);
      } catch (error) {
        failure = { error };
      }
    }
    if ((failure === null) !== (this.failure === null)) this.onTrouble(failure);
    this.failure = failure;
  }
}
