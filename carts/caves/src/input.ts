import { type ActionsOf, Controls, InputMap } from 'rgame-console/sdk';

export const input = InputMap.default.without('move_y').merge({
  thrust: { buttons: [Controls.KEY_UP, Controls.KEY_W, Controls.PAD_TRIGGER_RIGHT, Controls.PAD_B] },
  pause: { buttons: [Controls.KEY_ESCAPE, Controls.PAD_START] },
});

declare module 'rgame-console/sdk' {
  interface CartActions extends ActionsOf<typeof input> {}
}
