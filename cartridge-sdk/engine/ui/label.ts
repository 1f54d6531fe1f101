import { Color } from '../../util/color.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { Node2D, type NodeOptions } from '../scene/node2d.ts';
import type { TextLike } from '../text/font.ts';
import { Paragraph, type ParagraphOptions } from '../text/paragraph.ts';
import type { Backdrop } from './nine-slice.ts';

const PADDING_X = 8;
const PADDING_Y = 4;

export interface LabelOptions extends NodeOptions, Omit<ParagraphOptions, 'width'> {
  readonly color?: Color;
  /** Drawn one pixel down and to the right, behind the text. */
  readonly shadow?: Color;
  /** Drawn behind the text, with a little room round it. */
  readonly backdrop?: Backdrop;
}

/** Text as a node. With a `width` it wraps and aligns within that; with none it aligns about its position. */
export class Label extends Node2D {
  readonly paragraph: Paragraph;
  color: Color;
  shadow: Color | null;
  backdrop: Backdrop | null;

  constructor(
    text: TextLike,
    { align, font, spacing, color = Color.WHITE, shadow, backdrop, ...node }: LabelOptions = {},
  ) {
    super(node);
    this.paragraph = new Paragraph(text, { align, font, spacing, width: node.width });
    this.color = color;
    this.shadow = shadow ?? null;
    this.backdrop = backdrop ?? null;
  }

  get text(): TextLike {
    return this.paragraph.text;
  }
  set text(text: TextLike) {
    this.paragraph.text = text;
  }

  override onDraw(r: Renderer): void {
    this.paragraph.width = this.transform.width || Infinity;
    if (this.backdrop) {
      const { boxLeft, boxWidth, height } = this.paragraph;
      this.backdrop.draw(r, boxLeft - PADDING_X, -PADDING_Y, boxWidth + 2 * PADDING_X, height + 2 * PADDING_Y);
    }
    if (this.shadow) this.paragraph.draw(r, 1, 1, this.shadow);
    this.paragraph.draw(r, 0, 0, this.color);
  }
}
