import type { Actions } from '../input/actions.ts';
import type { ActionName } from '../input/input-map.ts';

const FIRST_REPEAT_TICKS = 24;
const REPEAT_TICKS = 5;

/** Two opposite actions as steps: one on the press, and more while it is held. */
export class KeyRepeat {
  private direction = 0;
  private heldTicks = 0;

  constructor(
    private readonly negative: ActionName,
    private readonly positive: ActionName,
  ) {}

  /** Whether the last step came from holding, and not from the press. */
  get isRepeating(): boolean {
    return this.heldTicks > 0;
  }

  /** Call it once a tick. Answers -1, 0 or 1. */
  poll(actions: Actions): number {
    const pressed = Number(actions.pressed(this.positive)) - Number(actions.pressed(this.negative));
    if (pressed !== 0) {
      this.heldTicks = 0;
      return (this.direction = pressed);
    }
    if (!actions.held(this.direction > 0 ? this.positive : this.negative)) this.direction = 0;
    const waited = ++this.heldTicks - FIRST_REPEAT_TICKS;
    return waited >= 0 && waited % REPEAT_TICKS === 0 ? this.direction : 0;
  }
}
