import { Component, SaveFile } from 'rgame-console/sdk';

const KEPT = 5;

/** The best scores, highest first. It sits on the root, so it outlives every scene. */
export class HighScores extends Component {
  private readonly file = new SaveFile('scores.json');
  scores: readonly number[] = this.load();

  /** Answers the score's place in the list, or -1 when it did not make it. */
  record(score: number): number {
    const place = this.scores.filter((other) => other >= score).length;
    if (score === 0 || place >= KEPT) return -1;
    this.scores = this.scores.toSpliced(place, 0, score).slice(0, KEPT);
    this.file.write({ scores: this.scores });
    return place;
  }

  private load(): number[] {
    const { scores } = this.file.read();
    return Array.isArray(scores) ? scores.filter(Number.isInteger).slice(0, KEPT) : [];
  }
}
