// The program of the cart's process. It never returns to the event loop: it blocks on its input, runs the ticks that
// arrived, and writes their outputs.
import { readSync, writeSync } from 'node:fs';
import v8 from 'node:v8';
import vm from 'node:vm';
import { Input, MAX_MEMORY_BYTES, MAX_TICK_MS, MIB, Section } from '../../spec/index.ts';
import type { Fault } from '../cart-runner.ts';
import { messageOf } from '../errors.ts';
import { OUT_OF_MEMORY, TOO_SLOW } from '../limit-messages.ts';
import { OutputBatch } from '../output-batch.ts';
import { FAULT_MARK, type Launch, PREFERENCES_WORD } from './protocol.ts';
import { VmRealm } from './vm-realm.ts';

/** Outputs are sent at least this often, so that the console can tell a slow batch from a stuck tick. */
const BATCH_MS = 20;
/** The console stops a stuck cart first, and finds out where. This is for when the console has been killed. */
const ORPHAN_GUARD = { timeout: MAX_TICK_MS + 1500, displayErrors: false };
const TICKS_PER_MEMORY_CHECK = 4;
const TICKS_PER_MEMORY_REPORT = 30;

class CartServer {
  private readonly inputs = Buffer.alloc(Input.Bytes * 256);
  private inputStart = 0;
  private inputEnd = 0;
  private readonly outputs = new OutputBatch();
  private preferences: string | null = null;
  private ticks = 0;
  private fault: Fault | null = null;
  private readonly guard = vm.createContext({ work: (): void => {} });
  private readonly guardedWork = new vm.Script('work()');
  private readonly baseline: number;
  private readonly keptAtStart = memoryKept();

  constructor(
    private readonly realm: VmRealm,
    private readonly guardOptions: vm.RunningScriptOptions,
  ) {
    process.on('unhandledRejection', (reason) => this.fail(realm.explain(reason)));
    this.baseline = memoryInUse();
  }

  serve(code: string): void {
    this.runGuarded(() => this.start(code));
    const runBatch = (): void => this.runBatch();
    while (!this.fault && this.awaitInput()) this.runGuarded(runBatch);
    if (this.fault) writeAll(2, Buffer.from(`\n${FAULT_MARK}${JSON.stringify(this.fault)}\n`));
  }

  private runGuarded(work: () => void): void {
    this.guard.work = work;
    try {
      this.guardedWork.runInContext(this.guard, this.guardOptions);
    } catch (error) {
      // The cart's own exceptions are caught further in, so this one is the host's.
      const timedOut = (error as NodeJS.ErrnoException).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
      this.fail({ message: timedOut ? TOO_SLOW : messageOf(error), stack: '' });
    }
    writeAll(1, this.outputs.take());
  }

  private start(code: string): void {
    const script = VmRealm.compile(code);
    try {
      this.realm.start(script);
    } catch (thrown) {
      this.fail(this.realm.explain(thrown));
    }
    this.collect();
  }

  private runBatch(): void {
    let now = performance.now();
    const deadline = now + BATCH_MS;
    do {
      this.inputs.copy(this.realm.input, 0, this.inputStart, (this.inputStart += Input.Bytes));
      try {
        if (this.preferences !== null) this.realm.prefer(this.preferences);
        this.preferences = null;
        this.realm.tick();
      } catch (thrown) {
        this.fail(this.realm.explain(thrown));
      }
      const startedAt = now;
      now = performance.now();
      this.outputs.microseconds = ((now - startedAt) * 1000) | 0;
      this.collect();
    } while (!this.fault && this.hasTick && !this.outputs.isFull && now < deadline);
  }

  private collect(): void {
    // Reports rejections that nothing handled, in the tick that made them.
    (process as unknown as { _tickCallback(): void })._tickCallback();
    if (this.ticks % TICKS_PER_MEMORY_REPORT === 0)
      this.outputs.memoryKib = Math.max(0, memoryKept() - this.keptAtStart) >> 10;
    if (this.ticks++ % TICKS_PER_MEMORY_CHECK === 0 && this.isOverMemory())
      this.fail({ message: OUT_OF_MEMORY, stack: '' });
    if (!this.fault) this.outputs.add(this.realm);
  }

  private isOverMemory(): boolean {
    if (memoryInUse() - this.baseline <= MAX_MEMORY_BYTES) return false;
    // Garbage does not count. The second collection waits for the first one's buffers to be freed.
    v8.setFlagsFromString('--expose-gc');
    vm.runInNewContext('gc(); gc();');
    return memoryInUse() - this.baseline > MAX_MEMORY_BYTES + MIB;
  }

  private fail(cause: Omit<Fault, 'log'>): void {
    const { header, sections } = this.realm;
    this.fault ??= { ...cause, log: Array.from(sections[Section.Log].subarray(0, header[Section.Log])) };
  }

  private get hasSnapshot(): boolean {
    return this.inputEnd - this.inputStart >= Input.Bytes;
  }

  private get preferencesLength(): number {
    return this.inputs.readInt32LE(this.inputStart + PREFERENCES_WORD * 4);
  }

  private get hasTick(): boolean {
    return this.hasSnapshot && this.preferencesLength === 0;
  }

  /** Answers false when the console has gone. */
  private awaitInput(): boolean {
    while (!this.hasTick) {
      if (this.hasSnapshot) {
        this.readPreferences();
        continue;
      }
      this.inputEnd = this.inputs.copy(this.inputs, 0, this.inputStart, this.inputEnd);
      this.inputStart = 0;
      const count = readSync(0, this.inputs, this.inputEnd, this.inputs.length - this.inputEnd, null);
      if (count === 0) return false;
      this.inputEnd += count;
    }
    return true;
  }

  private readPreferences(): void {
    const json = Buffer.alloc(this.preferencesLength);
    this.inputStart += Input.Bytes;
    const arrived = this.inputs.copy(json, 0, this.inputStart, this.inputEnd);
    this.inputStart += arrived;
    readAll(0, json.subarray(arrived));
    this.preferences = json.toString();
  }
}

/** The heap's own limit does not count ArrayBuffers; this does. */
function memoryInUse(): number {
  const statistics = v8.getHeapStatistics();
  return statistics.used_heap_size + statistics.external_memory;
}

/** Leaves out young objects, which are mostly garbage that comes and goes. */
function memoryKept(): number {
  const young = v8.getHeapSpaceStatistics().filter(({ space_name }) => space_name.startsWith('new_'));
  return young.reduce((bytes, space) => bytes - space.space_used_size, memoryInUse());
}

function readAll(fd: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length;) {
    const count = readSync(fd, bytes, at, bytes.length - at, null);
    if (count === 0) throw new Error('the console has gone');
    at += count;
  }
}

function writeAll(fd: number, bytes: Uint8Array): void {
  for (let at = 0; at < bytes.length;) at += writeSync(fd, bytes, at);
}

/**
 * Reading `error.stack` normally calls into Node's own JavaScript, and a stack overflow there would hand the cart an
 * error made by the host. V8 makes no such call while it is already formatting a stack, so `work` runs inside one.
 */
function whileFormattingStack(work: () => void): void {
  let isInside = false;
  Error.prepareStackTrace = (): string => {
    if (isInside) throw new Error('this version of Node cannot keep a cart apart from the console');
    isInside = true;
    void new Error('must not come back here').stack;
    work();
    return '';
  };
  void new Error('starts the formatting').stack;
}

export function main(readText: () => string): void {
  const launch: Launch = JSON.parse(readText());
  const realm = new VmRealm(launch);
  const server = new CartServer(realm, launch.isInspected ? { ...ORPHAN_GUARD, timeout: undefined } : ORPHAN_GUARD);
  const code = readText();
  for (const layer of realm.layers) readAll(0, layer);
  whileFormattingStack(() => server.serve(code));
}
