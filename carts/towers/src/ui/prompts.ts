import { type ActionName, type Actions, Component, Controls, Players } from 'rgame-console/sdk';

const BUTTON_ACTIONS: readonly ActionName[] = [
  'ui_up',
  'ui_down',
  'ui_left',
  'ui_right',
  'ui_confirm',
  'ui_cancel',
  'call_wave',
  'fast_forward',
  'pause',
];

/** Knows what the player last played with, and what their buttons are called. */
export class Prompts extends Component {
  device: 'keys' | 'pad' | 'pointer' = 'keys';

  override onControl(actions: Actions): void {
    if (actions.pointer.moved || actions.pointer.pressed) this.device = 'pointer';
    for (let i = 0; i < BUTTON_ACTIONS.length; i++) if (actions.pressed(BUTTON_ACTIONS[i])) this.device = 'keys';
    const { device } = this.node.system(Players).get(0);
    if (this.device !== 'pointer') this.device = Controls.isGamepad(device ?? Controls.KEYBOARD) ? 'pad' : 'keys';
  }

  /** The button as the player has bound it. */
  nameFor(action: ActionName): string {
    return this.node.system(Players).get(0).buttonName(action);
  }
}
