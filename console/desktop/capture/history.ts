// The last ten seconds of a game, as display lists and the cell writes that undo each tick. That is far smaller than
// pixels, and costs the game a copy and nothing more: the drawing is left until somebody asks.
import type { TickOutput } from '../../machine/tick-output.ts';
import { MIB, Section, TICKS_PER_SECOND } from '../../spec/index.ts';

export const CLIP_TICKS: number = 10 * TICKS_PER_SECOND;
const TICKS_A_FRAME = 2;
/** A game whose frames would need more than this for ten seconds gets fewer frames a second. */
const MAX_LIST_WORDS = (24 * MIB) / 4;
/** One that changes more cells than this gets a shorter clip. */
const MAX_UNDO_WORDS = (8 * MIB) / 4;

export interface PastTick {
  readonly undo: Int32Array;
  /** Null for a tick that is not shown. */
  readonly list: Int32Array | null;
}

/** Holds a run of words for each of the last CLIP_TICKS ticks, in a ring that grows up to a limit. */
class Ring {
  private words = new Int32Array(4096);
  /** Where each tick's words start, counted from the first ever. */
  private readonly starts = new Float64Array(CLIP_TICKS + 1);
  private ticks = 0;

  constructor(private readonly limit: number) {}

  /** How many of the latest ticks it has whole. */
  get depth(): number {
    let depth = 0;
    while (depth < Math.min(this.ticks, CLIP_TICKS) && this.span(depth + 1) <= this.words.length) depth++;
    return depth;
  }

  add(source: Int32Array, start: number, end: number): void {
    const at = this.startOf(0);
    this.starts[++this.ticks % this.starts.length] = at + end - start;
    const needed = Math.min(this.limit, this.span(Math.min(this.ticks, CLIP_TICKS)));
    if (needed > this.words.length) this.grow(Math.min(this.limit, Math.ceil(needed * 1.5)), at);
    if (end > start && end - start <= this.words.length) this.write(source.subarray(start, end), at);
  }

  /** `age` is 1 for the latest tick. */
  get(age: number): Int32Array {
    return this.read(this.startOf(age), this.startOf(age - 1));
  }

  private startOf(age: number): number {
    return this.starts[(this.ticks - age) % this.starts.length];
  }

  private span(ticks: number): number {
    return this.startOf(0) - this.startOf(ticks);
  }

  private grow(length: number, end: number): void {
    const start = Math.max(0, end - this.words.length);
    const kept = this.read(start, end);
    this.words = new Int32Array(length);
    this.write(kept, start);
  }

  private write(source: Int32Array, at: number): void {
    const offset = at % this.words.length;
    const room = this.words.length - offset;
    this.words.set(source.length <= room ? source : source.subarray(0, room), offset);
    if (source.length > room) this.words.set(source.subarray(room));
  }

  private read(start: number, end: number): Int32Array {
    const copy = new Int32Array(end - start);
    const first = this.words.subarray(start % this.words.length).subarray(0, copy.length);
    copy.set(first);
    copy.set(this.words.subarray(0, copy.length - first.length), first.length);
    return copy;
  }
}

export class History {
  private readonly lists = new Ring(MAX_LIST_WORDS);
  private readonly undos = new Ring(MAX_UNDO_WORDS);
  private readonly isShown = new Uint8Array(CLIP_TICKS);
  private ticks = 0;
  /** Words that may still be spent on lists. It comes in evenly, so ten seconds' worth always fits. */
  private credit = 0;

  /** Takes an output that has taken effect, whose cell writes are therefore the ones that undo it. */
  add(output: TickOutput): void {
    const start = output.start(Section.Display);
    const length = output.end(Section.Display) - start;
    const income = Math.floor((0.75 * MAX_LIST_WORDS) / CLIP_TICKS);
    this.credit = Math.min(this.credit + income, length + income * TICKS_A_FRAME);
    const isShown = this.ticks % TICKS_A_FRAME === 0 && this.credit >= length;
    if (isShown) this.credit -= length;
    this.isShown[this.ticks++ % CLIP_TICKS] = Number(isShown);
    this.lists.add(output.words, start, isShown ? start + length : start);
    this.undos.add(output.words, output.start(Section.Cells), output.end(Section.Cells));
  }

  /** A copy, oldest first. */
  take(): PastTick[] {
    const depth = Math.min(this.lists.depth, this.undos.depth);
    return Array.from({ length: depth }, (_, i) => ({
      undo: this.undos.get(depth - i),
      list: this.isShown[(this.ticks - depth + i) % CLIP_TICKS] ? this.lists.get(depth - i) : null,
    }));
  }
}
