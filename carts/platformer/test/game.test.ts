import { assert, boot, test, type TestGame } from 'rgame-console/testing';
import { Hero } from '../src/hero/hero.ts';
import { STARTING_LIVES } from '../src/round.ts';
import { EndingScene } from '../src/scenes/ending-scene.ts';
import { StageScene } from '../src/scenes/stage-scene.ts';
import { Stamp } from '../src/things/pickups.ts';
import { Courier } from './courier.ts';
import { ROUTES } from './routes.ts';

/** Waits for a new hero, and for the fade to clear. */
function nextLife(game: TestGame): void {
  const [last] = game.findAll(Hero);
  game.until(() => game.findAll(Hero).some((hero) => hero !== last));
  game.step(20);
}

function setOff(game: TestGame): void {
  game.pad(0).press('ui_confirm');
  nextLife(game);
}

test('the title, which names the buttons of the device last used', () => {
  const game = boot({ seed: 1 });
  game.step(60);
  game.matchScreenshot('title');
  assert.match(game.text, /Space: jump/);
  game.pad(0).press('ui_down');
  assert.match(game.text, /A: jump/);
});

test('all four stages can be finished with every letter, in German, and the records are kept', () => {
  const game = boot({ locale: 'de' });
  game.pad(0).press('ui_confirm');
  for (const route of ROUTES) {
    nextLife(game);
    route(new Courier(game));
    game.until(() => game.text.includes('Verlorene Briefe'));
    assert.match(game.text, /3 von 3/);
  }
  game.until(() => game.findAll(EndingScene)[0]);
  game.until(() => {
    game.pad(0).press('ui_confirm');
    return game.text.includes('Die Post ist da!');
  });
  assert.match(game.text, /12 von 12/);

  game.restart({ locale: 'en' });
  assert.match(game.text, /The Summit/);
  assert.match(game.text, /3 of 3 +Best time: \d:\d\d/);
});

test('a lost life goes back to the postbox, and the last one ends the game', () => {
  const game = boot({ locale: 'de', saves: { 'progress.json': { records: [{ letters: 0, seconds: 60 }] } } });
  setOff(game);
  new Courier(game).ride(13).hop(26).jump(35.5, 38).ride(41).hop(47).run(49);
  const { round } = game.find(StageScene);
  const stampsLeft = game.findAll(Stamp).length;
  game.hold('move_x', -1);
  nextLife(game);
  assert.deepEqual([round.lives, Math.round(game.find(Hero).x / 24) > 45], [STARTING_LIVES - 1, true]);
  assert.ok(game.findAll(Stamp).length <= stampsLeft);
  game.until(() => game.text.includes('Zurück an Absender'));
  game.release('move_x');
  assert.equal(round.lives, 0);

  game.press('ui_confirm');
  nextLife(game);
  const again = game.find(StageScene).round;
  assert.deepEqual([again.stage, again.lives, again.checkpoint], [1, STARTING_LIVES, null]);
});

test('the keyboard jumps, and pausing stops the fox in the air', () => {
  const game = boot({ locale: 'de' });
  game.press('ui_confirm');
  nextLife(game);
  const hero = game.find(Hero);
  const floor = hero.y;
  game.hold('jump');
  game.step(10);
  game.press('pause');
  const { y } = hero;
  game.step(60);
  assert.deepEqual([y < floor - 30, hero.y], [true, y]);
  game.release('jump');
  game.press('pause');
  game.step(60);
  assert.equal(Math.round(hero.y), floor);
});

test('a save of the wrong shape starts at the first stage', () => {
  for (const records of ['all', [null], [{ letters: 9, seconds: 1 }], [{ letters: 1, seconds: '5' }]]) {
    const game = boot({ saves: { 'progress.json': { records } } });
    setOff(game);
    assert.equal(game.find(StageScene).round.stage, 0);
  }
});
