import { type Image, Node2D, type Renderer, SCREEN_WIDTH, Text, Z } from 'rgame-console/sdk';
import { framesOf } from '../battle/bug-pictures.ts';
import type { Field } from '../battle/field.ts';
import { type BugName, BUGS } from '../rules/bugs.ts';
import {
  BERRY_ICON,
  CALL_ICON,
  COIN_ICON,
  CREAM,
  FAST_ICON,
  FLAG_ICON,
  GOLD,
  JAM,
  PANEL,
  PAUSE_ICON,
  SMALL,
  TAN,
} from '../style.ts';
import { BarButton } from './bar-button.ts';

const LOW_LIVES = 5;

interface Portrait {
  readonly image: Image;
  readonly y: number;
  readonly scale: number;
}

/** Fliers hover above their origin, and the king would not fit at his own size. */
function portraitOf(bug: BugName): Portrait {
  return { image: framesOf(bug)[0], y: BUGS[bug].flies ? 25 : 20, scale: bug === 'king' ? 0.5 : 1 };
}

/** Lives, gold and the wave; who comes next; and the three buttons. */
export class TopBar extends Node2D {
  readonly call = this.addChild(new BarButton(384, 130, CALL_ICON, 'call_wave'));
  readonly fast = this.addChild(new BarButton(516, 58, FAST_ICON, 'fast_forward'));
  readonly pause = this.addChild(new BarButton(576, 58, PAUSE_ICON, 'pause'));
  private readonly lives = new Text('hud.number', 'value');
  private readonly gold = new Text('hud.number', 'value');
  private readonly wave = new Text('hud.waves', 'number', 'total');
  private readonly next = new Text('hud.next');
  private readonly begin = new Text('hud.begin');
  private readonly early = new Text('hud.early', 'seconds');
  private readonly underWay = new Text('hud.under_way');
  private readonly speed = new Text('hud.speed', 'times');
  private readonly portraits: readonly (readonly Portrait[])[];
  private shownGold = 0;
  private age = 0;

  constructor(private readonly field: Field) {
    super({ z: Z.HUD });
    this.portraits = field.garden.waves.map((wave) => wave.map(([bug]) => portraitOf(bug)));
  }

  override onUpdate(dt: number): void {
    const { director, stores } = this.field;
    const { call } = this;
    this.age += dt;
    const owed = stores.gold - this.shownGold;
    this.shownGold += Math.sign(owed) * Math.ceil(Math.abs(owed) / 5);
    call.isEnabled = director.canCall;
    call.isLit = director.secondsLeft <= 5 && this.age % 0.8 < 0.4;
    if (director.number === 0) call.caption = this.begin;
    else call.caption = director.canCall ? this.early.with(director.secondsLeft) : this.underWay;
    this.fast.caption = this.speed.with(this.fast.isLit ? 3 : 1);
  }

  override onDraw(r: Renderer): void {
    const { director, stores } = this.field;
    PANEL.draw(r, -4, -4, SCREEN_WIDTH + 8, 34);
    r.imageAt(BERRY_ICON, 6, 6);
    r.text(this.lives.with(stores.lives), 24, 8, stores.lives <= LOW_LIVES ? JAM : CREAM, 0, SMALL);
    r.imageAt(COIN_ICON, 46, 6);
    r.text(this.gold.with(this.shownGold), 64, 8, GOLD, 0, SMALL);
    r.imageAt(FLAG_ICON, 96, 6);
    r.text(this.wave.with(director.number, director.waves.length), 114, 8, CREAM, 0, SMALL);

    const portraits = this.portraits.at(director.number);
    if (!portraits) return;
    const left = 380 - 31 * portraits.length;
    r.text(this.next, left - 4 - Math.ceil(SMALL.textWidth(this.next)), 8, TAN, 0, SMALL);
    for (let i = 0; i < portraits.length; i++) {
      const { image, y, scale } = portraits[i];
      r.image(image, left + 15 + 31 * i, y, 0, scale, scale);
    }
  }
}
