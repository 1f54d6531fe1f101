import { type ActionsOf, Controls, InputMap } from 'rgame-console/sdk';

export const input = InputMap.default.without('fire').merge({
  hop: { buttons: [Controls.KEY_X, Controls.PAD_B, Controls.PAD_X] },
  pause: { buttons: [Controls.KEY_ESCAPE, Controls.PAD_START] },
});

declare module 'rgame-console/sdk' {
  interface CartActions extends ActionsOf<typeof input> {}
}
