import { assets, Controls, Navigator, TileWorld } from 'rgame-console/sdk';
import { assert, boot, test, type TestGame } from 'rgame-console/testing';
import { Crab } from '../src/crab.ts';
import { Hero } from '../src/hero.ts';
import { Hud } from '../src/hud.ts';
import { Lamp } from '../src/lamp.ts';
import { Lightning } from '../src/lightning.ts';
import { Shard } from '../src/shard.ts';
import { Villager } from '../src/villager.ts';
import { Tourist } from './tourist.ts';

const ALL_BUT_ONE = ['net', 'woods', 'cove', 'garden'];

function continued(shards: string[], x: number, y: number, locale: string = 'en'): TestGame {
  return boot({ locale, saves: { 'island.json': { shards, deeds: ['heard-story'], x, y } } });
}

test('the title screen, whose help follows the device', () => {
  const game = boot();
  game.step(60);
  game.matchScreenshot('title');
  assert.match(game.text, /X: hop/);
  game.pad(0).press(Controls.PAD_DPAD_DOWN);
  assert.match(game.text, /B: hop/);
});

test('the quest can be played to its end, and is still done after a restart', () => {
  const game = boot();
  const tourist = new Tourist(game);
  assert.match(tourist.talkTo('fisher', 0), /never knocks\?.* Ha!/);
  assert.match(tourist.talkTo('fisher', 1), /The tide it is/);
  assert.match(tourist.talkTo('child'), /star fall/);
  assert.match(tourist.talkTo('keeper'), /storm shattered/);
  assert.match(tourist.talkTo('keeper'), /still 4 shards/);
  assert.equal(game.findAll(Shard).filter((shard) => tourist.routeTo(shard) === null).length, 1);
  assert.match(tourist.talkTo('gardener', 0), /In you go/);
  for (const shard of game.findAll(Shard)) tourist.walkTo(shard, () => !shard.isInTree);
  assert.match(game.text, /5 of 5/);
  assert.equal(game.findAll(Crab).length, 25);
  assert.match(tourist.talkTo('keeper'), /All five/);
  assert.match(game.text, /shines again/);
  assert.ok(game.sounds.includes('sounds/lamp.mml'));
  game.until(() => game.text.includes('Stay a while'), 1200);
  assert.match(game.text, /The boats come home/);
  assert.equal(game.music, 'music/home.mml');

  game.restart({ locale: 'de' });
  const again = new Tourist(game);
  assert.deepEqual(
    [game.findAll(Shard).length, game.findAll(Lamp).length, again.hero.x],
    [0, 1, Math.round(tourist.hero.x)],
  );
  assert.ok(again.routeTo(assets.tilemap('island.tmx').object('garden')));
  assert.match(again.talkTo('keeper'), /drei Boote/);
});

test('the ending, in German, leads back to an island at peace', () => {
  const game = continued([...ALL_BUT_ONE, 'islet'], 760, 248, 'de');
  new Tourist(game).talkTo('keeper');
  game.until(() => game.text.includes('Noch bleiben'), 1200);
  const { hero } = new Tourist(game);
  game.step(300);
  assert.deepEqual([hero.hearts, game.findAll(Lightning).length, game.music], [3, 0, 'music/island.mml']);
});

test('shards bring out more crabs, and the third the storm', () => {
  const crabs = [0, 2, 3].map((found) => {
    const game = continued(ALL_BUT_ONE.slice(0, found), 496, 640);
    assert.equal(new Tourist(game).hero.hearts, 3);
    assert.equal(game.music, found < 3 ? 'music/island.mml' : 'music/storm.mml');
    return game.findAll(Crab).length;
  });
  assert.deepEqual(crabs, [3, 12, 17]);
});

test('standing about in the storm loses, and the game goes on from the save', () => {
  const game = continued(ALL_BUT_ONE, 496, 640, 'de');
  const tourist = new Tourist(game);
  tourist.walkTo({ x: 488, y: 560 }, () => tourist.hero.y < 570);
  game.until(() => game.text.includes('Weiter ab Spielstand'), 1800);
  assert.match(game.text, /Deine 4 Scherben/);
  game.press('ui_confirm');
  game.step(40);
  const { hearts, x, y } = game.find(Hero);
  assert.deepEqual([hearts, x, y, game.findAll(Shard).length], [3, 496, 640, 1]);
});

test('a new game that is lost goes on from its own start, and not from an older save', () => {
  const game = continued(ALL_BUT_ONE, 760, 248);
  game.pad(0).press('ui_down');
  const tourist = new Tourist(game);
  tourist.isCareful = false;
  const [crab] = game.findAll(Crab).filter(({ x }) => x < 300);
  tourist.walkTo(crab, () => tourist.hero.hearts === 0);
  game.until(() => game.text.includes('Go on from the save'));
  game.press('ui_confirm');
  game.step(40);
  assert.match(game.text, /0 of 5/);
});

for (const save of [
  { shards: 'all', deeds: 7, x: null, y: 'north' },
  { shards: ['pebble', null], deeds: [{}], x: 5, y: 1 },
  { x: -1, y: 1e9 },
]) {
  test(`a save of ${JSON.stringify(save)} starts on the pier with nothing`, () => {
    const game = boot({ saves: { 'island.json': save } });
    const { hero } = new Tourist(game);
    assert.deepEqual([hero.x, hero.y, game.text.includes('0 of 5')], [496, 640, true]);
  });
}

test('a player who faints is helped up by the other, and only both together lose', () => {
  const game = continued(ALL_BUT_ONE, 496, 640);
  const tourist = new Tourist(game);
  game.player(1).join();
  const [, friend] = game.findAll(Hero);
  // Nothing harms somebody who is talking.
  tourist.walkTo({ x: 504, y: 690 }, () => tourist.hero.y > 684);
  game.press('ui_confirm');
  game.until(() => friend.hearts === 0, 1800);
  game.step(120);
  assert.match(game.text, /can give you a heart/);
  assert.doesNotMatch(game.text, /Out of hearts/);
  while (game.find(Hud).dialogue.isOpen) game.press('ui_confirm');
  tourist.walkTo(friend, () => friend.hearts === 1);
  game.until(() => game.text.includes('Out of hearts'), 3600);
  assert.deepEqual([tourist.hero.hearts, friend.hearts], [0, 0]);
});

test('villagers find their way about, and never stand in a wall', () => {
  const game = boot();
  const world = new Tourist(game).hero.system(TileWorld);
  const [child] = game.findAll(Villager).filter(({ role }) => role === 'child');
  const tally = { arrived: 0, lost: 0 };
  child.requireComponent(Navigator).onArrived.connect(() => tally.arrived++);
  child.requireComponent(Navigator).onLost.connect(() => tally.lost++);
  for (let second = 0; second < 90; second++) {
    game.step(60);
    for (const { x, y } of game.findAll(Villager)) assert.ok(!world.isSolidAt(x, y - 3));
  }
  assert.deepEqual([tally.arrived > 7, tally.lost], [true, 0]);
});

test('a second player joins in split screen, walks and talks alone, and leaves', () => {
  const game = boot();
  const tourist = new Tourist(game);
  const friend = game.player(1);
  friend.join();
  const [first, second] = game.findAll(Hero);
  const { y } = first;
  friend.hold('move_y', 1);
  game.step(35);
  friend.release('move_y');
  friend.press('ui_confirm');
  game.step(200);
  assert.deepEqual([first.y, second.y > y + 30], [y, true]);
  assert.deepEqual(
    game.findAll(Hud).map(({ x, dialogue }) => `${x} ${dialogue.isOpen}`),
    ['0 false', '320 true'],
  );
  for (const action of ['pause', 'ui_down', 'ui_confirm'] as const) game.press(action);
  assert.deepEqual([game.findAll(Hero).length, game.find(Hud).width], [1, 640]);
  assert.match(tourist.talkTo('fisher'), /riddle/);
});
