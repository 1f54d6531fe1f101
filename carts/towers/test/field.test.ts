import { assert, mount, test, type TestGame } from 'rgame-console/testing';
import { Bug } from '../src/battle/bug.ts';
import { Field } from '../src/battle/field.ts';
import type { BugName } from '../src/rules/bugs.ts';
import { GARDENS } from '../src/rules/gardens.ts';
import type { TowerName } from '../src/rules/towers.ts';
import { directions } from './hands.ts';

/** One tough bug, just before it passes one tower. */
function duel(tower: TowerName, name: BugName): { game: TestGame; bug: Bug } {
  const field = new Field(GARDENS[0]);
  const game = mount(field);
  field.plots[1].build(tower);
  field.swarm.send(name, 10, undefined, 70);
  return { game, bug: game.find(Bug) };
}

// Armour blunts an acorn but not the lamp, and a puffball cannot reach a wasp.
const WOUNDS: [TowerName, BugName, number][] = [
  ['acorn', 'beetle', 4],
  ['acorn', 'wasp', 9],
  ['lamp', 'beetle', 17],
  ['puff', 'ant', 22],
  ['puff', 'wasp', 0],
];

for (const [tower, name, wound] of WOUNDS) {
  test(`the first shot of the ${tower} tower takes ${wound} from the ${name}`, () => {
    const { game, bug } = duel(tower, name);
    for (let tick = 0; tick < 120 && bug.health === bug.fullHealth; tick++) game.step(1);
    assert.equal(Math.round(bug.fullHealth - bug.health), wound);
  });
}

test('a tower shoots the bug furthest along, not the nearest', () => {
  const field = new Field(GARDENS[0]);
  const game = mount(field);
  const plot = field.plots[1];
  plot.build('acorn');
  for (const distance of [70, 82]) field.swarm.send('beetle', 10, undefined, distance);
  const [behind, ahead] = game.findAll(Bug);
  const reach = (bug: Bug): number => Math.hypot(bug.x - plot.x, bug.y - plot.y);
  game.until(() => reach(behind) < reach(ahead));
  behind.health = behind.fullHealth;
  game.step(60);
  assert.deepEqual([behind.health < behind.fullHealth, ahead.health < ahead.fullHealth], [false, true]);
});

test('a chilled bug comes back from the pool whole and at full speed', () => {
  const { game, bug } = duel('frost', 'ant');
  game.step(30);
  assert.equal(bug.follow.speed, 26);
  bug.hurt(1000);
  game.step(1);
  game.find(Field).swarm.send('ant', 1);
  game.step(1);
  assert.equal(game.find(Bug), bug);
  assert.deepEqual([bug.follow.speed, bug.health], [40, 34]);
});

test('calling a wave early pays for the seconds saved', () => {
  const field = new Field(GARDENS[0]);
  const game = mount(field);
  field.director.call();
  game.until(() => field.director.canCall);
  game.step(270);
  const { gold } = field.stores;
  field.director.call();
  assert.equal(field.stores.gold - gold, 20 + 20);
});

test('every plot is off the road, and the cursor can get from each to every other', () => {
  for (const garden of GARDENS) {
    const { plots, swarm } = new Field(garden);
    for (const plot of plots) {
      for (const road of swarm.roads) assert.ok(road.distanceTo(plot.x, plot.y) > 28);
      for (const other of plots) assert.notEqual(directions(plots, plot, other), null);
    }
  }
});
