import { assets, CachedLabel, Node2D, type Renderer, SCREEN_WIDTH, type Text, Z } from 'rgame-console/sdk';
import { FULL_HEARTS, type Hero } from '../hero/hero.ts';
import { type Round, STAMPS_PER_LIFE } from '../round.ts';
import { LETTERS_PER_STAGE } from '../stages.ts';
import { caption, clock, CREAM, PANEL } from '../style.ts';

const icons = assets.sheet('sprites/icons.json').animations;
const letters = assets.sheet('sprites/letter.json').animations;
const HEART = icons.get('heart').frames[0].image;
const NO_HEART = icons.get('empty').frames[0].image;
const LIFE = icons.get('life').frames[0].image;
const LETTER = letters.get('shine').frames[0].image;
const NO_LETTER = letters.get('missing').frames[0].image;
const STAMP = assets.sheet('sprites/stamp.json').frames[0].image;

/** Long enough to read for one who runs past the sign. */
const HINT_SECONDS = 2.2;

export class Hud extends Node2D {
  private readonly lives = new CachedLabel((count: number) => `×${count}`);
  private readonly stamps = new CachedLabel((count: number) => `${count}/${STAMPS_PER_LIFE}`);
  private readonly time = new CachedLabel(clock);
  private readonly hint = this.addChild(caption('', 334));
  private hintLeft = 0;

  constructor(
    private readonly round: Round,
    private readonly hero: Hero,
  ) {
    super({ z: Z.HUD });
    this.hint.z = 0;
    this.hint.visible = false;
  }

  showHint(text: Text): void {
    this.hint.text = text;
    this.hintLeft = HINT_SECONDS;
  }

  override onUpdate(dt: number): void {
    this.hintLeft -= dt;
    this.hint.visible = this.hintLeft > 0;
  }

  override onDraw(r: Renderer): void {
    const { round } = this;
    PANEL.draw(r, 6, 6, 172, 24);
    for (let i = 0; i < FULL_HEARTS; i++) r.imageAt(i < this.hero.hearts ? HEART : NO_HEART, 11 + i * 16, 10);
    r.imageAt(LIFE, 68, 10);
    r.text(this.lives.get(round.lives), 86, 12, CREAM);
    r.imageAt(STAMP, 116, 9);
    r.text(this.stamps.get(round.stamps), 135, 12, CREAM);

    const left = SCREEN_WIDTH - 128;
    PANEL.draw(r, left, 6, 122, 24);
    for (let i = 0; i < LETTERS_PER_STAGE; i++) r.imageAt(i < round.letters ? LETTER : NO_LETTER, left + 4 + i * 24, 9);
    r.text(this.time.get(Math.floor(round.seconds)), left + 84, 12, CREAM);
  }
}
