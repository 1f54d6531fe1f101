import { AudioBus, type Renderer, Script, type Steps, Tweens, wait } from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import type { Hero } from '../hero/hero.ts';
import { AirCurrent, scatter, STREAK } from './air-current.ts';

const CALM_SECONDS = 3.2;
const WARNING_SECONDS = 1;
const BLOW_SECONDS = 1.3;
const HEADWIND = -60;
const STREAKS = 130;

/** A headwind that comes and goes. It is seen and heard before it is felt. */
export class Gust extends AirCurrent {
  /** From 0 in a calm to 1 while it blows. */
  strength = 0;
  private readonly tweens = this.addComponent(new Tweens());

  override onAdd(): void {
    this.addComponent(new Script(() => this.blow()));
  }

  override onDraw(r: Renderer): void {
    const { width, height, strength } = this;
    for (let i = 0; i < STREAKS * strength; i++) {
      const blown = (scatter(i, 0.618) * width + this.elapsed * (420 + (i % 4) * 70)) % width;
      r.rect(width / 2 - blown, -scatter(i, 0.7549) * height, (14 + (i % 3) * 10) * strength, 1, STREAK);
    }
  }

  protected push(hero: Hero): void {
    if (this.strength === 1) hero.body.push(HEADWIND);
  }

  private *blow(): Steps {
    const { camera } = this.system(Effects);
    for (;;) {
      yield wait(CALM_SECONDS);
      const distance = Math.abs(camera.x + camera.viewportWidth / 2 - this.x);
      if (distance < (this.width + camera.viewportWidth) / 2) AudioBus.playSound('sounds/wind.mml', 1, 0.5);
      yield this.tweens.to<Gust>(this, { strength: 1 }, WARNING_SECONDS);
      yield wait(BLOW_SECONDS);
      yield this.tweens.to<Gust>(this, { strength: 0 }, 0.3);
    }
  }
}
