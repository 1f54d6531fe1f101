import { DEFAULT_SKIN, DialogueBox, PlayerLayer, type Renderer, Text } from 'rgame-console/sdk';
import { ALL_SHARDS, type Quest } from './quest.ts';
import { SHARD_SHEET } from './shard.ts';
import { CREAM, GOLD, SMALL } from './style.ts';

const SAVED_NOTE_SECONDS = 1.5;

export class Hud extends PlayerLayer {
  readonly dialogue = this.addChild(new DialogueBox());
  private readonly count = new Text('hud.shards', 'found', 'all');
  private readonly saved = new Text('hud.saved');
  private noteLeft = 0;

  constructor(
    seat: number,
    private readonly quest: Quest,
  ) {
    super(seat);
    quest.onSaved.connect(() => (this.noteLeft = SAVED_NOTE_SECONDS));
  }

  override onUpdate(dt: number): void {
    this.noteLeft -= dt;
  }

  override onDraw(r: Renderer): void {
    this.count.with(this.quest.state.shards.length, ALL_SHARDS);
    DEFAULT_SKIN.panel.draw(r, 8, 8, r.textWidth(this.count, SMALL) + 29, 20);
    r.imageAt(SHARD_SHEET.frames[0].image, 13, 12);
    r.text(this.count, 30, 11, CREAM, 0, SMALL);
    if (this.noteLeft <= 0) return;
    DEFAULT_SKIN.panel.draw(r, 8, 30, r.textWidth(this.saved, SMALL) + 12, 18);
    r.text(this.saved, 14, 32, GOLD, 0, SMALL);
  }
}
