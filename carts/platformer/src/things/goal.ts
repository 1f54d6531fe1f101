import { Effects } from '../effects.ts';
import type { Hero } from '../hero/hero.ts';
import { Thing } from './thing.ts';

/** Whoever waits for the post at the end of a stage. */
export class Goal extends Thing {
  constructor(
    host: string,
    private readonly onReached: () => void,
  ) {
    super(host === 'yeti' ? 'sprites/yeti.json' : 'sprites/owl.json', 100, 300);
  }

  protected touch(hero: Hero): void {
    hero.arrive();
    this.sprite.play('cheer');
    this.system(Effects).sparkles.burstAt(this.x, this.y - 30, 50);
    this.onReached();
  }
}
