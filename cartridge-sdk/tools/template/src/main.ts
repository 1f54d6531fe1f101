import { defineCart, InputMap } from 'rgame-console/sdk';
import { Meadow } from './meadow.ts';

export default defineCart({ root: () => new Meadow(), input: InputMap.default.without('fire') });
