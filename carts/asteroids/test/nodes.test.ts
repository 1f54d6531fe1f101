import { Velocity } from 'rgame-console/sdk';
import { assert, mount, test, type TestGame } from 'rgame-console/testing';
import { Arena } from '../src/arena.ts';
import { input } from '../src/input.ts';
import { Mothership } from '../src/mothership.ts';
import { Progress } from '../src/progress.ts';
import { Saucer } from '../src/saucer.ts';
import { Ship } from '../src/ship.ts';

function withShip(): { game: TestGame; arena: Arena; ship: Ship } {
  const arena = new Arena(new Progress());
  const ship = (arena.ship = arena.addChild(new Ship(arena.shots)));
  return { game: mount(arena, { input }), arena, ship };
}

test('a shield takes one hit, and the next wrecks the ship', () => {
  const { game, arena, ship } = withShip();
  ship.equip('shield');
  const survived = [1, 2].map(() => {
    game.step(160);
    arena.bolts.spawn(ship.x, ship.y);
    game.step(3);
    return ship.isInTree;
  });
  assert.deepEqual(survived, [true, false]);
});

test('the first pickup triples the shots, for a while', () => {
  const { game, arena, ship } = withShip();
  arena.dropPickup(ship);
  const shots = [3, 800].map((ticks) => {
    game.step(ticks);
    game.press('fire');
    return arena.shots.activeCount;
  });
  assert.deepEqual(shots, [3, 1]);
});

test('a saucer with the best aim fires straight at a still ship, and one with the worst does not', () => {
  const { game, arena, ship } = withShip();
  const [best, worst] = [1, 0].map((aim) => {
    const saucer = arena.foes.addChild(new Saucer(arena, 'saucer', aim));
    const bolt = game.until(() => arena.bolts.node.children[0]);
    const { x, y } = bolt.requireComponent(Velocity);
    const error = Math.abs(Math.sin(Math.atan2(y, x) - Math.atan2(ship.y - bolt.y, ship.x - bolt.x)));
    saucer.queueFree();
    arena.clearHazards();
    game.step(1);
    return error;
  });
  assert.ok(best < 0.001 && worst > 0.05, `${best}, ${worst}`);
});

test('the mothership takes its bolts with it', () => {
  const { game, arena } = withShip();
  const boss = arena.foes.addChild(new Mothership(arena));
  game.until(() => arena.bolts.activeCount > 0);
  game.until(() => (arena.shots.spawn(boss.x, boss.y), boss.health === 0));
  game.until(() => !boss.isInTree);
  assert.deepEqual([arena.bolts.activeCount, arena.progress.score], [0, 5000]);
});
