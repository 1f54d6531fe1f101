import { AudioBus } from 'rgame-console/sdk';

const EXTRA_LIFE_POINTS = 7500;
const MAX_LIVES = 6;

/** How far one game has got. */
export class Progress {
  score = 0;
  wave = 1;
  lives = 3;

  award(points: number): void {
    const earnsLife = (this.score % EXTRA_LIFE_POINTS) + points >= EXTRA_LIFE_POINTS;
    this.score += points;
    if (!earnsLife || this.lives === MAX_LIVES) return;
    this.lives++;
    AudioBus.playSound('sounds/life.mml');
  }
}
