import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CoarseGrid, SolidGrid } from '../../../../cartridge-sdk/util/grids/index.ts';
import { Regions } from '../../../../cartridge-sdk/util/grids/regions.ts';
import { forAll } from '../../../support/property.ts';
import { test } from '../../../support/test.ts';
import { anyScene, buildScene, canStep, copyOf, drawn, flood, modulo, standsOn } from './fixtures.ts';

const at = (x, y) => ({ x, y });
const centre = ([col, row]) => at(col + 0.5, row + 0.5);
const cellOf = ({ x, y }) => [Math.floor(x), Math.floor(y)];
const shown = (path) => path.map(({ x, y }) => `${x},${y}`).join(' ');
const anyOptions = fc.noBias(fc.record({ block: fc.constantFrom(1, 2, 3, 5, 8, 16, 33), wrap: fc.boolean() }));

function checkSteps(isOpen, from, path) {
  let [col, row] = cellOf(from);
  for (const [nextCol, nextRow] of path.map(cellOf)) {
    assert.ok(canStep(isOpen, col, row, nextCol - col, nextRow - row));
    [col, row] = [nextCol, nextRow];
  }
}

test('a path passes tile centres and ends at the goal itself', () => {
  const coarse = new CoarseGrid(new SolidGrid(4, 1));
  assert.equal(shown(coarse.find(at(0.2, 0.2), at(3.9, 0.1))), '1.5,0.5 2.5,0.5 3.9,0.1');
  assert.equal(shown(coarse.find(at(0.2, 0.2), at(0.9, 0.1))), '0.9,0.1');
});

test('positions may be in pixels', () => {
  const coarse = new CoarseGrid(new SolidGrid(4, 1), { tileWidth: 16, tileHeight: 8 });
  assert.equal(shown(coarse.find(at(1, 1), at(60, 2))), '24,4 40,4 60,2');
});

test('a long way ends just past the regions ahead', () => {
  const coarse = new CoarseGrid(new SolidGrid(100, 1));
  const endOf = (options) => coarse.find(at(0.5, 0.5), at(99.25, 0.5), options).at(-1).x;
  assert.deepEqual([endOf(), endOf({ ahead: 0 }), endOf({ ahead: 11 })], [32.5, 8.5, 96.5]);
  assert.deepEqual([endOf({ ahead: 12 }), endOf({ ahead: Infinity })], [99.25, 99.25]);
});

test('findInto fills what room there is and answers the whole length', () => {
  const coarse = new CoarseGrid(drawn('....#.'));
  const out = new Float64Array(5);
  assert.equal(coarse.findInto(at(0.5, 0.5), at(3.5, 0.5), out), 3);
  assert.deepEqual([...out], [1.5, 0.5, 2.5, 0.5, 0]);
  assert.equal(coarse.findInto(at(0.5, 0.5), at(5.5, 0.5), out), 0);
});

test('a way keeps off a wall, even where the room for that is in the next block', () => {
  for (const wallRow of [2, 6, 7]) {
    const coarse = new CoarseGrid(SolidGrid.build(32, 24, (_, row) => row <= wallRow));
    const path = coarse.find(centre([0, wallRow + 1]), centre([31, wallRow + 1]), { ahead: Infinity });
    assert.ok(path.slice(0, -1).every(({ y }) => y > wallRow + 2));
  }
});

test('a slanting way over open ground is no longer for crossing blocks', () => {
  assert.equal(new CoarseGrid(new SolidGrid(16, 16)).find(centre([0, 7]), centre([8, 15])).length, 8);
});

test('within one block the way is the cheapest, a tile beside a wall costing threefold', () => {
  forAll([anyScene(20)], (plan) => {
    const { grid, anyCell } = buildScene(plan);
    const around = [-1, 0, 1];
    const costOf = (col, row) => (around.some((dx) => around.some((dy) => grid.isSolid(col + dx, row + dy))) ? 3 : 1);
    const [from, to] = [anyCell(), anyCell()];
    const cheapest = flood(grid, from, false, costOf)(...to);
    if (cheapest === Infinity) return;
    const cells = [from, ...new CoarseGrid(grid, { block: 20 }).find(centre(from), centre(to)).map(cellOf)];
    const costs = cells
      .slice(1)
      .map(([col, row], i) => Math.hypot(col - cells[i][0], row - cells[i][1]) * costOf(col, row));
    assert.ok(Math.abs(costs.reduce((sum, cost) => sum + cost) - cheapest) < 1e-6);
  });
});

test('an end that is not on an open tile stands for the nearest one around', () => {
  const coarse = new CoarseGrid(drawn('◤..◥###'));
  assert.equal(shown(coarse.find(at(0.9, 0.9), at(3.1, 0.9))), '1.5,0.5 2.5,0.5 3.1,0.9');
  assert.equal(shown(coarse.find(at(0.9, 0.9), at(0.8, 0.8))), '0.8,0.8');
  assert.equal(shown(coarse.find(at(1.5, -0.5), at(2.5, 0.5))), '1.5,0.5 2.5,0.5');
  for (const lost of [at(5.5, 0.5), at(1.5, -1.5), at(2 ** 32 + 1.5, 0.5)]) {
    assert.deepEqual([coarse.find(lost, lost), coarse.find(at(1.5, 0.5), lost)], [null, null]);
    assert.equal(coarse.reachable(lost, at(1.5, 0.5)), false);
  }
});

test('a point in the open half of a tile is not taken through the solid half', () => {
  const coarse = new CoarseGrid(drawn('#.#', '#◤#', '#.#'));
  assert.equal(coarse.reachable(at(1.95, 1.1), at(1.5, 2.5)), true);
  assert.equal(coarse.reachable(at(1.95, 1.1), at(1.5, 0.5)), false);
});

test('on a wrapping grid a path runs on past the edge', () => {
  const coarse = new CoarseGrid(new SolidGrid(20, 1), { wrap: true });
  assert.equal(shown(coarse.find(at(18.5, 0.5), at(1.25, 0.5))), '19.5,0.5 20.5,0.5 21.25,0.5');
  assert.equal(shown(coarse.find(at(-39.5, 0.5), at(18.5, 0.5))), '-40.5,0.5 -41.5,0.5');
  assert.deepEqual(coarse.near(at(1, 0.25), at(19, 3)), at(21, 3.25));
  assert.deepEqual(new CoarseGrid(coarse.grid).near(at(1, 0.25), at(19, 3)), at(1, 0.25));
});

test('there is a spot in the middle of every region', () => {
  const coarse = new CoarseGrid(drawn('...#.#', '...#.#', '...#.#'), { block: 5 });
  assert.equal(shown(coarse.spots()), '1.5,1.5 4.5,1.5');
  coarse.grid.setSolid(5, 0, false);
  assert.equal(shown(coarse.spots()), '1.5,1.5 4.5,1.5 5.5,0.5');
});

test('a way is found exactly when a flood gets there, while the grid changes', () => {
  forAll([anyScene(45), anyOptions], (plan, options) => {
    const { grid, anyCell, edit } = buildScene(plan);
    const coarse = new CoarseGrid(grid, options);
    const isOpen = standsOn(grid, options.wrap);
    for (let round = 0; round < 3; round++) {
      const from = anyCell();
      const costTo = flood(grid, from, options.wrap);
      for (const to of Array.from({ length: 8 }, anyCell).filter((cell) => isOpen(...cell) && isOpen(...from))) {
        const path = coarse.find(centre(from), centre(to), { ahead: Infinity });
        assert.equal(path !== null, costTo(...to) < Infinity);
        assert.equal(coarse.reachable(centre(from), centre(to)), path !== null);
        if (path === null) continue;
        checkSteps(isOpen, centre(from), path);
        assert.deepEqual(coarse.near(path.at(-1), centre(to)), centre(to));
      }
      for (let i = 0; i < 20; i++) edit();
    }
  });
});

test('asking again after any number of steps arrives', () => {
  forAll([anyScene(45), anyOptions, fc.nat(3), fc.constantFrom(1, 3, 100)], (plan, options, ahead, stride) => {
    const { grid, anyCell } = buildScene(plan);
    const coarse = new CoarseGrid(grid, options);
    const [from, to] = [anyCell(), anyCell()];
    if (flood(grid, from, options.wrap)(...to) === Infinity) return;
    const seen = new Set();
    for (let here = from; String(here) !== String(to);) {
      assert.ok(!seen.has(String(here)), 'it came back to a tile');
      seen.add(String(here));
      const path = coarse.find(centre(here), centre(to), { ahead }).slice(0, stride);
      checkSteps(standsOn(grid, options.wrap), centre(here), path);
      const [col, row] = cellOf(path.at(-1));
      here = [modulo(col, grid.width), modulo(row, grid.height)];
    }
  });
});

test('the answer does not depend on earlier queries or edits', () => {
  forAll(
    [anyScene(70), anyOptions],
    (plan, options) => {
      const { grid, anyCell, edit } = buildScene(plan);
      const used = new CoarseGrid(grid, options);
      used.spots();
      for (let i = 0; i < 4; i++) {
        used.find(centre(anyCell()), centre(anyCell()));
        edit();
      }
      const fresh = new CoarseGrid(copyOf(grid), options);
      const ends = [centre(anyCell()), centre(anyCell())];
      assert.deepEqual(used.find(...ends), fresh.find(...ends));
      assert.equal(shown(used.spots()), shown(fresh.spots()));
    },
    80,
  );
});

test('a new wall changes the costs in the block next to it, across the edge too', () => {
  const coarse = new CoarseGrid(new SolidGrid(96, 8), { wrap: true });
  for (const [col, wallCol] of [
    [31, 32],
    [0, 95],
  ]) {
    const passes = () => shown(coarse.find(centre([col, 1]), centre([col, 5]))).includes(`${col + 0.5},3.5`);
    assert.equal(passes(), true);
    coarse.grid.setSolid(wallCol, 3, true);
    assert.equal(passes(), false);
  }
});

test('a nearby query looks at as many tiles on a huge grid as on a small one, after a change too', () => {
  const [small, huge] = [256, 4096].map((size) => {
    const coarse = new CoarseGrid(new SolidGrid(size, size));
    const { of } = Regions.prototype;
    let looks = 0;
    Regions.prototype.of = function (tile) {
      looks++;
      return of.call(this, tile);
    };
    try {
      coarse.grid.setSolid(110, 105, true);
      return { path: coarse.find(at(100, 100), at(125, 112)), looks };
    } finally {
      Regions.prototype.of = of;
    }
  });
  assert.ok(small.looks > 0);
  assert.deepEqual(huge, small);
});

test('the waypoint is the last of the first 16 in a clear line, with none hidden before it', () => {
  const open = new CoarseGrid(new SolidGrid(40, 1));
  const far = open.find(at(0.5, 0.5), at(39.5, 0.5));
  assert.equal(open.waypoint(at(0.5, 0.5), far, 0.4), far[15]);

  const coarse = new CoarseGrid(drawn('....', '###.', '###.'));
  const path = [at(1.5, 0.5), at(3.5, 0.5), at(3.5, 0.9), at(3.5, 2.5), at(2.5, 0.5)];
  const choices = [0.1, 0.5, 0.6].map((radius) => path.indexOf(coarse.waypoint(at(0.5, 0.5), path, radius)));
  assert.deepEqual(choices, [2, 1, 0]);
});

test('a line passes the open half of a half tile, but not between two walls', () => {
  const choice = (rows, from, to, radius) =>
    new CoarseGrid(drawn(...rows)).waypointIndex(from, Float64Array.of(from.x, from.y, to.x, to.y), 2, radius);
  const rising = [at(0.5, 2.5), at(2.5, 0.5)];
  const falling = [at(0.5, 0.5), at(2.5, 2.5)];
  for (const [rows, ends] of [
    [['.◤.', '◤..', '...'], rising],
    [['...', '..◢', '.◢.'], rising],
    [['.◥.', '..◥', '...'], falling],
    [['...', '◣..', '.◣.'], falling],
  ]) {
    assert.deepEqual([choice(rows, ...ends, 0.7), choice(rows, ...ends, 0.72)], [1, 0]);
  }
  assert.equal(choice(['.#', '#.'], at(0.5, 0.5), at(1.5, 1.5), 0), 0);
  assert.equal(choice(['.#.'], at(0.5, 0.5), at(2.5, 0.5), 0), 0);
});

test('a waypoint sees walls across the edge, and suits a body that has wrapped since', () => {
  const coarse = new CoarseGrid(drawn('..#...'), { wrap: true });
  const path = [at(6.5, 0.5), at(7.5, 0.5), at(9.5, 0.5)];
  assert.equal(coarse.waypoint(at(5.5, 0.5), path, 0.3), path[1]);
  assert.equal(coarse.waypoint(at(0.1, 0.5), path, 0.3), path[1]);
});

test('bad arguments throw', () => {
  const grid = new SolidGrid(4, 4);
  const coarse = new CoarseGrid(grid);
  assert.throws(() => new CoarseGrid(grid, { warp: true }), /Did you mean 'wrap'/);
  assert.throws(() => new CoarseGrid(grid, { block: 0 }), RangeError);
  assert.throws(() => coarse.find(at(NaN, 0), at(1, 1)), RangeError);
  assert.throws(() => coarse.find([0, 0], at(1, 1)), TypeError);
  assert.throws(() => coarse.find(at(0, 0), at(1, 1), { ahead: -1 }), RangeError);
  assert.throws(() => coarse.waypoint(at(0, 0), [], 1), RangeError);
  assert.throws(() => coarse.waypoint(at(0, 0), [at(1, 1)], -1), RangeError);
});
