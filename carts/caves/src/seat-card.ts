import { Color, Node2D, Plate, type Renderer, Text, type TextLike, Z } from 'rgame-console/sdk';
import { centredLabel, GLOW, INK, PANEL, PORTRAITS, SEAT_COLORS, SLATE, SMALL, STEEL } from './style.ts';

export const CARD_SPACING = 144;
const WIDTH = 132;
const HEIGHT = 136;
const SILHOUETTE = new Color(44, 44, 72);

/** A seat's ship and name, with two lines below. Its origin is the middle of its top edge. */
export class SeatCard extends Node2D {
  isTaken = true;
  private readonly caption = this.addChild(centredLabel('', 102, SMALL, STEEL, 0));
  private readonly frame: Plate;
  private ticks = 0;

  constructor(seat: number, x: number, y: number) {
    super({ x, y, z: Z.OVERLAY + 1, inputOwner: seat });
    this.frame = new Plate(INK.withAlpha(215), SEAT_COLORS[seat]);
    this.addChild(centredLabel(new Text('lobby.player', 'number').with(seat + 1), 8, SMALL, SEAT_COLORS[seat], 0));
  }

  set text(text: TextLike) {
    this.caption.text = text;
  }

  override onUpdate(): void {
    this.ticks++;
    this.caption.color = this.isTaken || this.ticks & 32 ? STEEL : SLATE;
  }

  override onDraw(r: Renderer): void {
    const { seat, isTaken } = this;
    (isTaken ? this.frame : PANEL).draw(r, -WIDTH / 2, 0, WIDTH, HEIGHT);
    if (!isTaken) return r.imageAt(PORTRAITS[seat], -36, 28, 1, 1, SILHOUETTE);
    r.push();
    r.fade(0.45);
    r.imageAt(GLOW, -64, 0, 2, 2, SEAT_COLORS[seat]);
    r.pop();
    r.imageAt(PORTRAITS[seat], -36, 28 + Math.round(2 * Math.sin(this.ticks / 18 + seat)));
  }
}
