import { Controls } from 'rgame-console/sdk';
import { assert, boot, test, type TestGame } from 'rgame-console/testing';
import { Rock } from '../src/rock.ts';
import { Ship } from '../src/ship.ts';
import { Pilot } from './pilot.ts';

function start(): TestGame {
  const game = boot();
  game.press('ui_confirm');
  game.until(() => game.findAll(Rock).length === 3 && game.findAll(Ship).length === 1);
  return game;
}

test('the title screen', () => {
  const game = boot();
  game.step(120);
  game.matchScreenshot('title');
  assert.equal(game.music, 'music/title.mml');
});

test('the help follows the device', () => {
  const game = boot();
  assert.match(game.text, /Space: fire/);
  game.pad(0).press(Controls.PAD_DPAD_DOWN);
  assert.match(game.text, /A: fire/);
});

test('a good pilot gets home, in German, and the win is there the next time', () => {
  const game = boot({ locale: 'de', saves: { 'scores.json': { scores: [900] } } });
  const pilot = new Pilot(game);
  pilot.flyUntil(() => pilot.arena.progress.wave === 2);
  // Three large rocks, each two medium ones, each two small ones.
  assert.equal(pilot.arena.progress.score, 3 * 20 + 6 * 50 + 12 * 100);
  pilot.flyUntil(() => game.music === 'music/boss.mml');
  pilot.flyUntil(() => !pilot.arena.isInTree);
  game.until(() => game.text.includes('Noch einmal'));
  assert.match(game.text, /Endlich daheim/);
  const [, score] = /(\d+) Punkte, davon/.exec(game.text) ?? [];

  game.restart({ locale: 'en' });
  assert.match(game.text, new RegExp(`Home once\n1\\.\n${score}\n2\\.\n900\n`));
});

test('flying blind loses, and the score is there the next time, in German too', () => {
  const game = start();
  game.hold('thrust');
  game.until(() => game.text.includes('Play again'), 36_000);
  const [, score] = /(\d+) points in .*\nA new record!/.exec(game.text) ?? [];

  game.restart({ locale: 'de-AT' });
  assert.match(game.text, new RegExp(`Bestenliste\n1\\.\n${score}\n`));
});

test('pausing holds everything still, by pad too', () => {
  const game = start();
  game.pad(0).press(Controls.PAD_START);
  const { x } = game.find(Rock);
  game.step(30);
  assert.deepEqual([game.find(Rock).x, game.text.includes('Paused')], [x, true]);
  game.pad(0).press('pause');
  assert.notEqual(game.find(Rock).x, x);
});

test('a save of the wrong shape is no high score', () => {
  assert.match(boot({ saves: { 'scores.json': { scores: 'lots', wins: 'all' } } }).text, /High scores\nNone yet/);
});
