import { AnimatedSprite, assets, AudioBus, Node2D, Script, type Steps, Tweens, until, wait } from 'rgame-console/sdk';
import { Effects } from '../effects.ts';
import { type Deck, Decks } from '../hero/decks.ts';

const HOLD_SECONDS = 0.65;
const GONE_SECONDS = 1.8;
const THICKNESS = 16;

/** Crumbles soon after it is stood on, and comes back so that no stage is left without a way. */
export class Ledge extends Node2D implements Deck {
  readonly movedX = 0;
  readonly movedY = 0;
  isSolid = true;
  private isLoaded = false;
  private readonly slab = this.addChild(new Node2D({ y: THICKNESS / 2 }));
  private readonly sprite = this.slab.addComponent(new AnimatedSprite(assets.sheet('sprites/ledge.json').animations));
  private readonly tweens = this.addComponent(new Tweens());

  override onAdd(): void {
    this.width = 46;
    // It was spawned by its underside.
    this.y -= THICKNESS;
    this.system(Decks).all.push(this);
    this.addComponent(new Script(() => this.crumble()));
  }

  bear(): void {
    this.isLoaded = true;
  }

  private *crumble(): Steps {
    const { slab, sprite, tweens } = this;
    for (;;) {
      yield until(() => this.isLoaded);
      sprite.play('shake');
      AudioBus.playSound('sounds/crack.mml');
      yield wait(HOLD_SECONDS);
      this.isSolid = this.isLoaded = false;
      this.system(Effects).dust.burstAt(this.x, this.y + 8, 14);
      yield tweens.to(slab, { y: 120, scaleX: 0, scaleY: 0 }, 0.5, { ease: 'inQuad' });
      yield wait(GONE_SECONDS);
      slab.y = THICKNESS / 2;
      sprite.play('whole');
      this.isSolid = true;
      yield tweens.to(slab, { scaleX: 1, scaleY: 1 }, 0.25, { ease: 'outBack' });
    }
  }
}
