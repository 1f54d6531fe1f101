import { type Color, Node2D, type Renderer, Text, type TextLike } from 'rgame-console/sdk';
import { Hints } from './hints.ts';
import { MIDDLE, SNOW, STRIPES, VEIL } from './style.ts';

const STRIPE_WIDTH = 24;

/** A screen that veils what is below it, under a heading. */
export class PanelScreen extends Node2D {
  protected headingColor: Color = SNOW;

  constructor(
    protected heading: TextLike,
    canGoBack: boolean = true,
  ) {
    super();
    const choose = ['ui_confirm', new Text('hint.choose')] as const;
    this.addChild(new Hints(canGoBack ? [choose, ['ui_cancel', new Text('hint.back')]] : [choose]));
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, VEIL);
    for (let i = 0; i < STRIPES.length; i++) r.rect(MIDDLE + (i - 2) * STRIPE_WIDTH, 56, STRIPE_WIDTH, 2, STRIPES[i]);
    r.push();
    r.translate(MIDDLE - Math.round(r.textWidth(this.heading)), 24);
    r.scale(2);
    r.text(this.heading, 0, 0, this.headingColor);
    r.pop();
  }
}
