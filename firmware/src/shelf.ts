import { type Actions, AudioBus, Image, KeyRepeat, Node2D, type Pointer, type Renderer, Text } from 'rgame-console/sdk';
import { Card, CARD_HEIGHT, CARD_WIDTH } from './card.ts';
import { type EventOf, request, type ShelfCart } from './channel.ts';
import { Hints, HINTS_TOP } from './hints.ts';
import { drawLogo } from './logo.ts';
import { AMBER, CORAL, DUSK, fitted, MIDDLE, MIST, NIGHT } from './style.ts';

const COLUMNS = 3;
const ROWS = 2;
const LEFT = 20;
const TOP = 32;
const COLUMN_STEP = CARD_WIDTH + 12;
const ROW_STEP = CARD_HEIGHT + 8;
const NOTE_TOP = TOP + ROWS * ROW_STEP - 4;
const NOTE_WIDTH = 600;
const OPEN_SETTINGS = { type: 'menu' } as const;

/** The boot menu. */
export class Shelf extends Node2D {
  private carts: readonly ShelfCart[] = [];
  /** Made as they come into view, since there may be thousands. */
  private cards: (Card | undefined)[] = [];
  private labelled: (Card | undefined)[] = [];
  private chosen = 0;
  private firstRow = 0;
  private scroll = 0;
  private problem = '';
  private library: Text<['folder']> | null = null;
  private readonly position = new Text('shelf.position', 'number', 'count');
  private readonly empty = new Text('shelf.empty');
  private readonly across = new KeyRepeat('ui_left', 'ui_right');
  private readonly down = new KeyRepeat('ui_up', 'ui_down');
  private readonly pages = new KeyRepeat('page_up', 'page_down');

  constructor() {
    super({ visible: false, paused: true });
    this.addChild(
      new Hints([
        ['ui_confirm', new Text('hint.play')],
        ['ui_cancel', new Text('hint.settings')],
        ['page_down', new Text('hint.page')],
      ]),
    );
  }

  /** The console lists the carts afresh each time, in an order that the last game has changed. */
  clear(): void {
    this.carts = [];
    this.cards = [];
    this.labelled = [];
    this.library = null;
  }

  stock({ carts, library }: EventOf<'carts'>): void {
    this.clear();
    this.carts = carts;
    this.library = new Text('shelf.library', 'folder').with(fitted(library, 290, 'end'));
    this.chosen = this.firstRow = this.scroll = 0;
    this.lookAround();
  }

  attach({ cart, slot, region, problem }: EventOf<'label'>): void {
    if (!(cart in this.carts)) return;
    const evicted = this.labelled[slot];
    if (evicted) evicted.label = undefined;
    const card = (this.labelled[slot] = this.cardAt(cart));
    card.label = region && new Image(...region);
    card.problem = problem;
    this.describeChosen();
  }

  override onControl(actions: Actions): void {
    const rows = this.down.poll(actions) + this.pages.poll(actions) * ROWS;
    const step = this.across.poll(actions);
    const lastRow = Math.ceil(this.carts.length / COLUMNS) - 1;
    const row = Math.floor(this.chosen / COLUMNS);
    if (step !== 0 || rows !== 0)
      this.choose(this.chosen + step + (Math.max(0, Math.min(lastRow, row + rows)) - row) * COLUMNS);
    if (actions.pressed('ui_cancel')) request(OPEN_SETTINGS);
    else if (actions.pressed('ui_confirm')) this.play();
    else this.followPointer(actions.pointer);
  }

  override onUpdate(): void {
    const gap = this.firstRow * ROW_STEP - this.scroll;
    this.scroll += Math.sign(gap) * Math.ceil(Math.abs(gap) / 3);
  }

  override onDraw(r: Renderer): void {
    const { length } = this.carts;
    r.rect(0, 0, r.width, HINTS_TOP, NIGHT);
    drawLogo(r, LEFT, 9, 2);
    if (this.library === null) return;
    if (length === 0) r.text(this.empty, MIDDLE - r.textWidth(this.empty) / 2, 160, MIST);
    else r.text(this.position.with(this.chosen + 1, length), r.width - LEFT - r.textWidth(this.position), 8, MIST);
    r.text(this.problem || this.library, LEFT, NOTE_TOP, this.problem ? CORAL : MIST);
    if (length > COLUMNS * ROWS) this.drawScrollBar(r);

    r.push();
    r.clip(0, TOP - 4, r.width, ROWS * ROW_STEP);
    const first = Math.floor(this.scroll / ROW_STEP) * COLUMNS;
    for (let cart = first; cart < Math.min(length, first + (ROWS + 1) * COLUMNS); cart++) {
      r.push();
      r.translate(LEFT + (cart % COLUMNS) * COLUMN_STEP, TOP + Math.floor(cart / COLUMNS) * ROW_STEP - this.scroll);
      this.cardAt(cart).draw(r, cart === this.chosen);
      r.pop();
    }
    r.pop();
  }

  private drawScrollBar(r: Renderer): void {
    const rows = Math.ceil(this.carts.length / COLUMNS);
    const height = ROWS * ROW_STEP - 8;
    const thumb = Math.max(8, Math.round((height * ROWS) / rows));
    r.rect(r.width - 11, TOP, 3, height, DUSK);
    r.rect(r.width - 11, TOP + ((height - thumb) * this.scroll) / ((rows - ROWS) * ROW_STEP), 3, thumb, AMBER);
  }

  private cardAt(cart: number): Card {
    return (this.cards[cart] ??= new Card(this.carts[cart]));
  }

  private choose(wanted: number): void {
    const cart = Math.max(0, Math.min(this.carts.length - 1, wanted));
    if (cart === this.chosen) return;
    const row = Math.floor(cart / COLUMNS);
    this.chosen = cart;
    this.firstRow = Math.max(row - ROWS + 1, Math.min(this.firstRow, row));
    AudioBus.playSound('sounds/move.mml');
    this.lookAround();
  }

  private play(): void {
    if (this.carts.length === 0) return;
    AudioBus.playSound(this.problem ? 'sounds/trouble.mml' : 'sounds/choose.mml');
    if (!this.problem) request({ type: 'play', cart: this.chosen });
  }

  private followPointer({ x, y, isOnScreen, moved, pressed }: Pointer): void {
    if (!isOnScreen || (!moved && !pressed)) return;
    const column = Math.floor((x - LEFT) / COLUMN_STEP);
    const row = Math.floor((y - TOP) / ROW_STEP);
    const cart = (this.firstRow + row) * COLUMNS + column;
    if (column < 0 || column >= COLUMNS || row < 0 || row >= ROWS || cart >= this.carts.length) return;
    this.choose(cart);
    if (pressed) this.play();
  }

  /** Asks for the labels in view, then for the row below and the row above. */
  private lookAround(): void {
    const first = this.firstRow * COLUMNS;
    const offsets = Array.from(
      { length: (ROWS + 2) * COLUMNS },
      (_, i) => ((i + COLUMNS) % ((ROWS + 2) * COLUMNS)) - COLUMNS,
    );
    request({ type: 'look', carts: offsets.map((offset) => first + offset).filter((cart) => cart in this.carts) });
    this.describeChosen();
  }

  private describeChosen(): void {
    const problem = this.carts.length > 0 ? this.cardAt(this.chosen).problem : undefined;
    this.problem = problem ? fitted(problem[0].toUpperCase() + problem.slice(1), NOTE_WIDTH) : '';
  }
}
