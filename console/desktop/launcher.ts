import { randomInt } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Cart } from '../machine/cart-file.ts';
import { CartSession, type TickInput } from '../machine/cart-session.ts';
import { type CartCrash, messageOf } from '../machine/errors.ts';
import { printable } from '../machine/printable.ts';
import { IsolatedCart } from '../machine/process/isolated-cart.ts';
import type { Replay } from '../machine/replay/replay.ts';
import { REPLAY_EXTENSION, writeReplay } from '../machine/replay/replay-file.ts';
import { checkAgainst, ReplayInput } from '../machine/replay/replay-input.ts';
import { MemorySaves, type Saves } from '../machine/save-ledger.ts';
import type { Game } from '../machine/shell/shell.ts';
import { MAX_SEED } from '../spec/index.ts';
import { notice } from './command.ts';
import { DiskSaves } from './disk-saves.ts';
import { writeOutputFile } from './files.ts';
import { stampedName, USER_FOLDERS } from './user-folders.ts';

const CRASH_FOLDER = path.join(USER_FOLDERS.data, 'crashes');
const CRASHES_KEPT = 20;

export interface LaunchOptions {
  /** Random for each run when left out. */
  readonly seed?: number | undefined;
  /** Null keeps saves in memory. */
  readonly saveFolder: string | null;
  /** Where each run's replay goes when it ends. */
  readonly record?: string | undefined;
}

/** Starts carts, each in a process of its own and with its saves. */
export class Launcher {
  /** Each gets every session before it starts. */
  readonly watchers: ((session: CartSession) => void)[] = [];
  onSaveTrouble: (cause: string | null) => void = () => {};
  /** What the next run follows, in place of the player and their saves. */
  replay: Replay | null = null;
  /** Resolves when the last cart that was launched has all reached its process. */
  delivered: Promise<void> = Promise.resolve();
  private warm: IsolatedCart | null = null;
  /** By cart id. One that the disk refuses stays here, and keeps trying, after its game has ended. */
  private readonly diskSaves = new Map<string, DiskSaves>();
  private readonly crashes = new WeakMap<CartSession, string>();

  constructor(protected readonly options: LaunchOptions) {}

  /** Starts a process now, so that it is ready when the cart is. */
  warmUp(): void {
    this.warm ??= this.newRunner();
  }

  async launch(cart: Cart, live: TickInput): Promise<Game> {
    const { replay } = this;
    const { id } = cart.manifest;
    const saves = replay ? new MemorySaves(replay.saves) : await this.openSaves(id);
    const seed = replay?.seed ?? this.options.seed ?? randomInt(MAX_SEED);
    const session = this.startSession(cart, seed, replay ? new ReplayInput(replay, live) : live, saves);
    if (replay) checkAgainst(session, replay);
    const close = async (): Promise<void> => {
      await session.stop();
      const stored = this.diskSaves.get(id);
      if (await stored?.settle()) this.diskSaves.delete(id);
      if (this.options.record) await writeOutputFile(this.options.record, this.replayOf(session));
    };
    return { session, close };
  }

  /** Answers where the replay of a run that crashed is, or null when it could not be kept. */
  async keepCrash(crash: CartCrash, session: CartSession): Promise<string | null> {
    this.crashes.set(session, crash.message);
    if (this.options.record || this.replay) return this.options.record ?? null;
    const file = path.join(CRASH_FOLDER, stampedName(session.cart.manifest.id, REPLAY_EXTENSION));
    try {
      await writeOutputFile(file, this.replayOf(session));
      await removeOldCrashes();
      return file;
    } catch (error) {
      notice(messageOf(error));
      return null;
    }
  }

  async close(): Promise<void> {
    await this.warm?.stop();
    for (const saves of this.diskSaves.values()) await saves.close();
  }

  protected newRunner(): IsolatedCart {
    return new IsolatedCart();
  }

  protected startSession(cart: Cart, seed: number, input: TickInput, saves: Saves): CartSession {
    const runner = this.warm ?? this.newRunner();
    this.warm = null;
    const session = new CartSession(runner, cart, {
      seed,
      input,
      saves,
      onLog: (lines) => this.log(lines),
      onOverBudget: (message) => notice(`${message}. This is reported once`),
    });
    for (const watch of this.watchers) watch(session);
    session.start();
    this.delivered = runner.flush();
    return session;
  }

  protected log(lines: readonly string[]): void {
    process.stdout.write(`${printable(lines.join('\n'))}\n`);
  }

  protected async openSaves(cartId: string): Promise<Saves> {
    const { saveFolder } = this.options;
    if (saveFolder === null) return new MemorySaves();
    const saves = this.diskSaves.get(cartId) ?? (await DiskSaves.open(path.join(saveFolder, cartId)));
    saves.tellPlayer = (cause) => this.onSaveTrouble(cause);
    this.diskSaves.set(cartId, saves);
    return saves;
  }

  private replayOf(session: CartSession): Uint8Array {
    return writeReplay(session.recording.toReplay(this.crashes.get(session)));
  }
}

async function removeOldCrashes(): Promise<void> {
  // Only those that the console named: one that a player has renamed is one that they want.
  const names = (await readdir(CRASH_FOLDER)).filter((name) => /-\d{4}(?:-\d\d){5}-\d{3}\.replay$/.test(name));
  const files = names.map((name) => path.join(CRASH_FOLDER, name));
  const dated = await Promise.all(files.map(async (file) => ({ file, time: (await stat(file)).mtimeMs })));
  for (const { file } of dated.sort((a, b) => b.time - a.time).slice(CRASHES_KEPT)) await rm(file, { force: true });
}
