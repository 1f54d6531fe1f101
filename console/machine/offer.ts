// The part of a cart's output, and of a player's settings and replays, that says which buttons do what.
import * as v from 'valibot';
import {
  buttonBit,
  canonicalLocale,
  CONSOLE_BUTTONS,
  GAMEPAD_FIRST,
  KEYBOARD,
  MAX_CONTROL_ID_LENGTH,
  MAX_CONTROLS,
  MAX_GAMEPADS,
  type Offer,
  type Rebindings,
} from '../spec/index.ts';
import { wholeNumber } from './manifest.ts';

const MAX_LOCALES = 256;
const MAX_SHOWN_LENGTH = 128;

export const NO_OFFER: Offer = { locales: [], controls: [] };

const buttonOf = (device: number): v.GenericSchema<number> =>
  v.pipe(
    v.number(),
    v.integer(),
    v.check((id) => buttonBit(device, id) >= 0 && !CONSOLE_BUTTONS.includes(id)),
  );
const controlId = v.pipe(v.string(), v.maxLength(MAX_CONTROL_ID_LENGTH));
const shownText = v.pipe(
  v.string(),
  v.transform((text) => text.slice(0, MAX_SHOWN_LENGTH)),
);

export const localeName: v.GenericSchema<unknown, string> = v.pipe(
  v.string(),
  v.transform(canonicalLocale),
  v.string(),
);

export const rebindings: v.GenericSchema<unknown, Rebindings> = v.pipe(
  v.record(controlId, v.object({ key: v.optional(buttonOf(KEYBOARD)), pad: v.optional(buttonOf(GAMEPAD_FIRST)) })),
  v.maxEntries(4 * MAX_CONTROLS),
);

const offer = v.object({
  locales: v.pipe(v.array(localeName), v.maxLength(MAX_LOCALES)),
  controls: v.pipe(
    v.array(
      v.object({
        id: controlId,
        action: shownText,
        direction: wholeNumber(-1, 1),
        seat: wholeNumber(0, MAX_GAMEPADS - 1),
        name: v.optional(shownText),
        keys: v.array(buttonOf(KEYBOARD)),
        pad: v.array(buttonOf(GAMEPAD_FIRST)),
      }),
    ),
    v.maxLength(MAX_CONTROLS),
  ),
});

/** A cart that offers nonsense offers nothing. */
export function parseOffer(json: string): Offer {
  return v.parse(v.fallback(v.pipe(v.string(), v.parseJson(), offer), NO_OFFER), json);
}
