import assert from 'node:assert/strict';
import { parseOffer } from '../../../console/machine/offer.ts';
import { connect, Controls as C, I18n, input, InputMap, node, port, start, Text } from '../../support/engine.ts';
import { test } from '../../support/test.ts';

const offered = () => parseOffer(Buffer.from(port.offerRecord.buffer, 4, port.offerRecord[0] * 2).toString('utf16le'));
const rebind = (bindings, locale = 'en') => port.prefer({ locale, bindings });
const map = InputMap.default.without('move_y').merge({ boost: { stick: C.AXIS_TRIGGER_RIGHT } });

test('a game offers its languages, and each action and each direction of an axis, under its own names', () => {
  connect({ locales: { en: { controls: { move_x_minus: 'Port' } }, fr: {} } });
  start(node(), { input: map });
  const { locales, controls } = offered();
  const own = controls.filter(({ action }) => !action.startsWith('ui_'));
  assert.deepEqual([locales, controls.length], [['en', 'fr'], 10]);
  assert.deepEqual(
    own.map(({ id, name, keys, pad }) => [id, name, keys, pad]),
    [
      ['move_x-', 'Port', [C.KEY_LEFT, C.KEY_A], [C.PAD_DPAD_LEFT]],
      ['move_x+', undefined, [C.KEY_RIGHT, C.KEY_D], [C.PAD_DPAD_RIGHT]],
      ['fire', undefined, [C.KEY_SPACE], [C.PAD_A]],
      ['boost', undefined, [], [C.PAD_TRIGGER_RIGHT]],
    ],
  );
});

test("a player's button replaces the game's for that action and kind of device, and nothing else", () => {
  const { players, tick, hold, release } = start(node(), { input: map });
  const reads = (button, device = 0) => {
    hold(button, device);
    tick();
    const { actions } = players.get(0);
    const active = actions.declared.filter((name) => actions.held(name)).map((name) => `${name} ${actions.axis(name)}`);
    release(button, device);
    tick();
    return active.join(', ');
  };
  rebind({ fire: { key: C.KEY_X }, 'move_x-': { key: C.KEY_J }, boost: { key: C.KEY_B, pad: C.PAD_Y } });
  assert.deepEqual(
    [C.KEY_X, C.KEY_SPACE, C.KEY_J, C.KEY_A, C.KEY_D, C.KEY_B].map((key) => reads(key)),
    ['fire 1', 'ui_confirm 1', 'move_x -1', 'ui_left 1', 'ui_right 1, move_x 1', 'boost 1'],
  );
  assert.equal(players.get(0).buttonFor('fire'), C.KEY_X);
  assert.deepEqual(
    ['fire', 'move_x', 'ui_confirm'].map((name) => players.get(0).buttonName(name)),
    ['X', 'J →', 'Enter'],
  );
  assert.equal(players.get(0).buttonName('move_x', 1), '→');
  assert.deepEqual([reads(C.PAD_A, 1), reads(C.PAD_Y, 1)], ['ui_confirm 1, fire 1', 'boost 1']);

  rebind({ fire: { pad: C.PAD_TRIGGER_RIGHT }, boost: { pad: C.PAD_Y } });
  input.setAxis(1, C.AXIS_TRIGGER_RIGHT, 1);
  tick();
  assert.deepEqual(
    ['fire', 'boost'].map((name) => players.get(0).actions.held(name)),
    [true, false],
  );
  input.setAxis(1, C.AXIS_TRIGGER_RIGHT, 0);
  rebind({});
  assert.equal(reads(C.KEY_SPACE), 'ui_confirm 1, fire 1');
});

test('a seat with a map of its own is rebound by itself', () => {
  connect({ players: 2 });
  const { players, tick, hold } = start();
  players.get(1).inputMap = InputMap.default.merge({ fire: { buttons: [C.KEY_M] } });
  players.seat(0, 0);
  players.seat(1, 0);
  tick();
  assert.deepEqual(
    offered()
      .controls.filter(({ action }) => action === 'fire')
      .map(({ id }) => id),
    ['fire', '1:fire'],
  );
  rebind({ '1:fire': { key: C.KEY_N } });
  hold(C.KEY_N);
  tick();
  assert.deepEqual(
    players.seats.map(({ actions }) => actions.held('fire')),
    [false, true],
  );
});

test('a change of language reaches a running game, whose own choice otherwise stands', () => {
  connect({ locales: { en: { hi: 'Hello' }, de: { hi: 'Hallo' }, fr: { hi: 'Salut' } } });
  const { tick } = start();
  const after = (change) => (change(), tick(), String(new Text('hi')));
  assert.deepEqual(
    [
      after(() => rebind({}, 'de-AT')),
      after(() => (I18n.locale = 'fr')),
      after(() => rebind({ fire: { key: 4 } }, 'de-AT')),
      after(() => rebind({}, 'ja')),
    ],
    ['Hallo', 'Salut', 'Salut', 'Hello'],
  );
});
