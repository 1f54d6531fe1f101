import { Controls } from 'rgame-console/sdk';
import { assert, boot, test, type TestGame } from 'rgame-console/testing';
import { Rock } from '../src/rock.ts';
import { Ship } from '../src/ship.ts';

function start(): TestGame {
  const game = boot();
  game.press('ui_confirm');
  game.until(() => game.findAll(Rock).length === 4 && game.findAll(Ship).length === 1);
  return game;
}

/** Turns toward the nearest rock, and fires. */
function aim(game: TestGame): void {
  const [ship] = game.findAll(Ship);
  const distance = (rock: Rock): number => Math.hypot(rock.x - ship.x, rock.y - ship.y);
  const [rock] = ship ? game.findAll(Rock).sort((a, b) => distance(a) - distance(b)) : [];
  const turn = rock ? Math.sin(Math.atan2(rock.y - ship.y, rock.x - ship.x) - ship.angle) : 0;
  if (Math.abs(turn) > 0.04) game.hold('move_x', turn);
  else game.release('move_x');
  game.hold('fire');
}

test('the title screen', () => {
  const game = boot();
  game.step(120);
  game.matchScreenshot('title');
  assert.equal(game.music, 'music/title.mml');
});

test('a game runs through its waves to the end, and its score is there the next time, in German too', () => {
  const game = start();
  game.until(() => (aim(game), game.text.includes('Wave 2')), 36_000);
  // Four large rocks, each two medium ones, each two small ones.
  assert.match(game.text, new RegExp(`^${4 * 20 + 8 * 50 + 16 * 100}$`, 'm'));
  assert.equal(game.sounds.filter((sound) => sound === 'sounds/rock.mml').length, 4 + 8 + 16);
  game.release('fire');
  game.release('move_x');
  game.hold('thrust');
  game.until(() => game.text.includes('Play again'), 36_000);
  const [, score] = /(\d+) points in \d+ waves\nA new record!/.exec(game.text) ?? [];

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
  assert.match(boot({ saves: { 'scores.json': { scores: 'lots' } } }).text, /None yet/);
});
