import { type Point, Random, SceneStack } from 'rgame-console/sdk';
import { assert, boot, test } from 'rgame-console/testing';
import { GNAT, HORNET, MAULER, WARDEN } from '../src/breeds.ts';
import { CaveScene } from '../src/cave-scene.ts';
import { FURNACE, GLACIER, GROTTO } from '../src/caverns.ts';
import { Raider } from '../src/raider.ts';

const TRIPS = 24;

test('raiders of every breed find their way through each cave and across its edges, clear of the rock', () => {
  // One game for all three, since each new one starts with slow, unoptimised code.
  const game = boot();
  for (const cavern of [GROTTO, GLACIER, FURNACE]) {
    const scene = game.system(SceneStack).replace(new CaveScene(cavern));
    scene.visible = false;
    const { cave } = scene;
    const random = new Random(5);
    const lengthOf = (from: Point, to: Point): number => {
      const path = cave.routes.find(from, to, { ahead: Infinity }) ?? assert.fail('there is no way');
      return path.reduce((sum, point, i) => sum + cave.distance(path[i - 1] ?? from, point), 0);
    };
    const trips = Array.from({ length: TRIPS }, (_, i) => {
      const from = random.pick(cave.spots);
      const to = random.pick(cave.spots.filter((spot) => cave.distance(from, spot) > 600));
      const raider = scene.view.addChild(new Raider([GNAT, HORNET, MAULER, WARDEN][i % 4], from));
      raider.errand = to;
      return {
        raider,
        to,
        seconds: lengthOf(from, to) / raider.breed.cruiseSpeed,
        ticks: 0,
        onRock: 0,
        stall: 0,
        longestStall: 0,
        wrapsX: false,
        wrapsY: false,
      };
    });

    game.until(() => {
      const flying = trips.filter(({ raider, to }) => raider.errand === to);
      for (const trip of flying) {
        const { x, y, velocity, isTouchingRock } = trip.raider;
        trip.ticks++;
        trip.onRock += Number(isTouchingRock);
        trip.stall = Math.hypot(velocity.x, velocity.y) < 20 ? trip.stall + 1 : 0;
        trip.longestStall = Math.max(trip.longestStall, trip.stall);
        trip.wrapsX ||= x < 0 || x > cave.width;
        trip.wrapsY ||= y < 0 || y > cave.height;
      }
      return flying.length === 0;
    }, 3600);

    const sum = (key: 'ticks' | 'onRock'): number => trips.reduce((total, trip) => total + trip[key], 0);
    const figures = {
      /** Against flying the whole route at cruising speed. */
      slowest: Math.max(...trips.map(({ ticks, seconds }) => ticks / 60 / seconds)),
      shareOnRock: sum('onRock') / sum('ticks'),
      longestStallTicks: Math.max(...trips.map(({ longestStall }) => longestStall)),
      acrossSides: trips.filter(({ wrapsX }) => wrapsX).length,
      acrossTop: trips.filter(({ wrapsY }) => wrapsY).length,
      wrecks: trips.filter(({ raider }) => raider.hull <= 0).length,
    };
    const report = `${cavern.map}: ${JSON.stringify(figures)}`;
    assert.ok(figures.slowest < 1.5 && figures.shareOnRock < 0.005 && figures.longestStallTicks < 75, report);
    assert.ok(figures.acrossSides >= 3 && figures.acrossTop >= 3 && figures.wrecks === 0, report);
  }
});
