import { Component, SaveFile } from 'rgame-console/sdk';
import { type Garden, GARDENS, LIVES } from './rules/gardens.ts';

/** The most lives that each garden has been won with. It sits on the root, so it outlives every scene. */
export class Records extends Component {
  private readonly file = new SaveFile('records.json');
  private readonly lives = this.load();

  /** 0 for a garden that has not been won. */
  bestIn(garden: Garden): number {
    return this.lives[GARDENS.indexOf(garden)];
  }

  isOpen(garden: Garden): boolean {
    const place = GARDENS.indexOf(garden);
    return place === 0 || this.lives[place - 1] > 0;
  }

  /** Answers whether it is a new best. */
  record(garden: Garden, lives: number): boolean {
    if (lives <= this.bestIn(garden)) return false;
    this.lives[GARDENS.indexOf(garden)] = lives;
    this.file.write({ lives: this.lives });
    return true;
  }

  private load(): number[] {
    const { lives } = this.file.read();
    return GARDENS.map((_, i) => {
      const best = Array.isArray(lives) ? lives[i] : 0;
      return Number.isInteger(best) && best >= 0 && best <= LIVES ? best : 0;
    });
  }
}
