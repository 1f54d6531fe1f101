import { Node2D, type Renderer, SCREEN_HEIGHT, SCREEN_WIDTH, Text, TICK_SECONDS, wrapText } from 'rgame-console/sdk';
import type { EventOf, Moment } from './channel.ts';
import { AMBER, CORAL, fitted, FONT, LAYER, MINT, MIST, PANEL, SLATE, SNOW } from './style.ts';

const WIDTH = SCREEN_WIDTH - 12;
const BAR_TOP = SCREEN_HEIGHT - 28;
const MAX_LINES = 10;
const LINE = 13;

/** What `rgame-cart dev` shows: a build's errors at the top, and at the bottom where in time a held game is. */
export class DevOverlay extends Node2D {
  moment: Moment | null = null;
  private lines: readonly string[] = [];
  private heading = new Text('dev.build');
  private readonly pausedAt = new Text('dev.paused', 'tick', 'seconds');
  private readonly pausedKeys = new Text('dev.paused_keys');
  private readonly replaying = new Text('dev.replaying');
  private readonly replayingKeys = new Text('dev.replaying_keys');

  constructor() {
    super({ x: 6, z: LAYER.NOTICE - 1 });
  }

  showProblem({ kind, message }: EventOf<'problem'>): void {
    const lines = message === null ? [] : wrapText(message.slice(0, 4000), WIDTH - 20, FONT);
    this.heading = new Text(`dev.${kind}`);
    this.lines = lines.slice(0, MAX_LINES).map((line) => fitted(line, WIDTH - 20));
  }

  override onDraw(r: Renderer): void {
    const { lines, moment } = this;
    if (lines.length > 0) {
      PANEL.draw(r, 0, 6, WIDTH, lines.length * LINE + 26);
      r.text(this.heading, 10, 11, CORAL);
      for (let i = 0; i < lines.length; i++) r.text(lines[i], 10, 27 + i * LINE, SNOW);
    }
    if (moment === null) return;
    const { tick, goal } = moment;
    const keys = goal === null ? this.pausedKeys : this.replayingKeys;
    PANEL.draw(r, 0, BAR_TOP, WIDTH, 22);
    r.text(
      goal === null ? this.pausedAt.with(tick, Math.floor(tick * TICK_SECONDS)) : this.replaying,
      10,
      BAR_TOP + 4,
      AMBER,
    );
    r.text(keys, WIDTH - 10 - r.textWidth(keys), BAR_TOP + 4, MIST);
    if (goal === null) return;
    r.rect(130, BAR_TOP + 9, 280, 4, SLATE);
    r.rect(130, BAR_TOP + 9, (280 * tick) / Math.max(1, goal), 4, MINT);
  }
}
