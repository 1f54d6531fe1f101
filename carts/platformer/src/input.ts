import { type ActionsOf, Controls, InputMap } from 'rgame-console/sdk';

export const input = InputMap.default.without('fire').merge({
  jump: { buttons: [Controls.KEY_SPACE, Controls.KEY_Z, Controls.PAD_A] },
  pause: { buttons: [Controls.KEY_ESCAPE, Controls.PAD_START] },
});

declare module 'rgame-console/sdk' {
  interface CartActions extends ActionsOf<typeof input> {}
}
