import { AudioBus, Script, type Steps, TICK_SECONDS, TileWorld, until, wait } from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import type { Hero } from '../hero/hero.ts';
import { Thing } from '../things/thing.ts';

const NOTICE_WITHIN = 44;
const WARNING_SECONDS = 0.35;
const GRAVITY = 900;

/** Trembles when the hero comes below it, and then falls. One who keeps running gets past. */
export class Icicle extends Thing {
  constructor(hero: Hero) {
    super('sprites/icicle.json', 8, 26);
    this.addComponent(new Script(() => this.fallOn(hero)));
  }

  protected touch(hero: Hero): void {
    hero.hurt();
  }

  private *fallOn(hero: Hero): Steps {
    yield until(() => Math.abs(hero.x - this.x) < NOTICE_WITHIN && hero.y > this.y);
    this.sprite.play('shake');
    AudioBus.playSound('sounds/crack.mml', 0.7, 2);
    yield wait(WARNING_SECONDS);
    this.sprite.play('hang');
    const world = this.system(TileWorld);
    for (
      let speed = 0;
      !world.isSolidAt(this.x, this.y) && this.y < world.map.pixelHeight;
      speed += GRAVITY * TICK_SECONDS
    ) {
      this.y += speed * TICK_SECONDS;
      yield;
    }
    AudioBus.playSound('sounds/shatter.mml');
    this.system(Effects).shards.burstAt(this.x, this.y - 6, 12);
    this.queueFree();
  }
}
