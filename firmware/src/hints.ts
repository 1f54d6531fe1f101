import {
  type ActionName,
  Node2D,
  type Player,
  Players,
  type Renderer,
  SCREEN_HEIGHT,
  type Text,
} from 'rgame-console/sdk';
import { AMBER, DUSK, MIST, PANEL, SLATE } from './style.ts';

export const HINTS_TOP = SCREEN_HEIGHT - 24;

/** The bar along the bottom, which names the buttons of the device last used. */
export class Hints extends Node2D {
  private player!: Player;

  constructor(private readonly hints: readonly (readonly [action: ActionName, meaning: Text])[]) {
    super({ y: HINTS_TOP, z: 10 });
  }

  override onAdd(): void {
    this.player = this.system(Players).get(0);
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, 24, DUSK);
    r.rect(0, 0, r.width, 1, SLATE);
    for (let i = 0, x = 20; i < this.hints.length; i++) {
      const button = this.player.buttonName(this.hints[i][0], 1);
      const width = Math.ceil(r.textWidth(button)) + 9;
      PANEL.draw(r, x, 4, width, 16);
      r.text(button, x + 5, 5, AMBER);
      r.text(this.hints[i][1], x + width + 6, 5, MIST);
      x += width + Math.ceil(r.textWidth(this.hints[i][1])) + 24;
    }
  }
}
