import { type ActionsOf, Controls, InputMap } from 'rgame-console/sdk';

export const input = InputMap.default
  .without('fire')
  .merge({ pause: { buttons: [Controls.KEY_ESCAPE, Controls.PAD_START] } });

declare module 'rgame-console/sdk' {
  interface CartActions extends ActionsOf<typeof input> {}
}
