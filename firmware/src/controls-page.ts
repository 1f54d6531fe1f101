import { AudioBus, I18n, type Menu, MenuItem, type MenuRow, Node2D, type Renderer, Text } from 'rgame-console/sdk';
import { printedName } from './buttons.ts';
import { type Control, type MenuState, request } from './channel.ts';
import { RebindPrompt } from './rebind-prompt.ts';
import { AMBER, fitted, MIDDLE, MIST, NIGHT, systemMenu } from './style.ts';

const WIDTH = 460;
const TOP = 84;
const CELL_WIDTH = 120;
/** Where the two columns start in a row. */
const CELLS = [184, 184 + CELL_WIDTH + 4];
const SIDES = ['key', 'pad'] as const;

function nameOf({ name, action, direction, seat }: Control): string {
  const key = `action.${action}${['_minus', '', '_plus'][direction + 1]}`;
  const words = action.replace(/[_-]+/g, ' ').replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`);
  const spelt = words.slice(0, 1).toUpperCase() + words.slice(1) + [' −', '', ' +'][direction + 1];
  const plain = name ?? (I18n.has(key) ? I18n.t(key) : spelt);
  return seat > 0 ? I18n.t('rebinding.seat', { number: seat + 1, name: plain }) : plain;
}

class ControlRow extends MenuItem {
  private cells: readonly { readonly text: string; readonly isChanged: boolean }[] = [];

  constructor(
    readonly control: Control,
    private readonly page: ControlsPage,
  ) {
    super(fitted(nameOf(control), CELLS[0] - 8));
  }

  refresh({ rebindings, keyNames }: MenuState): void {
    const { id, keys, pad } = this.control;
    this.cells = SIDES.map((side) => {
      const own = side === 'key' ? keys : pad;
      const chosen = Object.hasOwn(rebindings, id) ? rebindings[id][side] : undefined;
      const names = (chosen === undefined ? own.slice(0, 8) : [chosen]).map((button) => printedName(button, keyNames));
      return { text: fitted(names.join(', ') || '–', CELL_WIDTH - 8), isChanged: chosen !== undefined };
    });
  }

  override activate(): void {
    this.page.ask(this);
  }

  override adjust(direction: number): void {
    this.page.side = Number(direction > 0);
  }

  override click(x: number): void {
    this.page.side = Number(x >= CELLS[1]);
    this.activate();
  }

  override drawValue(r: Renderer, { color, font }: MenuRow): void {
    if (this.page.menu.focused === this) r.rect(CELLS[this.page.side], -1, CELL_WIDTH, font.height + 2, NIGHT);
    for (let side = 0; side < this.cells.length; side++) {
      r.text(this.cells[side].text, CELLS[side] + 4, 0, this.cells[side].isChanged ? AMBER : color);
    }
  }
}

/** A row for each of the game's controls, with a column for the keyboard and one for pads. */
export class ControlsPage extends Node2D {
  readonly heading = new Text('menu.controls');
  readonly menu: Menu = this.addChild(systemMenu(TOP, WIDTH, 13));
  side = 0;
  private readonly rows: readonly ControlRow[];
  private readonly columns = [new Text('rebinding.keyboard'), new Text('rebinding.pad')];
  private prompt: RebindPrompt | null = null;

  constructor(state: MenuState) {
    super();
    const isForMenus = ({ action }: Control): number => Number(action.startsWith('ui_'));
    const controls = state.controls.toSorted((a, b) => a.seat - b.seat || isForMenus(a) - isForMenus(b));
    this.rows = controls.map((control) => this.menu.add(new ControlRow(control, this)));
    this.menu.button(new Text('rebinding.defaults'), () => request({ type: 'resetControls' }));
    this.menu.onCancel.connect(() => {
      AudioBus.playSound('sounds/back.mml');
      this.queueFree();
    });
    this.refresh(state);
  }

  refresh(state: MenuState): void {
    for (const row of this.rows) row.refresh(state);
  }

  ask({ control, label }: ControlRow): void {
    this.prompt = this.addChild(new RebindPrompt(control.id, label.toString(), SIDES[this.side]));
  }

  override onUpdate(): void {
    this.menu.paused = this.prompt?.isInTree === true;
  }

  override onDraw(r: Renderer): void {
    for (let side = 0; side < SIDES.length; side++)
      r.text(this.columns[side], MIDDLE - WIDTH / 2 + 16 + CELLS[side], TOP - 16, MIST);
  }
}
