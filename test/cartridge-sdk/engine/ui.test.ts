import assert from 'node:assert/strict';
import {
  assets,
  Color,
  connect,
  Controls as C,
  DialogueBox,
  drawn,
  input,
  Label,
  Menu,
  NineSlice,
  node,
  picture,
  Plate,
  PlayerLayer,
  record,
  RED,
  Script,
  start,
} from '../../support/engine.ts';
import { test } from '../../support/test.ts';

const FOCUS = [52, 68, 128];

test('a NineSlice keeps its corners and stretches the rest, down to sizes smaller than its borders', () => {
  const slice = new NineSlice(assets.image('nine.png'), 2);
  const { boxOf } = drawn((r) => slice.draw(r, 10, 20, 101, 37));
  assert.deepEqual(
    [
      [50, 50, 0],
      [150, 150, 0],
      [250, 250, 0],
      [150, 250, 0],
    ].map(boxOf),
    [
      [10, 20, 2, 2],
      [12, 22, 97, 33],
      [109, 55, 2, 2],
      [12, 55, 97, 2],
    ],
  );
  assert.deepEqual(drawn((r) => slice.draw(r, 0, 0, 3, 2)).boxOf(), [0, 0, 3, 2]);
});

test('a Label wraps to its width', () => {
  const { tick } = start(
    new Label('one two three four', { x: 50, width: 70, color: Color.RED, font: assets.font('pixel') }),
  );
  tick();
  const [x, , width, height] = picture().boxOf(RED);
  assert.ok(x >= 50 && x + width <= 120 && height > 12);
});

test("a Label's backdrop fits round its text", () => {
  const font = assets.font('pixel');
  start(new Label('MM', { x: 100, y: 50, align: 'center', font, backdrop: new Plate(Color.RED) })).tick();
  const width = font.textWidth('MM');
  assert.deepEqual(picture().boxOf(RED), [92 - width / 2, 46, width + 16, 20]);
});

test('a Menu centres its labels when asked, except beside a value', () => {
  const leftOf = (align, fill) => {
    const font = assets.font('pixel');
    const skin = { ...new Menu().skin, font, focusedText: Color.RED };
    const menu = new Menu({ width: 300, align, skin });
    fill(menu);
    start(menu).tick();
    return picture().boxOf(RED)[0];
  };
  const button = (menu) => menu.button('MM', () => {});
  const toggle = (menu) => menu.toggle('MM', true, () => {});
  assert.ok(Math.abs(leftOf('center', button) - (150 - assets.font('pixel').textWidth('MM') / 2)) <= 1);
  assert.equal(leftOf('center', toggle), leftOf(undefined, button));
  assert.throws(() => new Menu({ align: 'middle' }), /left or center/);
});

function settings(options = {}) {
  const game = start();
  const menu = game.root.addChild(new Menu({ x: 100, y: 50, width: 300, ...options }));
  const log = [];
  menu.button('Play', () => log.push('play'));
  menu.button('Locked', () => log.push('locked')).enabled = false;
  menu.toggle('Music', false, (on) => log.push(`music ${on}`));
  menu.choice('Level', ['easy', 'fair', 'hard'], 0, (index) => log.push(`level ${index}`));
  menu.slider('Volume', 0.1, (value) => log.push(`volume ${value}`));
  menu.onCancel.connect(() => log.push('cancel'));
  const point = (x, row) => [input.movePointer(100 + x, 50 + 4 + row * 24 + 12), game.tick()];
  return { ...game, menu, log, point };
}

const DEVICES = {
  keyboard: [0, C.KEY_UP, C.KEY_DOWN, C.KEY_LEFT, C.KEY_RIGHT, C.KEY_RETURN, C.KEY_ESCAPE],
  pad: [1, C.PAD_DPAD_UP, C.PAD_DPAD_DOWN, C.PAD_DPAD_LEFT, C.PAD_DPAD_RIGHT, C.PAD_A, C.PAD_B],
};

for (const [name, [device, up, down, left, right, confirm, cancel]] of Object.entries(DEVICES)) {
  test(`a menu works wholly by ${name}`, () => {
    const { tap, log, menu } = settings();
    for (const button of [
      confirm,
      down,
      confirm,
      right,
      left,
      down,
      left,
      confirm,
      down,
      right,
      right,
      down,
      up,
      cancel,
    ])
      tap(button, device);
    assert.deepEqual(log, [
      'play',
      'music true',
      'music false',
      'level 2',
      'level 0',
      'volume 0.2',
      'volume 0.3',
      'cancel',
    ]);
    assert.equal(menu.focused.label, 'Volume');
  });
}

test('a menu works wholly by pointer', () => {
  const { tap, hold, release, tick, log, point, menu } = settings();
  for (const [x, row] of [
    [20, 0],
    [20, 1],
    [20, 2],
    [285, 3],
    [235, 3],
    [-5, 0],
    [20, 4],
  ])
    [point(x, row), tap(C.POINTER_LEFT)].flat();
  assert.deepEqual(log.splice(0), ['play', 'music true', 'level 1', 'level 0']);
  point(248, 4);
  hold(C.POINTER_LEFT);
  tick();
  point(500, 0);
  release(C.POINTER_LEFT);
  point(20, 0);
  hold(C.POINTER_LEFT);
  tick();
  point(20, 2);
  release(C.POINTER_LEFT);
  tick();
  assert.deepEqual(log, ['volume 0.5', 'volume 1']);
  // A pointer at rest does not take the focus back.
  point(21, 0);
  tap(C.KEY_DOWN);
  assert.equal(menu.focused.label, 'Music');
});

test('a long menu scrolls with the focus or its bar, and a held key repeats and stops at the end', () => {
  const { hold, release, tick, tap, menu, point } = settings({ rows: 2 });
  hold(C.KEY_DOWN);
  tick(20);
  assert.equal(menu.focused.label, 'Music');
  tick(100);
  assert.deepEqual([menu.focused.label, menu.panelHeight, picture().boxOf(FOCUS)[1]], ['Volume', 56, 78]);
  release(C.KEY_DOWN);
  point(294, -0.4);
  tap(C.POINTER_LEFT);
  point(20, 0);
  assert.equal(menu.focused.label, 'Play');
});

test("each player's menu hears only that player, and a hidden one nobody", () => {
  connect({ players: 2 });
  const { root, tap, players } = start();
  const log = [];
  const menus = [0, 1].map((seat) => {
    players.seat(seat, seat);
    const menu = root.addChild(new PlayerLayer(seat)).addChild(new Menu());
    menu.button('Ready', () => log.push(seat));
    return menu;
  });
  tap(C.PAD_A, 1);
  tap(C.KEY_RETURN);
  menus[0].visible = false;
  tap(C.KEY_RETURN);
  assert.deepEqual(log, [1, 0]);
});

test('a dialogue types out, pages, and ends in a choice that a script can read', () => {
  const { root, tap, tick } = start();
  const box = root.addChild(new DialogueBox({ lines: 2, speed: 30 }));
  const answers = [];
  root.addComponent(
    new Script(function* () {
      const question = box.say('first line\nsecond line\nthird', { speaker: 'Mara', choices: ['Yes', 'No'] });
      yield question;
      answers.push(question.choice);
    }),
  );
  tick(6);
  const partly = picture().primitives;
  tap(C.KEY_RETURN);
  assert.deepEqual([box.pageLines, picture().primitives > partly + 10], [['first line', 'second line'], true]);
  tap(C.POINTER_LEFT);
  assert.deepEqual([box.pageLines, picture().boxOf(FOCUS)], [['third'], null]);
  tick(12);
  tap(C.KEY_DOWN);
  tap(C.KEY_RETURN);
  assert.deepEqual([answers, box.isOpen, picture().primitives], [[1], false, 0]);
});

test('the presses that open and close a dialogue do nothing else, wherever the speaker is in the tree', () => {
  for (const isSpeakerFirst of [true, false]) {
    const { root, tap } = start();
    const box = new DialogueBox({ speed: Infinity });
    const speaker = node({ onControl: (actions) => actions.pressed('fire') && !box.isOpen && box.say('Hello') });
    for (const child of isSpeakerFirst ? [speaker, box] : [box, speaker]) root.addChild(child);
    assert.deepEqual(
      [0, 1, 2].map(() => [tap(C.KEY_SPACE), box.isOpen][1]),
      [true, false, true],
    );
  }
});

test('dialogues queue, and close ends them all', () => {
  const box = start().root.addChild(new DialogueBox());
  const ended = ['a', 'b'].map((text) => record(box.say(text, { choices: ['x'] }).onFinished));
  assert.deepEqual(box.pageLines, ['a']);
  box.close();
  assert.deepEqual([ended, box.isOpen], [[[null], [null]], false]);
});
