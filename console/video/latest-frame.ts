import type { Frame } from './frame.ts';
import { FrameBuilder } from './frame-builder.ts';
import { ListChecker } from './list-checker.ts';
import type { Page } from './pages.ts';
import type { TileMemory } from './tile-memory.ts';

/** A running cart's picture. Every list is checked, but most of a test's or a replay's are never made into a frame. */
export class LatestFrame {
  private readonly checker: ListChecker;
  private builder: FrameBuilder | null = null;
  private list = new Int32Array(0);
  /** Of the list, while it waits to be built. */
  private waitingWords = -1;
  private wasLookedAt = false;

  constructor(
    private readonly pages: readonly Page[],
    private readonly tiles: TileMemory,
  ) {
    this.checker = new ListChecker(pages, tiles);
  }

  get frame(): Frame {
    this.wasLookedAt = true;
    if (this.builder && this.waitingWords < 0) return this.builder.frame;
    return this.build(this.list, 0, this.waitingWords);
  }

  /** Answers how many primitives were over budget. Throws BadOutput when the words are not a display list. */
  take(words: Int32Array, start: number, end: number): number {
    const canWait = this.checker.check(words, start, end, !this.wasLookedAt);
    this.wasLookedAt = false;
    if (!canWait) return this.build(words, start, end).dropped;
    this.waitingWords = end - start;
    if (this.list.length < end - start) this.list = new Int32Array(2 * (end - start));
    this.list.set(words.subarray(start, end));
    return 0;
  }

  private build(words: Int32Array, start: number, end: number): Frame {
    this.waitingWords = -1;
    return (this.builder ??= new FrameBuilder(this.pages, this.tiles)).buildChecked(words, start, end);
  }
}
