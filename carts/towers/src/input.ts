import { type ActionsOf, Controls, InputMap } from 'rgame-console/sdk';

export const input = InputMap.default.without('move_x', 'move_y', 'fire').merge({
  call_wave: { buttons: [Controls.KEY_N, Controls.PAD_Y] },
  fast_forward: { buttons: [Controls.KEY_F, Controls.PAD_X] },
  pause: { buttons: [Controls.KEY_ESCAPE, Controls.KEY_P, Controls.PAD_START] },
});

declare module 'rgame-console/sdk' {
  interface CartActions extends ActionsOf<typeof input> {}
}
