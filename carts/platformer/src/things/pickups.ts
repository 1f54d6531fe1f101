import { AudioBus } from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import type { Round } from '../round.ts';
import { Thing } from './thing.ts';

/** Semitones of a pentatonic scale, so that a row of stamps plays a tune. */
const SCALE = [0, 2, 4, 7, 9];

export class Stamp extends Thing {
  constructor(
    private readonly id: number,
    private readonly round: Round,
  ) {
    super('sprites/stamp.json', 18, 22);
  }

  protected touch(): void {
    const { round } = this;
    round.collected.add(this.id);
    AudioBus.playSound('sounds/stamp.mml', 1, 2 ** (SCALE[round.stamps % SCALE.length] / 12));
    const isExtraLife = round.addStamp();
    if (isExtraLife) AudioBus.playSound('sounds/life.mml');
    this.system(Effects).sparkles.burstAt(this.x, this.y - 9, isExtraLife ? 40 : 6);
    this.queueFree();
  }
}

export class Letter extends Thing {
  constructor(
    private readonly id: number,
    private readonly round: Round,
  ) {
    super('sprites/letter.json', 28, 24);
  }

  protected touch(): void {
    this.round.collected.add(this.id);
    this.round.letters++;
    AudioBus.playSound('sounds/letter.mml');
    this.system(Effects).sparkles.burstAt(this.x, this.y - 9, 30);
    this.queueFree();
  }
}
