import { checkKeys, notNegative } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { TIME_SLACK } from '../../util/time.ts';
import type { Actions } from '../input/actions.ts';
import type { ActionName } from '../input/input-map.ts';
import { Component } from '../scene/component.ts';

export interface ActionTriggerOptions {
  /** The least time between two triggers, in seconds. */
  readonly cooldown?: number;
  /** Whether holding the action triggers again after each cooldown. When left out, it does if there is a cooldown. */
  readonly repeat?: boolean;
}

/** Turns an action into a signal, at most once a cooldown: a gun's trigger. */
export class ActionTrigger extends Component {
  readonly onTrigger: Signal = new Signal();
  cooldown: number;
  private readonly repeats: boolean;
  private remaining = 0;

  constructor(
    private readonly action: ActionName,
    options: ActionTriggerOptions = {},
  ) {
    super();
    checkKeys('ActionTrigger', options, ['cooldown', 'repeat']);
    this.cooldown = notNegative('cooldown', options.cooldown ?? 0);
    this.repeats = options.repeat ?? this.cooldown > 0;
  }

  override onControl(actions: Actions): void {
    const isWanted = this.repeats ? actions.held(this.action) : actions.pressed(this.action);
    if (!isWanted || this.remaining > TIME_SLACK) return;
    this.remaining = this.cooldown;
    this.onTrigger.emit();
  }

  override onUpdate(dt: number): void {
    this.remaining -= dt;
  }
}
