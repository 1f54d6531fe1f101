import {
  type ActionName,
  Controls,
  I18n,
  Node2D,
  Players,
  type Renderer,
  SCREEN_HEIGHT,
  type Text,
} from 'rgame-console/sdk';
import { AMBER, DUSK, MIST, PANEL, SLATE } from './style.ts';

export const HINTS_TOP = SCREEN_HEIGHT - 24;

/** The bar along the bottom, which names the buttons of the device last used. */
export class Hints extends Node2D {
  private buttons: readonly string[] = [];
  private namedFor = -1;

  constructor(private readonly hints: readonly (readonly [action: ActionName, meaning: Text])[]) {
    super({ y: HINTS_TOP, z: 10 });
  }

  override onAdd(): void {
    this.onUpdate();
  }

  override onUpdate(): void {
    const player = this.system(Players).get(0);
    const situation = I18n.generation * 2 + Number(Controls.isGamepad(player.device ?? Controls.KEYBOARD));
    if (situation !== this.namedFor) this.nameButtons();
    this.namedFor = situation;
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, 24, DUSK);
    r.rect(0, 0, r.width, 1, SLATE);
    for (let i = 0, x = 20; i < this.buttons.length; i++) {
      const width = Math.ceil(r.textWidth(this.buttons[i])) + 9;
      PANEL.draw(r, x, 4, width, 16);
      r.text(this.buttons[i], x + 5, 5, AMBER);
      r.text(this.hints[i][1], x + width + 6, 5, MIST);
      x += width + Math.ceil(r.textWidth(this.hints[i][1])) + 24;
    }
  }

  private nameButtons(): void {
    const player = this.system(Players).get(0);
    this.buttons = this.hints.map(([action]) => player.buttonName(action, 1));
  }
}
