import type { Color } from '../../util/color.ts';
import { Signal } from '../../util/signal.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { Z } from '../drawing/z-bands.ts';
import type { Actions, Pointer } from '../input/actions.ts';
import { Node2D, type NodeOptions } from '../scene/node2d.ts';
import { Vector } from '../scene/transform.ts';
import { defaultFont } from '../text/default-font.ts';
import type { Font, TextLike } from '../text/font.ts';
import { KeyRepeat } from './key-repeat.ts';
import { MenuButton, MenuChoice, type MenuItem, MenuSlider, MenuToggle, type SliderOptions } from './menu-items.ts';
import { DEFAULT_SKIN, type Skin } from './skin.ts';

export interface MenuOptions extends NodeOptions {
  /** The most rows shown at once; more scroll. When left out, 12. */
  readonly rows?: number;
  readonly skin?: Skin;
  /** True centres the menu on its x; otherwise x is its left edge. */
  readonly centered?: boolean;
  /** Where a label lies in its row. One with a value beside it, such as a slider's, stays on the left. */
  readonly align?: 'left' | 'center';
}

const INSET = 4;
const ROW_SPACING = 6;
const SCROLL_BAR = 8;

class Row {
  width = 0;

  constructor(
    public skin: Skin,
    public font: Font,
    public color: Color,
  ) {}
}

/**
 * A column of items with one in focus, worked by the `ui_` actions or the pointer of the node's player. With no `width`
 * it fits its items, in whatever language. Keep it outside views, where the pointer's position is its own.
 */
export class Menu extends Node2D {
  readonly onCancel: Signal = new Signal();
  readonly onFocus: Signal<[item: MenuItem]> = new Signal();
  skin: Skin;
  private entries: readonly MenuItem[] = [];
  private focusIndex = 0;
  private firstShown = 0;
  private readonly maxRows: number;
  private readonly isCentered: boolean;
  private readonly centersLabels: boolean;
  private readonly vertical = new KeyRepeat('ui_up', 'ui_down');
  private readonly horizontal = new KeyRepeat('ui_left', 'ui_right');
  private readonly point = new Vector();
  private readonly row: Row;
  /** What the pointer went down on. */
  private grip: 'none' | 'click' | 'drag' | 'scroll' = 'none';
  private gripped: MenuItem | null = null;

  constructor({ rows = 12, skin = DEFAULT_SKIN, centered = false, align = 'left', ...node }: MenuOptions = {}) {
    super({ z: Z.MENU, ...node });
    if (align !== 'left' && align !== 'center') throw new RangeError(`a menu's align is left or center, got ${align}`);
    this.maxRows = Math.max(1, Math.floor(rows));
    this.skin = skin;
    this.isCentered = centered;
    this.centersLabels = align === 'center';
    this.row = new Row(skin, this.font, skin.text);
  }

  get items(): readonly MenuItem[] {
    return this.entries;
  }

  /** Null when no item is enabled. */
  get focused(): MenuItem | null {
    if (this.entries[this.focusIndex]?.enabled === false) this.moveFocus(1, true);
    return this.entries[this.focusIndex]?.enabled ? this.entries[this.focusIndex] : null;
  }

  /** The size of the panel as it is drawn. */
  get panelWidth(): number {
    if (this.width > 0) return this.width;
    const { entries, font } = this;
    let widest = 0;
    for (let i = 0; i < entries.length; i++) {
      const value = entries[i].valueWidth(font);
      widest = Math.max(
        widest,
        Math.ceil(font.textWidth(entries[i].label)) + (value > 0 ? value + 2 * this.skin.padding : 0),
      );
    }
    return (widest + this.margins) | 0;
  }

  get panelHeight(): number {
    return this.shownRows * this.rowHeight + 2 * INSET;
  }

  add<T extends MenuItem>(item: T): T {
    this.entries = [...this.entries, item];
    return item;
  }

  clear(): void {
    this.entries = [];
    this.focusIndex = this.firstShown = 0;
    this.grip = 'none';
  }

  button(label: TextLike, onPress: () => void): MenuButton {
    const item = this.add(new MenuButton(label));
    item.onPress.connect(onPress);
    return item;
  }

  toggle(label: TextLike, value: boolean, onChange: (value: boolean) => void): MenuToggle {
    const item = this.add(new MenuToggle(label, value));
    item.onChange.connect(onChange);
    return item;
  }

  choice(label: TextLike, choices: readonly TextLike[], index: number, onChange: (index: number) => void): MenuChoice {
    const item = this.add(new MenuChoice(label, choices, index));
    item.onChange.connect(onChange);
    return item;
  }

  slider(label: TextLike, value: number, onChange: (value: number) => void, options?: SliderOptions): MenuSlider {
    const item = this.add(new MenuSlider(label, value, options));
    item.onChange.connect(onChange);
    return item;
  }

  /** Moves the focus to an item, and scrolls it into view. */
  focus(item: MenuItem): void {
    const index = this.entries.indexOf(item);
    if (index < 0) throw new RangeError('that item is not in this menu');
    this.firstShown = Math.max(Math.min(this.firstShown, index), index - this.maxRows + 1);
    if (index === this.focusIndex) return;
    this.focusIndex = index;
    this.onFocus.emit(item);
  }

  /** A hidden menu takes no input. */
  override onControl(actions: Actions): void {
    for (let branch: typeof this.branch | null = this.branch; branch; branch = branch.parent)
      if (!branch.isVisible) return;
    const step = this.vertical.poll(actions);
    const sideways = this.horizontal.poll(actions);
    // Holding a direction stops at the end; pressing it again goes round.
    if (step !== 0) this.moveFocus(step, !this.vertical.isRepeating);
    if (sideways !== 0) this.focused?.adjust(sideways);
    if (actions.pressed('ui_confirm')) this.focused?.activate();
    else if (actions.pressed('ui_cancel')) this.onCancel.emit();
    else this.followPointer(actions.pointer);
  }

  override onDraw(r: Renderer): void {
    const { skin, font, entries, focused, rowHeight, panelWidth } = this;
    const row = this.layOutRow(panelWidth);
    r.push();
    r.translate(this.leftEdge(panelWidth), 0);
    skin.panel.draw(r, 0, 0, panelWidth, this.panelHeight);
    if (this.scrolls) this.drawScrollBar(r, panelWidth);
    r.translate(INSET + skin.padding, INSET + ROW_SPACING / 2);
    for (let i = this.firstShown; i < this.firstShown + this.shownRows; i++, r.translate(0, rowHeight)) {
      const item = entries[i];
      row.color = item === focused ? skin.focusedText : item.enabled ? skin.text : skin.disabledText;
      if (item === focused)
        skin.focus.draw(r, -skin.padding, -ROW_SPACING / 2, row.width + 2 * skin.padding, rowHeight);
      const isInMiddle = this.centersLabels && item.valueWidth(font) === 0;
      r.text(item.label, isInMiddle ? (row.width - font.textWidth(item.label)) >> 1 : 0, 0, row.color, 0, font);
      item.drawValue(r, row);
    }
    r.pop();
  }

  private get font(): Font {
    return this.skin.font ?? defaultFont();
  }

  private get rowHeight(): number {
    return this.font.height + ROW_SPACING;
  }

  private get shownRows(): number {
    return Math.min(this.maxRows, this.entries.length);
  }

  private get scrolls(): boolean {
    return this.entries.length > this.maxRows;
  }

  private get margins(): number {
    return 2 * (INSET + this.skin.padding) + (this.scrolls ? SCROLL_BAR : 0);
  }

  private leftEdge(panelWidth: number): number {
    return this.isCentered ? 0 - (panelWidth >> 1) : 0;
  }

  private layOutRow(panelWidth: number): Row {
    const { row } = this;
    row.skin = this.skin;
    row.font = this.font;
    row.width = panelWidth - this.margins;
    return row;
  }

  private moveFocus(direction: number, wraps: boolean): void {
    const { entries } = this;
    for (let steps = 1; steps <= entries.length; steps++) {
      const index = this.focusIndex + steps * direction;
      if (!wraps && (index < 0 || index >= entries.length)) return;
      const item = entries[(index + entries.length) % entries.length];
      if (item.enabled) return this.focus(item);
    }
  }

  private followPointer(pointer: Pointer): void {
    if (!pointer.moved && !pointer.held && !pointer.released) return;
    const { panelWidth, shownRows } = this;
    const row = this.layOutRow(panelWidth);
    const { x, y } = this.toLocal(pointer.x, pointer.y, this.point);
    const across = x - this.leftEdge(panelWidth);
    const inRow = across - INSET - this.skin.padding;
    const down = (y - INSET) / this.rowHeight;
    const isInside = pointer.isOnScreen && across >= 0 && across < panelWidth && down >= 0 && down < shownRows;
    const isOnBar = isInside && this.scrolls && across >= panelWidth - INSET - SCROLL_BAR;
    const under = isInside && !isOnBar ? this.entries[this.firstShown + Math.floor(down)] : null;
    const item = under?.enabled ? under : null;

    if (pointer.pressed) {
      this.grip = isOnBar ? 'scroll' : item === null ? 'none' : item.grab(inRow, row) ? 'drag' : 'click';
      this.gripped = item;
    }
    if (item && (pointer.pressed || (pointer.moved && !pointer.held))) this.focus(item);
    if (this.grip === 'drag' && pointer.held) this.gripped?.drag(inRow, row);
    if (this.grip === 'scroll' && pointer.held)
      this.scrollTo(Math.round((down / shownRows) * this.entries.length - shownRows / 2));
    if (!pointer.released) return;
    const isClick = this.grip === 'click' && item === this.gripped;
    this.grip = 'none';
    if (isClick) item?.click(inRow, row);
  }

  private scrollTo(first: number): void {
    this.firstShown = Math.max(0, Math.min(this.entries.length - this.maxRows, first));
    const nearest =
      this.entries[Math.max(this.firstShown, Math.min(this.firstShown + this.maxRows - 1, this.focusIndex))];
    if (nearest.enabled) this.focus(nearest);
  }

  private drawScrollBar(r: Renderer, panelWidth: number): void {
    const height = this.panelHeight - 2 * INSET;
    const thumb = Math.max(6, Math.round((height * this.maxRows) / this.entries.length));
    const top = Math.round(((height - thumb) * this.firstShown) / (this.entries.length - this.maxRows));
    r.rect(panelWidth - INSET - 4, INSET, 4, height, this.skin.track);
    r.rect(panelWidth - INSET - 4, INSET + top, 4, thumb, this.skin.accent);
  }
}
