import { AudioBus, type Color, Node2D, type Renderer, Text } from 'rgame-console/sdk';
import type { EventOf, NoticeKind } from './channel.ts';
import { CORAL, fitted, LAYER, MINT, MIST, PANEL, SNOW } from './style.ts';

const MAX_SHOWN = 3;
const GOOD_NEWS: readonly NoticeKind[] = ['saving_again', 'screenshot', 'making_gif', 'gif', 'saves_imported'];
const NOT_SAVED = new Text('notice.not_saved');
/** After this long, a warning that stands shrinks to two words, to be out of the game's way. */
const SHRINKS_AFTER = 12;
/** These stay up until one of the notices that end them comes. */
const ENDED_BY: Partial<Record<NoticeKind, readonly NoticeKind[]>> = {
  cannot_save: ['saving_again'],
  making_gif: ['gif', 'cannot_capture'],
};

interface Notice {
  readonly kind: NoticeKind;
  text: Text;
  detail: string;
  age: number;
  readonly color: Color;
  secondsLeft: number;
}

/** Short messages in the top right corner, over whatever is on. */
export class Notices extends Node2D {
  private notices: Notice[] = [];

  constructor() {
    super({ z: LAYER.NOTICE });
  }

  post({ kind, detail }: EventOf<'notice'>): void {
    const isGood = GOOD_NEWS.includes(kind);
    const kept = this.notices.filter((other) => other.kind !== kind && !ENDED_BY[other.kind]?.includes(kind));
    const notice = {
      kind,
      age: 0,
      text: new Text(`notice.${kind}`),
      detail: fitted(detail, isGood ? 330 : 590, 'end'),
      color: isGood ? MINT : CORAL,
      secondsLeft: kind in ENDED_BY ? Infinity : isGood ? 3 : 7,
    };
    // The ones with the least time left make way, so a standing warning cannot be crowded out.
    this.notices = [
      ...kept.sort((a, b) => Math.sign(b.secondsLeft - a.secondsLeft) || 0).slice(0, MAX_SHOWN - 1),
      notice,
    ];
    if (!isGood) AudioBus.playSound('sounds/trouble.mml');
  }

  override onUpdate(dt: number): void {
    const { notices } = this;
    for (let i = notices.length - 1; i >= 0; i--) {
      const notice = notices[i];
      if ((notice.secondsLeft -= dt) <= 0) notices.splice(i, 1);
      if ((notice.age += dt) < SHRINKS_AFTER || notice.kind !== 'cannot_save') continue;
      notice.text = NOT_SAVED;
      notice.detail = '';
    }
  }

  override onDraw(r: Renderer): void {
    for (let i = 0, top = 6; i < this.notices.length; i++) {
      const { text, detail, color } = this.notices[i];
      const width = Math.ceil(Math.max(r.textWidth(text), r.textWidth(detail))) + 20;
      const height = detail === '' ? 22 : 35;
      const left = r.width - 6 - width;
      PANEL.draw(r, left, top, width, height);
      r.rect(left + 1, top + 1, 3, height - 2, color);
      r.text(text, left + 11, top + 4, SNOW);
      r.text(detail, left + 11, top + 17, MIST);
      top += height + 4;
    }
  }
}
