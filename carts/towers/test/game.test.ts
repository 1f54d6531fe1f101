import { Controls } from 'rgame-console/sdk';
import { assert, boot, test } from 'rgame-console/testing';
import { Bug } from '../src/battle/bug.ts';
import { Field } from '../src/battle/field.ts';
import { keyboard, pointer } from './hands.ts';
import { enterGarden } from './players.ts';

const [UP, RIGHT, DOWN, LEFT] = [0, 1, 2, 3];

test('the title screen', () => {
  const game = boot();
  game.step(120);
  game.matchScreenshot('title');
  assert.equal(game.music, 'music/title.mml');
});

test('the help follows the device last used', () => {
  const game = boot();
  assert.match(game.text, /Enter: build/);
  game.pad(0).press(Controls.PAD_DPAD_LEFT);
  assert.match(game.text, /A: build/);
  game.click(20, 20);
  assert.match(game.text, /Click a plot/);
});

test('a save of the wrong shape opens no garden', () => {
  for (const lives of ['lots', [999, 'x'], [-1, null, 2.5]]) {
    const game = boot({ saves: { 'records.json': { lives } } });
    game.press('ui_confirm');
    game.step(30);
    game.press('ui_down');
    game.press('ui_confirm');
    game.step(30);
    assert.match(game.text, /Win the garden before/);
    assert.equal(game.findAll(Field).length, 0);
  }
});

test('gold buys and upgrades; selling returns all of it before the first wave, and 70% after', () => {
  const game = boot();
  const hands = keyboard(game);
  const field = enterGarden(game, hands);
  const [plot] = field.plots;
  hands.take(field, plot, RIGHT);
  hands.take(field, plot, UP);
  assert.deepEqual([plot.tower?.name, plot.tower?.level, field.stores.gold], ['puff', 1, 10]);
  hands.take(field, plot, UP);
  assert.deepEqual([plot.tower?.level, game.sounds.at(-1)], [1, 'sounds/refuse.mml']);
  game.press('ui_cancel');
  hands.take(field, plot, DOWN);
  assert.deepEqual([plot.tower, field.stores.gold], [null, 180]);
  hands.take(field, plot, LEFT);
  hands.callWave();
  hands.take(field, plot, DOWN);
  assert.equal(field.stores.gold, 150);
});

test('Escape closes the wheel first and pauses second, which holds the bugs still', () => {
  const game = boot();
  const hands = keyboard(game);
  enterGarden(game, hands);
  hands.callWave();
  game.press('ui_confirm');
  game.press(Controls.KEY_ESCAPE);
  assert.match(game.text, /Free plot/);
  assert.doesNotMatch(game.text, /Paused/);
  game.press(Controls.KEY_ESCAPE);
  const { x } = game.find(Bug);
  game.step(30);
  assert.deepEqual([game.find(Bug).x, game.text.includes('Paused')], [x, true]);
  game.press(Controls.KEY_ESCAPE);
  assert.notEqual(game.find(Bug).x, x);
});

test('the pointer pauses, and leaves a battle', () => {
  const game = boot();
  enterGarden(game, pointer(game));
  game.click(600, 14);
  game.click(320, 198);
  game.step(30);
  assert.equal(game.findAll(Field).length, 0);
  assert.match(game.text, /Not won yet/);
});

test('the fast-forward plays the same battle in a third of the time', () => {
  const [slow, fast] = [1, 3].map((speed) => {
    const game = boot();
    const hands = keyboard(game);
    const field = enterGarden(game, hands);
    hands.take(field, field.plots[1], UP);
    if (speed > 1) hands.fastForward();
    game.hold('call_wave');
    game.step(600 / speed);
    return JSON.stringify([field.stores.gold, game.findAll(Bug).map((bug) => [bug.x, bug.y, bug.health])]);
  });
  assert.equal(fast, slow);
});
