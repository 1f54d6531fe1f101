import { type Color, type Image, type Renderer, Text } from 'rgame-console/sdk';
import type { ShelfCart } from './channel.ts';
import { AMBER, CORAL, DUSK, fitted, FONT, MIST, NIGHT, SLATE, SNOW, STRIPES } from './style.ts';

export const CARD_WIDTH = 192;
export const LABEL_HEIGHT = 108;
export const CARD_HEIGHT = LABEL_HEIGHT + 30;

const PLAYERS_WIDTH = 70;
const DAMAGED = new Text('shelf.damaged');

/** One cart on the shelf. */
export class Card {
  /** Undefined until the console has looked. */
  label: Image | null | undefined;
  problem: string | undefined;
  private readonly title: string;
  private readonly author: string;
  private readonly initial: string;
  private readonly color: Color;
  private readonly players: Text<['count']> | null;

  constructor({ title, author = '', players, problem }: ShelfCart) {
    this.problem = problem;
    this.title = fitted(title, CARD_WIDTH - 10);
    this.author = fitted(author, CARD_WIDTH - 10 - (players > 1 ? PLAYERS_WIDTH : 0));
    this.initial = [...this.title.trim().toUpperCase()][0] ?? '';
    this.color = STRIPES[[...title].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % STRIPES.length];
    this.players = players > 1 ? new Text('shelf.players', 'count').with(players) : null;
  }

  draw(r: Renderer, isChosen: boolean): void {
    const rim = isChosen ? 2 : 1;
    const edge = isChosen ? AMBER : SLATE;
    r.rect(-rim, 1 - rim, CARD_WIDTH + 2 * rim, CARD_HEIGHT + 2 * rim - 2, edge);
    r.rect(1 - rim, -rim, CARD_WIDTH + 2 * rim - 2, CARD_HEIGHT + 2 * rim, edge);
    r.rect(0, 0, CARD_WIDTH, LABEL_HEIGHT, NIGHT);
    r.rect(0, LABEL_HEIGHT, CARD_WIDTH, CARD_HEIGHT - LABEL_HEIGHT, isChosen ? SLATE : DUSK);

    const { label, problem } = this;
    if (problem !== undefined) this.drawCross(r);
    else if (label) r.imageAt(label, (CARD_WIDTH - label.width) >> 1, (LABEL_HEIGHT - label.height) >> 1);
    else if (label === null) this.drawInitial(r);

    r.text(this.title, 5, LABEL_HEIGHT + 2, SNOW);
    if (problem !== undefined) return r.text(DAMAGED, 5, LABEL_HEIGHT + 15, CORAL);
    r.text(this.author, 5, LABEL_HEIGHT + 15, MIST);
    if (this.players) r.text(this.players, CARD_WIDTH - 5 - r.textWidth(this.players), LABEL_HEIGHT + 15, MIST);
  }

  private drawCross(r: Renderer): void {
    for (let step = -3; step <= 3; step++) {
      r.rect(CARD_WIDTH / 2 - 4 + step * 5, LABEL_HEIGHT / 2 - 4 + step * 5, 8, 8, CORAL);
      r.rect(CARD_WIDTH / 2 - 4 + step * 5, LABEL_HEIGHT / 2 - 4 - step * 5, 8, 8, CORAL);
    }
  }

  private drawInitial(r: Renderer): void {
    r.rect(0, 0, CARD_WIDTH, LABEL_HEIGHT, this.color);
    r.push();
    r.translate(CARD_WIDTH / 2, LABEL_HEIGHT / 2 - 4);
    r.scale(6);
    r.text(this.initial, (1 - r.textWidth(this.initial)) / 2, -FONT.height / 2, NIGHT);
    r.pop();
  }
}
