import {
  assets,
  AudioBus,
  CircleCollider,
  Node2D,
  type Renderer,
  SCREEN_HEIGHT,
  Sprite,
  Text,
  Velocity,
} from 'rgame-console/sdk';
import type { Arena } from './arena.ts';
import { GOLD, MIDDLE, MINT, panAt } from './style.ts';

export type PickupKind = 'spread' | 'shield';

const [SPREAD, SHIELD] = assets.image('pickups.png').tiles(19);
export const PICKUP_IMAGES = { spread: SPREAD, shield: SHIELD };
const COLORS = { spread: GOLD, shield: MINT };
const SECONDS = 12;
const WARNING_SECONDS = 3;

export class Pickup extends Node2D {
  private readonly sprite: Sprite;
  private age = 0;

  constructor(
    arena: Arena,
    readonly kind: PickupKind,
    x: number,
    y: number,
  ) {
    super({ x, y, z: 1 });
    this.sprite = this.addComponent(new Sprite(PICKUP_IMAGES[kind], { z: 1 }));
    // Toward the middle, so that one dropped at the edge comes into reach.
    this.addComponent(new Velocity()).setPolar(Math.atan2(SCREEN_HEIGHT / 2 - y, MIDDLE - x), 16);
    this.addComponent(new CircleCollider(9, { layer: 'pickup' })).onHit.connect((other) => {
      if (other.layer !== 'scoop') return;
      this.queueFree();
      arena.ship?.equip(kind);
      arena.effects.note(new Text(`pickups.${kind}`), this, COLORS[kind]);
      AudioBus.playSound('sounds/pickup.mml', 1, 1, panAt(this.x));
    });
  }

  override onUpdate(dt: number): void {
    this.age += dt;
    this.sprite.visible = this.age < SECONDS - WARNING_SECONDS || this.age % 0.3 < 0.2;
    if (this.age > SECONDS) this.queueFree();
  }

  override onDraw(r: Renderer): void {
    const ripple = this.age % 1;
    r.fade(0.4 * (1 - ripple));
    r.circle(0, 0, 9 + 9 * ripple, COLORS[this.kind]);
  }
}
