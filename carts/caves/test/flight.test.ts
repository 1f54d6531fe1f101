import { SceneStack } from 'rgame-console/sdk';
import { assert, boot, test, type TestGame } from 'rgame-console/testing';
import { GNAT } from '../src/breeds.ts';
import { CaveScene } from '../src/cave-scene.ts';
import { GROTTO } from '../src/caverns.ts';
import { UP } from '../src/craft.ts';
import { Raider } from '../src/raider.ts';
import { FULL_HULL, Ship } from '../src/ship.ts';
import { DEPTH } from '../src/style.ts';

/** An empty cave, and a ship let go a little above a pad. */
function drop(): { game: TestGame; scene: CaveScene; ship: Ship } {
  const game = boot();
  const scene = game.system(SceneStack).replace(new CaveScene(GROTTO));
  const ship = scene.view.addChild(new Ship(0));
  ship.standOn(scene.cave.pads[0]);
  Object.assign(ship, { y: ship.y - 25, isLanded: false, shield: 0 });
  scene.view.cameraFor(0).follow(ship);
  return { game, scene, ship };
}

test('a gentle, upright landing repairs the ship', () => {
  const { game, ship } = drop();
  ship.hull = 30;
  game.until(() => ship.isLanded, 120);
  game.until(() => ship.hull === FULL_HULL, 240);
  assert.ok(game.sounds.includes('sounds/ready.mml'));
});

test('a ship that comes down on its side does not land, and one that comes down fast is damaged', () => {
  const { game, ship } = drop();
  ship.heading = UP + 1.5;
  game.step(120);
  assert.deepEqual([ship.isLanded, ship.hull], [false, FULL_HULL]);
  Object.assign(ship, { y: ship.y - 30, heading: UP });
  ship.velocity.y = 180;
  game.step(15);
  assert.ok(!ship.isLanded && ship.hull < 85);
});

test('a shot hits a raider that has flown round the cave and back to the same place', () => {
  const { game, scene, ship } = drop();
  const raider = scene.view.addChild(
    new Raider(GNAT, { x: ship.x + scene.cave.width, y: ship.y - 35 - 2 * scene.cave.height }),
  );
  game.hold('fire');
  game.step(25);
  assert.equal(raider.hull, 0);
});

test('the corner where all four edges meet looks the same from each side of them', () => {
  const { game, scene } = drop();
  const pictureAt = (x: number, y: number): unknown[] => {
    scene.view.cameraFor(0).centerOn(x, y);
    game.step(1);
    return Array.from({ length: 48 }, (_, i) => game.pixel(40 + 80 * (i % 8), 30 + 60 * Math.floor(i / 8)));
  };
  scene.view.paused = true;
  const picture = pictureAt(0, 0);
  assert.ok(new Set(picture.map((pixel) => JSON.stringify(pixel))).size > 4);
  assert.deepEqual(pictureAt(scene.cave.width, -scene.cave.height), picture);

  // One particle on each side of the corner, made in other copies of the cave than the one on show.
  const { width, height } = scene.cave;
  scene.effects.sparks.burstAt(-3 * width - 10, -20, 1);
  scene.effects.sparks.burstAt(10, 2 * height + 20, 1);
  game.step(1);
  const sparks = game.drawn.filter(({ kind, z }) => kind === 'rect' && z === DEPTH.shot);
  assert.deepEqual(
    sparks.map(({ x, y }) => [x + 1, y + 1]),
    [
      [310, 160],
      [330, 200],
    ],
  );
});
