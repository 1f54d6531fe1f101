import assert from 'node:assert/strict';
import {
  ActionMapper,
  Actions,
  connect,
  Controls as C,
  Devices,
  input,
  InputMap,
  node,
  record,
  start,
} from '../../support/engine.ts';
import { near } from '../../support/near.ts';
import { test } from '../../support/test.ts';

const edges = (actions, name) =>
  [actions.held(name), actions.pressed(name), actions.released(name)].map(Number).join('');

test('Actions answers for what it declares, and throws for anything else', () => {
  const actions = new Actions({
    held: { fire: true, jump: false, run: true },
    prevHeld: { jump: true, run: true },
    axes: { move_x: 1 },
  });
  assert.deepEqual(
    ['fire', 'jump', 'run'].map((name) => edges(actions, name)),
    ['110', '001', '100'],
  );
  assert.deepEqual(
    [actions.axis('move_x'), actions.declared, actions.actionsFor(3) === actions],
    [1, ['fire', 'jump', 'run', 'move_x'], true],
  );
  for (const ask of ['held', 'pressed', 'released', 'axis'])
    assert.throws(() => actions[ask]('fyre'), /no such action 'fyre'. Did you mean 'fire'/);
  assert.throws(() => actions.axis('toString'), /no such action/);
});

function polling(map, device) {
  const mapper = new ActionMapper(map, device);
  return () => mapper.poll(new Devices(input.take()));
}

test('a button is pressed once, held, and released once', () => {
  const poll = polling(InputMap.default, C.KEYBOARD);
  const states = [true, true, false, false].map((isDown) => {
    input.setButton(0, C.KEY_SPACE, isDown);
    return edges(poll(), 'fire');
  });
  assert.deepEqual(states, ['110', '100', '001', '000']);
  assert.equal(poll(), poll());
});

test('two-button axes cancel out, and several pairs do not add up', () => {
  const poll = polling(InputMap.default, C.KEYBOARD);
  const values = [C.KEY_LEFT, C.KEY_A, C.KEY_D].map((key) => {
    input.setButton(0, key, true);
    return poll().axis('move_x');
  });
  assert.deepEqual(values, [-1, -1, 0]);
});

test("a stick's dead zone rescales, and as a button it does not chatter", () => {
  const poll = polling(InputMap.default, C.gamepad(1));
  const tilt = (value) => {
    input.setAxis(2, C.AXIS_LEFT_X, value);
    return poll();
  };
  near(
    [0.1, 0.2, 0.6, -0.6, -1].map((value) => tilt(value).axis('move_x')),
    [0, 0, 0.5, -0.5, -1],
    1e-4,
  );
  assert.deepEqual(
    [0, 0.45, 0.55, 0.45, 0.3].map((value) => edges(tilt(value), 'ui_right')),
    ['000', '000', '110', '100', '001'],
  );
});

test('merge adds and replaces without changing either map, and ui actions are always there', () => {
  const base = new InputMap({ jump: { buttons: [C.KEY_Z] }, ui_cancel: { buttons: [C.KEY_X] } });
  const merged = base
    .merge({ jump: { buttons: [C.KEY_J, C.PAD_B] } })
    .merge(new InputMap({ turn: { axis: [C.KEY_Q, C.KEY_E] } }));
  assert.deepEqual(
    [
      base.buttonFor('jump', 0),
      merged.buttonFor('jump', 0),
      merged.buttonFor('ui_cancel', 0),
      merged.buttonFor('ui_confirm', 0),
    ],
    [C.KEY_Z, C.KEY_J, C.KEY_X, C.KEY_RETURN],
  );
  assert.deepEqual(
    [merged.buttonFor('jump', 3), base.buttonFor('jump', 3), merged.buttonFor('turn', 0, -1)],
    [C.PAD_B, null, C.KEY_Q],
  );
  assert.throws(() => merged.buttonFor('fire', 0), /no such action/);
});

test('a malformed binding throws at once, naming its action', () => {
  const bindings = [
    [C.KEY_A],
    {},
    { button: [C.KEY_A] },
    { buttons: C.KEY_A },
    { buttons: [C.KEY_NOPE] },
    { buttons: [9999] },
    { buttons: [C.KEY_F11] },
    { axis: [C.KEY_A] },
    { axis: C.KEY_A },
    { axis: null },
    { stick: 6 },
    { stick: C.AXIS_NOPE },
    { stick: 0, deadZone: 1 },
    { buttons: [C.KEY_A], toward: 1 },
  ];
  for (const jump of bindings)
    assert.throws(() => InputMap.default.merge({ jump }), /action 'jump'/, JSON.stringify(jump));
});

test('with one seat, the device last used has it, and its first press counts', () => {
  const presses = [];
  const { players, tap, tick } = start(
    node({ onControl: (actions) => actions.pressed('fire') && presses.push(players.get(0).device) }),
  );
  input.setPresent(2, true);
  input.setAxis(2, C.AXIS_LEFT_X, 0.1);
  tick();
  assert.equal(players.get(0).device, C.KEYBOARD);
  tap(C.PAD_A, 2);
  assert.equal(players.get(0).buttonFor('fire'), C.PAD_A);
  tap(C.KEY_SPACE);
  assert.deepEqual(presses, [2, 0]);
});

test('a device takes a seat by pressing confirm, and not by being plugged in or by other buttons', () => {
  connect({ players: 2 });
  const { players, tap } = start();
  const [joined, left] = [record(players.onJoin), record(players.onLeave)];
  tap(C.PAD_X, 1);
  tap(C.PAD_DPAD_UP, 1);
  assert.equal(players.seatedCount, 0);
  for (const [button, device] of [
    [C.PAD_A, 3],
    [C.PAD_A, 3],
    [C.KEY_RETURN, 0],
    [C.PAD_A, 1],
  ])
    tap(button, device);
  assert.deepEqual([players.seats.map(({ device }) => device), joined.length], [[3, 0], 2]);
  input.setPresent(3, false);
  tap(C.PAD_A, 1);
  assert.deepEqual([players.seats.map(({ device }) => device), left.map(({ seat }) => seat)], [[1, 0], [0]]);
});

test("the input owner is inherited, and a newcomer's joining press does not fire", () => {
  connect({ players: 2 });
  const fired = [];
  const gunner = (name) => node({ onControl: (actions) => actions.pressed('fire') && fired.push(name) });
  const { root, tap, players } = start();
  root.addChild(gunner('nobody'));
  const second = root.addChild(node({ inputOwner: 1 }));
  second.addChild(node()).addChild(gunner('inherits'));
  second.addChild(gunner('own')).inputOwner = 0;
  tap(C.KEY_SPACE);
  tap(C.PAD_A, 1);
  tap(C.PAD_A, 1);
  assert.deepEqual(fired, ['nobody', 'own', 'inherits']);
  assert.throws(() => players.get(2), /no seat 2/);
});

test('two seats can share the keyboard, each with its own map', () => {
  connect({ players: 2 });
  const { players, hold, tick } = start();
  [
    [C.KEY_A, C.KEY_D],
    [C.KEY_LEFT, C.KEY_RIGHT],
  ].forEach((axis, seat) => {
    players.get(seat).inputMap = InputMap.default.merge({ move_x: { axis } });
    players.seat(seat, C.KEYBOARD);
  });
  hold(C.KEY_A);
  hold(C.KEY_RIGHT);
  tick();
  assert.deepEqual(
    players.seats.map(({ actions }) => actions.axis('move_x')),
    [-1, 1],
  );
});

test('a button that no action has makes its device the last used, once; moving the mouse does not', () => {
  const { players, tap, hold, tick } = start();
  const player = players.get(0);
  hold(C.KEY_P);
  tick();
  tap(C.PAD_Y, 2);
  input.movePointer(30, 40);
  input.setPresent(3, true);
  tick(2);
  assert.deepEqual([player.device, player.actions.pointer.isOnScreen], [2, false]);
  tap(C.KEY_O);
  assert.deepEqual([player.device, player.actions.pointer.isOnScreen], [C.KEYBOARD, true]);
});

test('while seat 0 is empty, the first seated player works its menus and nothing else of it', () => {
  connect({ players: 3 });
  const pressed = [];
  const { root, players, tap, tick } = start();
  for (const pad of [1, 2, 3]) tap(C.PAD_A, pad);
  root.addChild(
    node({ onControl: (actions) => pressed.push(...actions.declared.filter((name) => actions.pressed(name))) }),
  );
  tap(C.PAD_DPAD_UP, 2);
  input.setButton(2, C.PAD_B, true);
  tick();
  input.setPresent(1, false);
  tick(2);
  tap(C.PAD_DPAD_LEFT, 3);
  assert.deepEqual([players.leadSeat, pressed], [1, []]);
  tap(C.PAD_DPAD_DOWN, 2);
  tap(C.PAD_A, 2);
  assert.deepEqual([players.seatedCount, pressed], [2, ['ui_down', 'ui_confirm']]);
  tap(C.KEY_RETURN);
  pressed.length = 0;
  tap(C.PAD_A, 2);
  assert.deepEqual([players.leadSeat, pressed], [0, []]);
});
