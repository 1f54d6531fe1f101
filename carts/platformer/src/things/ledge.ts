import {
  AnimatedSprite,
  assets,
  AudioBus,
  CollisionBox,
  Node2D,
  Platform,
  Script,
  type Steps,
  Tweens,
  until,
  wait,
} from 'rgame-console/sdk';
import { Effects } from '../effects.ts';

const HOLD_SECONDS = 0.65;
const GONE_SECONDS = 1.8;
const BOX = CollisionBox.centered(46, 16);

/** Crumbles soon after it is stood on, and comes back so that no stage is left without a way. */
export class Ledge extends Node2D {
  private isLoaded = false;
  private readonly platform = this.addComponent(new Platform(BOX));
  private readonly slab = this.addChild(new Node2D());
  private readonly sprite = this.slab.addComponent(new AnimatedSprite(assets.sheet('sprites/ledge.json').animations));
  private readonly tweens = this.addComponent(new Tweens());

  override onAdd(): void {
    this.platform.onBoard.connect(() => (this.isLoaded = true));
    this.addComponent(new Script(() => this.crumble()));
  }

  private *crumble(): Steps {
    const { platform, slab, sprite, tweens } = this;
    for (;;) {
      yield until(() => this.isLoaded);
      sprite.play('shake');
      AudioBus.playSound('sounds/crack.mml');
      yield wait(HOLD_SECONDS);
      platform.isSolid = this.isLoaded = false;
      this.system(Effects).dust.burstAt(this.x, this.y, 14);
      yield tweens.to(slab, { y: 112, scaleX: 0, scaleY: 0 }, 0.5, { ease: 'inQuad' });
      yield wait(GONE_SECONDS);
      slab.y = 0;
      sprite.play('whole');
      platform.isSolid = true;
      yield tweens.to(slab, { scaleX: 1, scaleY: 1 }, 0.25, { ease: 'outBack' });
    }
  }
}
