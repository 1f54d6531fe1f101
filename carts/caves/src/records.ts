import { Component, SaveFile } from 'rgame-console/sdk';
import { ROUNDS } from './rounds.ts';

function wholeUpTo(value: unknown, most: number): number {
  return typeof value === 'number' && Number.isInteger(value) ? Math.max(0, Math.min(value, most)) : 0;
}

/** The best score, and the furthest round that a game may start at, counted from 0. */
export class Records extends Component {
  private readonly file = new SaveFile('records.json');
  best = wholeUpTo(this.file.read().best, 9_999_999);
  furthest = wholeUpTo(this.file.read().furthest, ROUNDS.length - 1);

  record(score: number, round: number): void {
    this.best = Math.max(this.best, score);
    this.furthest = Math.max(this.furthest, round);
    this.file.write({ best: this.best, furthest: this.furthest });
  }
}
