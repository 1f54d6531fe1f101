import { AudioBus } from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import type { Hero } from '../hero/hero.ts';
import { Thing } from './thing.ts';

const THROW_HEIGHT = 170;

export class Mushroom extends Thing {
  constructor() {
    super('sprites/mushroom.json', 26, 18);
    this.sprite.animator.onFinished.connect(() => this.sprite.play('rest'));
  }

  protected touch(hero: Hero): void {
    if (hero.body.velocityY <= 0) return;
    hero.body.launch(THROW_HEIGHT);
    this.sprite.play('bounce');
    AudioBus.playSound('sounds/bounce.mml');
    this.system(Effects).dust.burstAt(this.x, this.y - 16, 10);
  }
}
