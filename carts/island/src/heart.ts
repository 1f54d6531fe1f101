import {
  assets,
  AudioBus,
  CircleCollider,
  Node2D,
  type ParticleEmitter,
  type Renderer,
  TimerComponent,
} from 'rgame-console/sdk';
import { Hero, MAX_HEARTS } from './hero.ts';
import { SHADOW } from './person.ts';

export const [FULL_HEART, EMPTY_HEART] = assets.image('hearts.png').tiles(13, 12);
const REGROW_SECONDS = 40;

/** Waits for somebody who needs it, and comes back after a while. */
export class Heart extends Node2D {
  private seconds = 0;

  constructor(sparkles: ParticleEmitter) {
    super();
    const regrowth = this.addComponent(new TimerComponent(REGROW_SECONDS, { repeat: false, autostart: false }));
    regrowth.onTimeout.connect(() => (this.visible = true));
    this.addComponent(new CircleCollider(7, { layer: 'heart', offsetY: -5 })).onHit.connect(({ node }) => {
      if (!this.visible || !(node instanceof Hero) || node.hearts === MAX_HEARTS) return;
      node.heal();
      this.visible = false;
      regrowth.start();
      sparkles.burstAt(this.x, this.y - 8, 14);
      AudioBus.playSound('sounds/heart.mml');
    });
  }

  override onUpdate(dt: number): void {
    this.seconds += dt;
  }

  override onDraw(r: Renderer): void {
    r.imageAt(SHADOW, -6, -3);
    r.imageAt(FULL_HEART, -6, Math.round(1.5 * Math.sin(this.seconds * 3)) - 16);
  }
}
