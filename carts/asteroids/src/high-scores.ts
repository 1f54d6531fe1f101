import { Component, SaveFile } from 'rgame-console/sdk';

const KEPT = 5;

/** The best scores, highest first, and how many games were won. It sits on the root, so it outlives every scene. */
export class HighScores extends Component {
  scores: readonly number[];
  wins: number;
  private readonly file = new SaveFile('scores.json');

  constructor() {
    super();
    const { scores, wins } = this.file.read();
    this.scores = Array.isArray(scores) ? scores.filter(Number.isInteger).slice(0, KEPT) : [];
    this.wins = Number.isInteger(wins) ? Math.max(0, Number(wins)) : 0;
  }

  /** Answers the score's place in the list, or -1 when it did not make it. */
  record(score: number, isWin: boolean = false): number {
    if (score === 0) return -1;
    const place = this.scores.filter((other) => other >= score).length;
    this.scores = this.scores.toSpliced(place, 0, score).slice(0, KEPT);
    if (isWin) this.wins++;
    this.file.write({ scores: this.scores, wins: this.wins });
    return place < KEPT ? place : -1;
  }
}
