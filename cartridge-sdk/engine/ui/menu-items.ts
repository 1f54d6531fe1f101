import type { Color } from '../../util/color.ts';
import { checkKeys, positive } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import type { Renderer } from '../drawing/renderer.ts';
import type { Font, TextLike } from '../text/font.ts';
import type { Skin } from './skin.ts';

/** The row that an item is being drawn in or clicked in. Positions are from the start of its text. */
export interface MenuRow {
  readonly skin: Skin;
  readonly font: Font;
  readonly color: Color;
  readonly width: number;
}

const ARROW = 5;
const GAP = 6;
const SLIDER_WIDTH = 80;

/** One row of a Menu. Subclass it for a new kind. */
export abstract class MenuItem {
  /** A disabled item is greyed, and the focus passes over it. */
  enabled = true;

  constructor(public label: TextLike) {}

  /** The room that it needs to the right of its label. */
  valueWidth(_font: Font): number {
    return 0;
  }

  /** Confirm was pressed. */
  activate(): void {}

  /** Left or right was pressed. */
  adjust(_direction: number): void {}

  /** The pointer went down on the row. Answers whether to go on getting `drag`; if not, `click` follows on release. */
  grab(_x: number, _row: MenuRow): boolean {
    return false;
  }

  drag(_x: number, _row: MenuRow): void {}

  click(_x: number, _row: MenuRow): void {
    this.activate();
  }

  drawValue(_r: Renderer, _row: MenuRow): void {}
}

export class MenuButton extends MenuItem {
  readonly onPress: Signal = new Signal();

  override activate(): void {
    this.onPress.emit();
  }
}

export class MenuToggle extends MenuItem {
  readonly onChange: Signal<[value: boolean]> = new Signal();

  constructor(
    label: TextLike,
    public value: boolean = false,
  ) {
    super(label);
  }

  override valueWidth(font: Font): number {
    return switchHeight(font) * 2;
  }

  override activate(): void {
    this.value = !this.value;
    this.onChange.emit(this.value);
  }

  /** Right is on and left is off, so that holding either does not make it flicker. */
  override adjust(direction: number): void {
    if (this.value !== direction > 0) this.activate();
  }

  override drawValue(r: Renderer, { skin, font, color, width }: MenuRow): void {
    const size = switchHeight(font);
    const top = (font.height - size) >> 1;
    r.rect(width - 2 * size, top, 2 * size, size, this.value && this.enabled ? skin.accent : skin.track);
    r.rect(width - (this.value ? size : 2 * size) + 2, top + 2, size - 4, size - 4, this.value ? skin.track : color);
  }
}

function switchHeight(font: Font): number {
  return Math.max(8, font.height - 6);
}

export class MenuChoice extends MenuItem {
  readonly onChange: Signal<[index: number]> = new Signal();

  constructor(
    label: TextLike,
    readonly choices: readonly TextLike[],
    public index: number = 0,
  ) {
    super(label);
    if (!(index in choices)) throw new RangeError(`there is no choice ${index} among ${choices.length}`);
  }

  override valueWidth(font: Font): number {
    let widest = 0;
    for (let i = 0; i < this.choices.length; i++) widest = Math.max(widest, font.textWidth(this.choices[i]));
    return Math.ceil(widest) + 2 * (ARROW + GAP);
  }

  override activate(): void {
    this.adjust(1);
  }

  override adjust(direction: number): void {
    if (this.choices.length < 2) return;
    this.index = (this.index + direction + this.choices.length) % this.choices.length;
    this.onChange.emit(this.index);
  }

  override click(x: number, { font, width }: MenuRow): void {
    this.adjust(Math.abs(x - (width - this.valueWidth(font))) <= ARROW + GAP ? -1 : 1);
  }

  override drawValue(r: Renderer, { skin, font, color, width }: MenuRow): void {
    const left = width - this.valueWidth(font);
    const middle = font.height >> 1;
    const arrows = this.enabled ? skin.accent : color;
    const text = this.choices[this.index];
    r.triangle(left, middle, left + ARROW, middle - ARROW, left + ARROW, middle + ARROW, arrows);
    r.triangle(width, middle, width - ARROW, middle - ARROW, width - ARROW, middle + ARROW, arrows);
    r.text(text, (left + width - font.textWidth(text)) >> 1, 0, color, 0, font);
  }
}

export interface SliderOptions {
  readonly min?: number;
  readonly max?: number;
  /** A tenth of the range when left out. */
  readonly step?: number;
}

export class MenuSlider extends MenuItem {
  readonly onChange: Signal<[value: number]> = new Signal();
  readonly min: number;
  readonly max: number;
  readonly step: number;

  constructor(
    label: TextLike,
    public value: number = 0,
    options: SliderOptions = {},
  ) {
    super(label);
    checkKeys('a slider', options, ['min', 'max', 'step']);
    this.min = options.min ?? 0;
    this.max = options.max ?? 1;
    this.step = positive('step', options.step ?? positive('max - min', this.max - this.min) / 10);
    this.value = this.clamped(value);
  }

  override valueWidth(): number {
    return SLIDER_WIDTH;
  }

  override adjust(direction: number): void {
    this.moveTo(this.value + direction * this.step);
  }

  override grab(x: number, { width }: MenuRow): boolean {
    return x >= width - SLIDER_WIDTH - GAP;
  }

  override drag(x: number, { width }: MenuRow): void {
    this.moveTo(this.max - ((width - x) / SLIDER_WIDTH) * (this.max - this.min));
  }

  override drawValue(r: Renderer, { skin, font, color, width }: MenuRow): void {
    const left = width - SLIDER_WIDTH;
    const middle = font.height >> 1;
    const filled = Math.round(((this.value - this.min) / (this.max - this.min)) * (SLIDER_WIDTH - 4));
    r.rect(left, middle - 2, SLIDER_WIDTH, 4, skin.track);
    r.rect(left, middle - 2, filled, 4, this.enabled ? skin.accent : color);
    r.rect(left + filled, middle - 5, 4, 10, color);
  }

  private clamped(value: number): number {
    return Math.max(this.min, Math.min(this.max, value));
  }

  private moveTo(wanted: number): void {
    const stepped = this.min + Math.round((wanted - this.min) / this.step) * this.step;
    // Three steps of 0.1 should read 0.3.
    const value = wanted >= this.max ? this.max : this.clamped(Math.round(stepped * 1e9) / 1e9);
    if (value === this.value) return;
    this.value = value;
    this.onChange.emit(value);
  }
}
