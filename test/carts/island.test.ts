import assert from 'node:assert/strict';
import { Controls as C } from '../../cartridge-sdk/index.ts';
import { playCart } from '../support/play-cart.ts';
import { test } from '../support/test.ts';

const PAD = 1;

/** A player with a pad, who knows the way. */
async function arrive(options) {
  const run = await playCart('island', options);
  run.tap(C.PAD_A, PAD);
  run.until('the island', () => run.all('Hero').length === 1);
  run.tick(30);
  const [hero] = run.all('Hero');
  const [box] = run.all('DialogueBox');
  const { routes } = hero.system(run.sdk.TileWorld);
  const routeTo = ({ x, y }) => routes.find(hero.x >> 4, (hero.y - 3) >> 4, x >> 4, (y - 3) >> 4);
  const push = (x, y) =>
    [x, y].forEach((value, axis) => run.input.setAxis(PAD, axis, Math.abs(value) < 1.5 ? 0 : Math.sign(value)));

  function walkTo(target, isThere) {
    run.until(
      'the walk to end',
      isThere,
      () => {
        const [column, row] = routeTo(target)[1] ?? [];
        push(
          ...(column === undefined
            ? [target.x - hero.x, target.y - hero.y]
            : [column * 16 + 8 - hero.x, row * 16 + 11 - hero.y]),
        );
      },
      6000,
    );
    push(0, 0);
  }

  /** Answers everything that was said. */
  function talkTo(role, choice = 0) {
    const villager = run.all('Villager').find((each) => each.role === role);
    walkTo(
      villager,
      () =>
        hero.getComponent(run.sdk.Targeting).target === villager &&
        Math.hypot(hero.x - villager.x, hero.y - villager.y) < 14,
    );
    run.tap(C.PAD_A, PAD);
    const said = [];
    for (run.tick(200); box.isOpen; run.tick(200)) {
      said.push(...box.pageLines);
      for (let i = 0; i < choice; i++) run.tap(C.PAD_DPAD_DOWN, PAD);
      run.tap(C.PAD_A, PAD);
    }
    return said.join(' ');
  }
  return { ...run, hero, routeTo, walkTo, talkTo };
}

test('the quest can be played to its end, and is still done after a restart', async () => {
  const run = await arrive();
  assert.match(run.talkTo('fisher', 0), /never knocks\? Ha!/);
  assert.match(run.talkTo('fisher', 1), /The tide it is/);
  assert.match(run.talkTo('child'), /star fall/);
  assert.match(run.talkTo('keeper'), /storm shattered/);
  assert.match(run.talkTo('keeper'), /still 4 shards/);
  assert.equal(run.all('Shard').filter((shard) => run.routeTo(shard) === null).length, 1);
  assert.match(run.talkTo('gardener', 0), /In you go/);
  for (const shard of run.all('Shard')) run.walkTo(shard, () => !shard.isInTree);
  assert.match(run.text(), /5 of 5/);
  assert.match(run.talkTo('keeper'), /All five/);
  assert.match(run.text(), /shines again/);

  const again = await arrive({ saves: run.saves(), locale: 'de' });
  assert.deepEqual([again.all('Shard').length, again.all('Lamp').length, again.hero.x], [0, 1, Math.round(run.hero.x)]);
  assert.ok(again.routeTo(again.sdk.assets.tilemap('island.tmx').object('garden')));
  assert.match(again.talkTo('keeper'), /drei Boote/);
});

test('villagers find their way about, and never stand in a wall', async () => {
  const run = await arrive();
  const world = run.hero.system(run.sdk.TileWorld);
  const child = run.all('Villager').find(({ role }) => role === 'child');
  const tally = { arrived: 0, lost: 0 };
  child.getComponent(run.sdk.Navigator).onArrived.connect(() => tally.arrived++);
  child.getComponent(run.sdk.Navigator).onLost.connect(() => tally.lost++);
  for (let second = 0; second < 180; second++) {
    run.tick(60);
    for (const { x, y } of run.all('Villager')) assert.ok(!world.isSolidAt(x, y - 3));
  }
  assert.deepEqual([tally.arrived > 15, tally.lost], [true, 0]);
});

test('a second player joins in split screen, walks and talks alone, and leaves', async () => {
  const run = await arrive();
  run.tap(C.KEY_RETURN);
  const [first, second] = run.all('Hero');
  const { y } = first;
  run.input.setButton(0, C.KEY_DOWN, true);
  run.tick(35);
  run.input.releaseAll(0);
  run.tap(C.KEY_SPACE);
  run.tick(200);
  assert.deepEqual(
    [first.y, second.y > y + 30, run.all('Hud').map(({ x, dialogue }) => [x, dialogue.isOpen])],
    [
      y,
      true,
      [
        [0, false],
        [320, true],
      ],
    ],
  );
  for (const button of [C.PAD_START, C.PAD_DPAD_DOWN, C.PAD_A]) run.tap(button, PAD);
  assert.deepEqual([run.all('Hero').length, run.all('Hud')[0].width], [1, 640]);
  assert.match(run.talkTo('fisher'), /riddle/);
});
