import assert from 'node:assert/strict';
import { loadSdl } from '../../../console/desktop/sdl.ts';
import {
  AXES,
  buttonBit,
  Input,
  KEYS,
  PAD_BUTTON_COUNT,
  PAD_BUTTONS,
  POINTER_BUTTONS,
} from '../../../console/spec/index.ts';
import { test } from '../../support/test.ts';

test("every key id is SDL's own scancode", () => {
  Object.assign(process.env, { SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' });
  const { SCANCODE } = loadSdl().api.keyboard;
  assert.equal(Object.keys(KEYS).length, 81);
  for (const [name, id] of Object.entries(KEYS)) assert.equal(id, SCANCODE[name.slice('KEY_'.length)], name);
});

test('pad buttons and axes are numbered without gaps', () => {
  assert.deepEqual(
    Object.values(PAD_BUTTONS),
    Array.from({ length: PAD_BUTTON_COUNT }, (_, i) => 4096 + i),
  );
  assert.deepEqual([PAD_BUTTONS.PAD_START, PAD_BUTTONS.PAD_DPAD_UP, PAD_BUTTONS.PAD_TOUCHPAD], [4102, 4107, 4116]);
  assert.deepEqual(Object.values(AXES), [0, 1, 2, 3, 4, 5]);
});

test('every button of every device has a bit of its own', () => {
  const keyboard = [...Object.values(KEYS), ...Object.values(POINTER_BUTTONS)].map((id) => buttonBit(0, id));
  const pads = [1, 2, 3, 4].flatMap((device) => Object.values(PAD_BUTTONS).map((id) => buttonBit(device, id)));
  const bits = [...keyboard, ...pads];
  assert.equal(new Set(bits).size, bits.length);
  assert.ok(bits.every((bit) => bit >= 0 && bit < Input.Words * 32));
  assert.deepEqual(
    [buttonBit(0, PAD_BUTTONS.PAD_A), buttonBit(1, KEYS.KEY_A), buttonBit(5, PAD_BUTTONS.PAD_A)],
    [-1, -1, -1],
  );
});
