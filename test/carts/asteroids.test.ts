import assert from 'node:assert/strict';
import { Controls as C } from '../../cartridge-sdk/index.ts';
import { playCart } from '../support/play-cart.ts';
import { test } from '../support/test.ts';

async function started(options) {
  const run = await playCart('asteroids', options);
  run.tap(C.KEY_RETURN);
  run.until('the first wave', () => run.all('Rock').length === 4 && run.all('Ship').length === 1);
  return run;
}

/** Turns toward the nearest rock, and fires. */
function aim({ all, input }) {
  const [ship] = all('Ship');
  const distance = (rock) => Math.hypot(rock.x - ship.x, rock.y - ship.y);
  const [rock] = ship ? all('Rock').sort((a, b) => distance(a) - distance(b)) : [];
  const turn = rock ? Math.sin(Math.atan2(rock.y - ship.y, rock.x - ship.x) - ship.angle) : 0;
  input.setButton(0, C.KEY_RIGHT, turn > 0.04);
  input.setButton(0, C.KEY_LEFT, turn < -0.04);
  input.setButton(0, C.KEY_SPACE, true);
}

test('a game runs through its waves to the end, and its score is there the next time, in German too', async () => {
  const run = await started();
  run.until(
    'the second wave',
    () => run.text().includes('Wave 2'),
    () => aim(run),
  );
  // Four large rocks, each two medium ones, each two small ones.
  assert.match(run.text(), new RegExp(`^${4 * 20 + 8 * 50 + 16 * 100}$`, 'm'));
  run.input.releaseAll(0);
  run.input.setButton(0, C.KEY_UP, true);
  run.until('the end', () => run.text().includes('Play again'));
  const [, score] = /(\d+) points in \d+ waves\nA new record!/.exec(run.text());

  const again = await playCart('asteroids', { saves: run.saves(), locale: 'de-AT' });
  again.tick();
  assert.match(again.text(), new RegExp(`Bestenliste\n1\\.\n${score}\n`));
});

test('pausing holds everything still, by pad too', async () => {
  const run = await started();
  run.tap(C.PAD_START, 1);
  const { x } = run.all('Rock')[0];
  run.tick(30);
  assert.deepEqual([run.all('Rock')[0].x, run.text().includes('Paused')], [x, true]);
  run.tap(C.PAD_START, 1);
  assert.notEqual(run.all('Rock')[0].x, x);
});

test('a save of the wrong shape is no high score', async () => {
  const run = await playCart('asteroids', { saves: [['scores.json', '{"scores":"lots"}']] });
  run.tick();
  assert.match(run.text(), /None yet/);
});
