import { SOLID } from './cells.ts';
import type { GridFollower, SolidGrid } from './solid-grid.ts';

/**
 * A grid's rows, or its columns, as one bit a wall, so that a search looks along 32 cells at a time.
 * Everything outside the grid reads as a wall: one lane to either side, and one word at either end of each lane.
 */
export class Lanes implements GridFollower {
  revision = -1;
  private readonly cells: Uint8Array;
  private readonly laneStride: number;
  private readonly cellStride: number;
  private readonly wordsPerLane: number;
  private readonly words: Int32Array;

  constructor(
    grid: SolidGrid,
    private readonly areRows: boolean,
  ) {
    this.cells = grid.cells;
    this.laneStride = areRows ? grid.width : 1;
    this.cellStride = areRows ? 1 : grid.width;
    this.wordsPerLane = Math.ceil((areRows ? grid.width : grid.height) / 32) + 2;
    this.words = new Int32Array(this.wordsPerLane * ((areRows ? grid.height : grid.width) + 2)).fill(-1);
  }

  redo(left: number, top: number, right: number, bottom: number): void {
    if (this.areRows) this.copy(top, bottom, left, right);
    else this.copy(left, right, top, bottom);
  }

  isOpen(lane: number, at: number): boolean {
    return ((this.words[this.firstWord(lane) + (at >> 5)] >> at) & 1) === 0;
  }

  /**
   * Goes along a lane from `from`, by `step` of 1 or -1, to the first cell that is a wall or that has just passed the
   * end of a wall in a lane beside it. Only there can a shortest route need to turn.
   */
  nextStop(lane: number, from: number, step: number): number {
    const { words, wordsPerLane } = this;
    const first = this.firstWord(lane);
    const at = from + step;
    let ahead = step > 0 ? -1 << at : (-1 >>> (31 - at)) | 0;
    for (let word = first + (at >> 5); ; word += step, ahead = -1) {
      const turns = this.wallEnds(word - wordsPerLane, step) | this.wallEnds(word + wordsPerLane, step);
      const stops = (words[word] | turns) & ahead;
      if (stops !== 0) return (word - first) * 32 + 31 - Math.clz32(step > 0 ? stops & -stops : stops);
    }
  }

  /** The open cells of a word that follow a wall. */
  private wallEnds(word: number, step: number): number {
    const walls = this.words[word];
    const behind = this.words[word - step];
    return ~walls & (step > 0 ? (walls << 1) | (behind >>> 31) : (walls >>> 1) | (behind << 31));
  }

  private firstWord(lane: number): number {
    return (lane + 1) * this.wordsPerLane + 1;
  }

  private copy(firstLane: number, endLane: number, from: number, end: number): void {
    const { cells, words, laneStride, cellStride } = this;
    for (let lane = firstLane; lane < endLane; lane++) {
      const first = this.firstWord(lane);
      for (let at = from; at < end; at++) {
        const word = first + (at >> 5);
        const wall = Number(cells[lane * laneStride + at * cellStride] >= SOLID);
        words[word] = (words[word] & ~(1 << at)) | (wall << at);
      }
    }
  }
}
