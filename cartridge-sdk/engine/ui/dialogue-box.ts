import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../console/spec/index.ts';
import { checkKeys } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { Z } from '../drawing/z-bands.ts';
import type { Actions } from '../input/actions.ts';
import { Node2D } from '../scene/node2d.ts';
import { defaultFont } from '../text/default-font.ts';
import type { TextLike } from '../text/font.ts';
import { Paragraph } from '../text/paragraph.ts';
import { Menu } from './menu.ts';
import { DEFAULT_SKIN, type Skin } from './skin.ts';

export interface DialogueBoxOptions {
  /** Lines a page; 3 when left out. */
  readonly lines?: number;
  /** Characters a second; Infinity shows a page at once. */
  readonly speed?: number;
  readonly skin?: Skin;
}

export interface SayOptions {
  readonly speaker?: TextLike;
  /** Offered after the last page. */
  readonly choices?: readonly TextLike[];
}

/** One thing said. A Script can yield it, and then read `choice`. */
export class Dialogue {
  isFinished = false;
  /** The index of the answer that was picked; null until then, and when there were none. */
  choice: number | null = null;
  readonly onFinished: Signal<[choice: number | null]> = new Signal();

  constructor(
    readonly text: TextLike,
    readonly options: SayOptions,
  ) {}
}

const MARGIN = 8;
const MAX_CHOICE_ROWS = 4;

/**
 * Speech along the bottom of its parent, or of the screen when the parent has no size; put it in a PlayerLayer for one
 * player. Confirm or a click shows the rest of a page, and then turns it.
 */
export class DialogueBox extends Node2D {
  private readonly queue: Dialogue[] = [];
  private readonly paragraph: Paragraph;
  private readonly menu: Menu;
  private readonly linesPerPage: number;
  private readonly speed: number;
  private readonly skin: Skin;
  private page = 0;
  private shown = 0;
  private isAdvancing = false;
  /** False until a dialogue has had an update, so that the press that opened it does not also turn it. */
  private isListening = false;

  constructor(options: DialogueBoxOptions = {}) {
    super({ z: Z.MENU });
    checkKeys('DialogueBox', options, ['lines', 'speed', 'skin']);
    this.linesPerPage = Math.max(1, options.lines ?? 3);
    this.speed = options.speed ?? 60;
    this.skin = options.skin ?? DEFAULT_SKIN;
    this.paragraph = new Paragraph('', { font: this.skin.font });
    this.menu = this.addChild(new Menu({ skin: this.skin, rows: MAX_CHOICE_ROWS, visible: false, z: 1 }));
  }

  /** It stays true through the control phase of the press that closes it, so that press cannot start a new talk. */
  get isOpen(): boolean {
    return this.queue.length > 0;
  }

  /** The lines of the page that is showing. */
  get pageLines(): string[] {
    return this.isOpen ? this.paragraph.lines.slice(this.firstLine, this.firstLine + this.linesPerPage) : [];
  }

  /** Shows some text, after whatever is being said already. */
  say(text: TextLike, options: SayOptions = {}): Dialogue {
    checkKeys('say', options, ['speaker', 'choices']);
    const dialogue = new Dialogue(text, options);
    if (this.queue.push(dialogue) === 1) this.begin();
    return dialogue;
  }

  /** Ends everything that is being said, with no choice made. */
  close(): void {
    for (let count = this.queue.length; count > 0; count--) this.finish();
  }

  override onControl(actions: Actions): void {
    if (this.isListening && !this.menu.visible && (actions.pressed('ui_confirm') || actions.pointer.pressed)) {
      this.isAdvancing = true;
    }
  }

  override onUpdate(dt: number): void {
    if (!this.isOpen) return;
    this.layOut();
    this.isListening = true;
    const hasChoices = this.menu.items.length > 0;
    if (this.isAdvancing) {
      this.isAdvancing = false;
      if (this.shown < this.pageLength) this.shown = this.pageLength;
      else if (!this.isLastPage) this.turnTo(this.page + 1);
      else if (!hasChoices || this.queue[0].choice !== null) return this.finish();
    }
    this.shown += this.speed * dt;
    this.menu.visible = hasChoices && this.isLastPage && this.shown >= this.pageLength;
  }

  override onDraw(r: Renderer): void {
    if (!this.isOpen) return;
    const { skin, paragraph, firstLine } = this;
    const { padding } = skin;
    const { width, height } = this.transform;
    const { lines, lineStep } = paragraph;
    skin.panel.draw(r, 0, 0, width, height);
    let left = Math.min(this.shown, this.pageLength) | 0;
    for (let line = firstLine; line < Math.min(lines.length, firstLine + this.linesPerPage) && left > 0; line++) {
      paragraph.drawLine(r, line, padding, padding + (line - firstLine) * lineStep, skin.focusedText, 0, left);
      left -= lines[line].length;
    }
    if (this.shown >= this.pageLength && !this.menu.visible) {
      r.triangle(width - 15, height - 9, width - 5, height - 9, width - 10, height - 4, skin.accent);
    }
    const { speaker } = this.queue[0].options;
    if (speaker === undefined) return;
    const font = skin.font ?? defaultFont();
    skin.panel.draw(r, 0, -font.height - 8, Math.ceil(font.textWidth(speaker)) + 2 * padding, font.height + 6);
    r.text(speaker, padding, -font.height - 5, skin.accent, 0, font);
  }

  private get pageCount(): number {
    return Math.ceil(this.paragraph.lines.length / this.linesPerPage);
  }

  /** A change of language or of width may have left fewer pages. */
  private get firstLine(): number {
    return Math.min(this.page, this.pageCount - 1) * this.linesPerPage;
  }

  private get isLastPage(): boolean {
    return this.page >= this.pageCount - 1;
  }

  private get pageLength(): number {
    const { lines } = this.paragraph;
    let length = 0;
    for (let i = this.firstLine; i < Math.min(lines.length, this.firstLine + this.linesPerPage); i++)
      length += lines[i].length;
    return length;
  }

  private turnTo(page: number): void {
    this.page = page;
    this.shown = 0;
  }

  private begin(): void {
    const [dialogue] = this.queue;
    this.paragraph.text = dialogue.text;
    this.turnTo(0);
    dialogue.options.choices?.forEach((choice, index) => {
      this.menu.button(choice, () => {
        dialogue.choice = index;
        this.isAdvancing = true;
      });
    });
    this.layOut();
  }

  private finish(): void {
    const dialogue = this.queue.shift();
    this.menu.clear();
    this.menu.visible = this.isListening = this.isAdvancing = false;
    if (this.isOpen) this.begin();
    if (!dialogue) return;
    dialogue.isFinished = true;
    dialogue.onFinished.emit(dialogue.choice);
  }

  private layOut(): void {
    const { transform, paragraph, menu } = this;
    const area = this.parent?.transform;
    transform.width = (area?.width || SCREEN_WIDTH) - 2 * MARGIN;
    transform.height = this.linesPerPage * paragraph.lineStep + 2 * this.skin.padding;
    transform.x = MARGIN;
    transform.y = (area?.height || SCREEN_HEIGHT) - transform.height - MARGIN;
    paragraph.width = transform.width - 2 * this.skin.padding;
    menu.x = transform.width - menu.panelWidth;
    menu.y = -menu.panelHeight - 2;
  }
}
