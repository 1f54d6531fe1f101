import { Controls, Players, SceneStack } from 'rgame-console/sdk';
import { assert, boot, test } from 'rgame-console/testing';
import { PlayScene } from '../src/play-scene.ts';
import { Records } from '../src/records.ts';
import { ROUNDS } from '../src/rounds.ts';
import { SeatCard } from '../src/seat-card.ts';
import { enterLobby, flyRound, launch } from './steps.ts';

const LAST = ROUNDS.length - 1;
const ALL_ROUNDS = { 'records.json': { best: 100, furthest: LAST } };

test('the title screen, with help for the device last used', () => {
  const game = boot();
  game.step(120);
  game.matchScreenshot('title');
  assert.equal(game.music, 'music/title.mml');
  game.pad(0).press(Controls.PAD_DPAD_DOWN);
  assert.match(game.text, /RT: thrust/);
});

test('one player wins every round, and the records are there the next time', () => {
  const game = boot({ seed: 1 });
  const { campaign } = launch(game);
  for (let round = 0; round <= LAST; round++) {
    assert.equal(campaign.round, round);
    flyRound(game);
  }
  game.step(30);
  assert.match(game.text, /The deep is yours![^]*Raiders: 3\d\nCrystals: 21[^]*A new record!/);

  game.restart({ locale: 'de' });
  assert.match(game.text, new RegExp(`Rekord: ${campaign.score}`));
  assert.equal(launch(game, 1, LAST).campaign.round, LAST);
});

test('raiders hunt down two players who sit still, until the spare ships run out; in German', () => {
  const game = boot({ locale: 'de', saves: ALL_ROUNDS });
  const play = launch(game, 2, LAST);
  play.visible = false;
  game.until(() => play.crew.isLost, 9000);
  assert.equal(play.campaign.spareShips, 0);
  game.until(() => game.text.includes('Noch einmal'));
  assert.match(game.text, /In der Tiefe verschollen\nDas letzte Schiff ging in Runde 6 verloren/);
});

test('a save of the wrong shape is passed over', () => {
  for (const [save, furthest] of [
    [{ best: 'many', furthest: [3] }, 0],
    [{ best: -4, furthest: 99 }, LAST],
  ] as const) {
    const records = boot({ saves: { 'records.json': save } }).system(Records);
    assert.deepEqual([records.best, records.furthest], [0, furthest]);
  }
});

test('devices join and leave in the lobby', () => {
  const game = boot();
  enterLobby(game, 4);
  const taken = (): boolean[] => game.findAll(SeatCard).map((card) => card.isTaken);
  assert.deepEqual(taken(), [true, true, true, true]);
  game.player(2).press('ui_cancel');
  assert.deepEqual(taken(), [true, true, false, true]);
  assert.match(game.text, /to join/);
});

test('each of four players flies their own ship, and any of them can pause', () => {
  const game = boot();
  const { ships } = launch(game, 4).crew;
  game.player(2).hold('thrust');
  game.step(20);
  assert.deepEqual(
    ships.map((ship) => ship.isLanded),
    [true, true, false, true],
  );
  game.player(3).press('pause');
  const { y } = ships[2];
  game.step(20);
  assert.equal(ships[2].y, y);
  game.player(3).press('ui_confirm');
  game.step(2);
  assert.ok(ships[2].y < y);
});

test('unplugging the first player pauses, the other can go on, and a newcomer takes the ship over', () => {
  const game = boot();
  const stack = game.system(SceneStack);
  game.pad(0).press(Controls.PAD_A);
  game.step(40);
  game.pad(1).press(Controls.PAD_A);
  game.pad(0).press(Controls.PAD_A);
  game.step(40);
  game.pad(0).unplug();
  game.step(3);
  assert.match(game.text, /Paused/);
  game.pad(1).press(Controls.PAD_A);
  game.step(2);
  const { fleet } = game.find(PlayScene);
  assert.deepEqual([stack.size, fleet.crew.length], [1, 1]);

  game.pad(1).press(Controls.PAD_START);
  game.pad(2).press(Controls.PAD_A);
  game.pad(1).press(Controls.PAD_START);
  game.step(2);
  assert.deepEqual([game.system(Players).seatedCount, fleet.crew.length], [2, 2]);
});
