import { FONT_UNITS } from '../../util/asset-index.ts';
import type { ColorLike } from '../../util/color.ts';
import { checkKeys } from '../../util/options.ts';
import { colorWord } from '../drawing/color-words.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { defaultFont } from './default-font.ts';
import type { Font, TextLike } from './font.ts';
import { wrapText } from './wrap.ts';

export type Align = 'left' | 'center' | 'right';

export interface ParagraphOptions {
  /** Lines wrap at this width. With none, they break only at newlines. */
  readonly width?: number;
  /** Within the width; with none, about the x that it is drawn at. */
  readonly align?: Align;
  readonly font?: Font | null;
  /** Pixels between lines. */
  readonly spacing?: number;
}

/** How much of a line's spare room goes before it. */
const HALVES_BEFORE: Readonly<Record<Align, number>> = { left: 0, center: 1, right: 2 };

/** Wrapped and aligned text. It is laid out again only when its text, width or font has changed. */
export class Paragraph {
  width: number;
  align: Align;
  /** Null is the default font. */
  font: Font | null;
  spacing: number;
  private laidOutText: string | null = null;
  private laidOutWidth = 0;
  private laidOutFont: Font | null = null;
  private wrapped: readonly string[] = [];
  /** In FONT_UNITS. */
  private widths: readonly number[] = [];

  constructor(
    public text: TextLike,
    options: ParagraphOptions = {},
  ) {
    checkKeys('Paragraph', options, ['width', 'align', 'font', 'spacing']);
    this.width = options.width ?? Infinity;
    this.align = options.align ?? 'left';
    this.font = options.font ?? null;
    this.spacing = options.spacing ?? 2;
    if (!Object.hasOwn(HALVES_BEFORE, this.align))
      throw new RangeError(`align is left, center or right, got ${this.align}`);
  }

  get lines(): readonly string[] {
    const text = this.text.toString();
    const font = this.font ?? defaultFont();
    if (text !== this.laidOutText || this.width !== this.laidOutWidth || font !== this.laidOutFont)
      this.layOut(text, font);
    return this.wrapped;
  }

  /** From the top of one line to the top of the next. */
  get lineStep(): number {
    return (this.font ?? defaultFont()).height + this.spacing;
  }

  get height(): number {
    return this.lines.length * this.lineStep - this.spacing;
  }

  /** The width that it takes up: its own, or with none its widest line's. */
  get boxWidth(): number {
    let widest = 0;
    for (let line = 0; line < this.lines.length; line++) widest = Math.max(widest, this.widths[line]);
    return Math.ceil(this.width === Infinity ? widest / FONT_UNITS : this.width) | 0;
  }

  /** Where that width starts, from the x that it is drawn at. */
  get boxLeft(): number {
    return this.width === Infinity ? 0 - ((this.boxWidth * HALVES_BEFORE[this.align]) >> 1) : 0;
  }

  draw(r: Renderer, x: number, y: number, color?: ColorLike, z: number = 0): void {
    for (let line = 0; line < this.lines.length; line++) this.drawLine(r, line, x, y + line * this.lineStep, color, z);
  }

  /** Draws one line, or only its first `length` characters, each where it will be once all are shown. */
  // prettier-ignore
  drawLine(r: Renderer, line: number, x: number, y: number, color?: ColorLike, z: number = 0, length: number = -1): void {
    const { painter } = r;
    const text = this.lines[line];
    const spare = (this.width === Infinity ? 0 : this.width) - this.widths[line] / FONT_UNITS;
    painter.args[0] = x + (spare * HALVES_BEFORE[this.align]) / 2;
    painter.args[1] = y;
    painter.writer.z = z;
    painter.text(text, this.font ?? defaultFont(), colorWord(color), length < 0 ? text.length : length);
  }

  private layOut(text: string, font: Font): void {
    this.wrapped = wrapText(text, this.width, font);
    this.widths = this.wrapped.map((line) => font.textWidth(line) * FONT_UNITS);
    this.laidOutText = text;
    this.laidOutWidth = this.width;
    this.laidOutFont = font;
  }
}
