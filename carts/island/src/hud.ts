import { DialogueBox, PlayerLayer, type Renderer, Text, type TextLike } from 'rgame-console/sdk';
import { EMPTY_HEART, FULL_HEART } from './heart.ts';
import { MAX_HEARTS } from './hero.ts';
import type { Party } from './party.ts';
import { ALL_SHARDS, type Quest } from './quest.ts';
import { SHARD_SHEET } from './shard.ts';
import { INK, SKIN, SMALL, WINE } from './style.ts';

const SAVED_NOTE_SECONDS = 1.5;
const PANEL_HEIGHT = 24;

export class Hud extends PlayerLayer {
  readonly dialogue = this.addChild(new DialogueBox({ skin: SKIN }));
  private readonly count = new Text('hud.shards', 'found', 'all');
  private readonly saved = new Text('hud.saved');
  private readonly fainted = new Text('hud.fainted');
  private noteLeft = 0;

  constructor(
    seat: number,
    private readonly quest: Quest,
    private readonly party: Party,
  ) {
    super(seat);
    quest.onSaved.connect(() => (this.noteLeft = SAVED_NOTE_SECONDS));
  }

  override onUpdate(dt: number): void {
    this.noteLeft -= dt;
  }

  override onDraw(r: Renderer): void {
    const hearts = this.party.heroes.at(this.seat)?.hearts ?? 0;
    this.count.with(this.quest.state.shards.length, ALL_SHARDS);
    const width = r.textWidth(this.count, SMALL) + 76;
    SKIN.panel.draw(r, 8, 8, width, PANEL_HEIGHT);
    for (let i = 0; i < MAX_HEARTS; i++) r.imageAt(i < hearts ? FULL_HEART : EMPTY_HEART, 14 + 14 * i, 14);
    r.imageAt(SHARD_SHEET.frames[0].image, 61, 14);
    r.text(this.count, 76, 14, INK, 0, SMALL);
    if (hearts === 0 && !this.party.isDown) this.drawNote(r, this.fainted, width + 10);
    else if (this.noteLeft > 0) this.drawNote(r, this.saved, width + 10);
  }

  private drawNote(r: Renderer, text: TextLike, left: number): void {
    SKIN.panel.draw(r, left, 8, r.textWidth(text, SMALL) + 16, PANEL_HEIGHT);
    r.text(text, left + 8, 14, WINE, 0, SMALL);
  }
}
