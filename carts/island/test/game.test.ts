import { assets, Navigator, TileWorld } from 'rgame-console/sdk';
import { assert, boot, test } from 'rgame-console/testing';
import { Hero } from '../src/hero.ts';
import { Hud } from '../src/hud.ts';
import { Lamp } from '../src/lamp.ts';
import { Shard } from '../src/shard.ts';
import { Villager } from '../src/villager.ts';
import { Tourist } from './tourist.ts';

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
  assert.match(tourist.talkTo('keeper'), /All five/);
  assert.match(game.text, /shines again/);
  assert.ok(game.sounds.includes('sounds/lamp.mml'));

  game.restart({ locale: 'de' });
  const again = new Tourist(game);
  assert.deepEqual(
    [game.findAll(Shard).length, game.findAll(Lamp).length, again.hero.x],
    [0, 1, Math.round(tourist.hero.x)],
  );
  assert.ok(again.routeTo(assets.tilemap('island.tmx').object('garden')));
  assert.match(again.talkTo('keeper'), /drei Boote/);
});

test('villagers find their way about, and never stand in a wall', () => {
  const game = boot();
  const world = new Tourist(game).hero.system(TileWorld);
  const [child] = game.findAll(Villager).filter(({ role }) => role === 'child');
  const tally = { arrived: 0, lost: 0 };
  child.requireComponent(Navigator).onArrived.connect(() => tally.arrived++);
  child.requireComponent(Navigator).onLost.connect(() => tally.lost++);
  for (let second = 0; second < 180; second++) {
    game.step(60);
    for (const { x, y } of game.findAll(Villager)) assert.ok(!world.isSolidAt(x, y - 3));
  }
  assert.deepEqual([tally.arrived > 15, tally.lost], [true, 0]);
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
