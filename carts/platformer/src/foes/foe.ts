import { AudioBus, Tweens } from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import type { Hero } from '../hero/hero.ts';
import { Thing } from '../things/thing.ts';

/** Hurts to touch, unless the hero comes down on it. */
export abstract class Foe extends Thing {
  isBeaten = false;

  protected touch(hero: Hero): void {
    // Any fall counts, as does the top of a jump: a doubt goes to the player.
    const isStomp = !hero.body.isOnFloor && (hero.body.velocityY > 0 || hero.y < this.y - this.collider.height / 2);
    if (!isStomp) return hero.hurt();
    hero.rebound();
    this.isBeaten = true;
    this.collider.enabled = false;
    AudioBus.playSound('sounds/stomp.mml');
    const { camera, sparkles } = this.system(Effects);
    camera.shake(2, 0.15);
    sparkles.burstAt(this.x, this.y - 10, 12);
    this.collapse();
  }

  protected collapse(): void {
    this.sprite.play('beaten');
    this.addComponent(new Tweens())
      .to<Foe>(this, { scaleX: 0, scaleY: 0 }, 0.2, { delay: 0.35, ease: 'inBack' })
      .onFinished.connect(() => this.queueFree());
  }
}
