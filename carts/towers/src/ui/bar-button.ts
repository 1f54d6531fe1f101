import {
  type ActionName,
  type Actions,
  type Image,
  Node2D,
  type Renderer,
  Signal,
  type TextLike,
} from 'rgame-console/sdk';
import { BUTTON, CREAM, GOLD, LIT_BUTTON, SMALL } from '../style.ts';
import { Prompts } from './prompts.ts';

const HEIGHT = 22;

/** A button to click, which also answers to an action and shows that action's key. */
export class BarButton extends Node2D {
  readonly onPress: Signal = new Signal();
  caption: TextLike = '';
  isLit = false;
  isEnabled = true;
  private isPointedAt = false;
  private key = '';

  constructor(
    x: number,
    width: number,
    private readonly icon: Image,
    private readonly action: ActionName,
  ) {
    super({ x, y: 3, width });
  }

  override onControl(actions: Actions): void {
    const { pointer } = actions;
    const prompts = this.system(Prompts);
    const across = pointer.x - this.x;
    this.key = prompts.nameFor(this.action);
    this.isPointedAt =
      prompts.device === 'pointer' && across >= 0 && across < this.width && pointer.y < this.y + HEIGHT;
    if (this.isEnabled && (actions.pressed(this.action) || (this.isPointedAt && pointer.pressed))) this.onPress.emit();
  }

  override onDraw(r: Renderer): void {
    if (!this.isEnabled) r.fade(0.35);
    (this.isEnabled && (this.isLit || this.isPointedAt) ? LIT_BUTTON : BUTTON).draw(r, 0, 0, this.width, HEIGHT);
    r.clip(0, 0, this.width - 3, HEIGHT);
    r.imageAt(this.icon, 3, 3);
    r.text(this.caption, 20, 5, CREAM, 0, SMALL);
    r.text(this.key, Math.max(20, this.width - 6 - Math.ceil(SMALL.textWidth(this.key))), 5, GOLD, 0, SMALL);
  }
}
