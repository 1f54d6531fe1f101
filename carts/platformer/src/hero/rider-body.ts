import { PlatformerBody } from 'rgame-console/sdk';
import { type Deck, Decks } from './decks.ts';

/** Feet this far below a deck's top still land on it. */
const SLACK = 2;

/** A PlatformerBody that also stands on decks, and is carried by them. It must update after they do. */
export class RiderBody extends PlatformerBody {
  deck: Deck | null = null;
  private decks: readonly Deck[] = [];

  override onAttach(): void {
    super.onAttach();
    this.decks = this.node.system(Decks).all;
  }

  // hot-path
  protected override slide(dropsThrough: boolean, hasTopAndBottom: boolean): void {
    const { node, deck: ridden } = this;
    const feetBefore = node.y;
    if (ridden !== null) {
      node.x += ridden.movedX;
      node.y += ridden.movedY;
    }
    super.slide(dropsThrough, hasTopAndBottom);
    this.deck = null;
    if (this.velocityY < 0) return;
    for (let i = 0; i < this.decks.length; i++) {
      const deck = this.decks[i];
      if (!deck.isSolid || Math.abs(node.x - deck.x) > (deck.width + this.box.width) / 2) continue;
      if (feetBefore > deck.y - deck.movedY + SLACK || node.y < deck.y) continue;
      node.y = deck.y;
      // The body takes a blocked fall for a floor, and so allows a jump.
      this.isBlockedY = true;
      this.deck = deck;
      deck.bear?.();
    }
  }
}
