import { AudioBus } from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import { FULL_HEARTS, type Hero } from '../hero/hero.ts';
import type { Round } from '../round.ts';
import { Thing } from './thing.ts';

/** A checkpoint, which also heals once. It reaches higher than a jump, so it cannot be missed. */
export class Postbox extends Thing {
  constructor(
    private readonly id: number,
    private readonly round: Round,
  ) {
    super('sprites/postbox.json', 28, 130);
    if (round.checkpoint === id) this.raiseFlag();
  }

  protected touch(hero: Hero): void {
    this.round.checkpoint = this.id;
    hero.hearts = FULL_HEARTS;
    this.raiseFlag();
    AudioBus.playSound('sounds/postbox.mml');
    this.system(Effects).sparkles.burstAt(this.x, this.y - 28, 20);
  }

  private raiseFlag(): void {
    this.collider.enabled = false;
    this.sprite.play('raised');
  }
}
