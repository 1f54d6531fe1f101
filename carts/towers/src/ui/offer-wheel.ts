import { AudioBus, Color, Node2D, type Renderer, Text, Tweens } from 'rgame-console/sdk';
import type { Stores } from '../battle/stores.ts';
import { BUTTON, GOLD, INK, JAM, LEAF, LIT_BUTTON, SMALL } from '../style.ts';
import { type Offer, SIDE_XS, SIDE_YS } from './offers.ts';

export const WHEEL_RADIUS = 40;
export const WHEEL_LIFT = 12;
const HALF_BUTTON = 16;
const DIMMED = new Color(120, 110, 130);

/** The offers for a plot, laid out round it. */
export class OfferWheel extends Node2D {
  chosen: Offer | null = null;
  /** How far out the buttons have slid. */
  radius = 0;
  private offers: readonly Offer[] = [];
  private readonly prices = SIDE_XS.map(() => new Text('hud.number', 'value'));
  private readonly tweens = this.addComponent(new Tweens());

  constructor(private readonly stores: Stores) {
    super({ y: -WHEEL_LIFT, visible: false });
  }

  open(offers: readonly Offer[]): void {
    this.offers = offers;
    // Selling is never chosen for the player, so that a double press cannot lose a tower.
    this.chosen = offers[0].deed === 'sell' ? null : offers[0];
    this.visible = true;
    this.radius = WHEEL_RADIUS / 3;
    this.tweens.to<OfferWheel>(this, { radius: WHEEL_RADIUS }, 0.15, { ease: 'outBack' });
    AudioBus.playSound('sounds/open.mml');
  }

  close(): void {
    this.visible = false;
    this.chosen = null;
  }

  choose(offer: Offer | null): void {
    if (offer === null || offer === this.chosen) return;
    this.chosen = offer;
    AudioBus.playSound('sounds/move.mml', 1, 1.3);
  }

  refuse(): void {
    this.x = 6;
    this.tweens.to<Node2D>(this, { x: 0 }, 0.4, { ease: 'outElastic' });
    AudioBus.playSound('sounds/refuse.mml');
  }

  offerToward(stepX: number, stepY: number): Offer | null {
    for (let i = 0; i < this.offers.length; i++) {
      const { side } = this.offers[i];
      if (SIDE_XS[side] === stepX && SIDE_YS[side] === stepY) return this.offers[i];
    }
    return null;
  }

  offerAt(x: number, y: number): Offer | null {
    const runX = x - this.worldX;
    const runY = y - this.worldY;
    return this.offerToward(Math.round(runX / WHEEL_RADIUS), Math.round(runY / WHEEL_RADIUS));
  }

  override onDraw(r: Renderer): void {
    for (let i = 0; i < this.offers.length; i++) {
      const offer = this.offers[i];
      const isChosen = offer === this.chosen;
      const x = Math.round(SIDE_XS[offer.side] * this.radius);
      const y = Math.round(SIDE_YS[offer.side] * this.radius);
      const half = HALF_BUTTON + (isChosen ? 2 : 0);
      const isTooDear = offer.deed !== 'sell' && offer.gold > this.stores.gold;
      (isChosen ? LIT_BUTTON : BUTTON).draw(r, x - half, y - half, 2 * half, 2 * half);
      r.imageAt(offer.icon, x - 13, y - 15, 1, 1, isTooDear ? DIMMED : Color.WHITE);
      const price = this.prices[offer.side].with(offer.gold);
      const color = offer.deed === 'sell' ? LEAF : isTooDear ? JAM : GOLD;
      r.rect(x - 12, y + 10, 24, 12, INK);
      r.text(price, x - (SMALL.textWidth(price) >> 1), y + 10, color, 0, SMALL);
    }
  }
}
