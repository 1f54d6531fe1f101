import assert from 'node:assert/strict';
import { RouteSearch, SolidGrid } from '../../../../cartridge-sdk/util/grids/index.ts';
import { forAll } from '../../../support/property.ts';
import { sample } from '../../../support/samples.ts';
import { test } from '../../../support/test.ts';
import { MAP_NAMES, readMap } from './benchmark-maps.ts';
import { anyScene, buildScene, canStep, copyOf, drawn, flood, standsOn } from './fixtures.ts';

/** The length of a route given as column, row, column, row…, after checking its ends and every step. */
function walk(grid, flat, from, to) {
  const isOpen = standsOn(grid, false);
  assert.deepEqual([flat[0], flat[1], flat.at(-2), flat.at(-1)], [...from, ...to]);
  let length = 0;
  for (let i = 2; i < flat.length; i += 2) {
    const dx = flat[i] - flat[i - 2];
    const dy = flat[i + 1] - flat[i - 1];
    if (!(dx || dy) || !canStep(isOpen, flat[i - 2], flat[i - 1], dx, dy)) assert.fail(`step ${i / 2} is not allowed`);
    length += dx && dy ? Math.SQRT2 : 1;
  }
  return length;
}

const withWall = () => new RouteSearch(SolidGrid.build(8, 3, (col, row) => col === 3 && row < 2));

test('a route lists every cell and keeps off corners', () => {
  assert.equal(withWall().find(0, 0, 7, 0).join(' '), '0,0 1,1 2,2 3,2 4,2 5,1 6,0 7,0');
  assert.deepEqual(withWall().find(2, 1, 2, 1), [[2, 1]]);
});

test('there is no route from or to a wall or the outside, or between touching corners', () => {
  const search = new RouteSearch(drawn('.#', '◢.'));
  assert.equal(search.find(0, 0, 1, 1), null);
  assert.equal(search.find(1, 0, 1, 0), null);
  assert.equal(search.find(0, 0, 0, 1), null);
  assert.equal(search.find(-1, 0, 0, 0), null);
  assert.equal(search.find(0, 0, 2 ** 32, 0), null);
  assert.deepEqual([search.region(1, 0), search.region(5, 5)], [null, null]);
  assert.throws(() => search.find(1, 0, 0.5, 0), TypeError);
});

test('a platform is open to a route', () => {
  assert.equal(new RouteSearch(drawn('.', '-', '.')).find(0, 0, 0, 2).length, 3);
});

test('findInto fills what room there is and answers the whole length', () => {
  const out = new Int32Array(5).fill(-1);
  assert.equal(withWall().findInto(0, 0, 7, 0, out), 8);
  assert.deepEqual([...out], [0, 0, 1, 1, -1]);
  assert.equal(withWall().findInto(0, 0, 3, 0, out), 0);
});

test('routes are shortest and regions are right while the grid changes', () => {
  forAll([anyScene(70)], (plan) => {
    const { grid, anyCell, edit } = buildScene(plan);
    const search = new RouteSearch(grid);
    for (let round = 0; round < 2; round++) {
      const from = anyCell();
      const costTo = flood(grid, from);
      for (let i = 0; i < 20; i++) {
        const to = anyCell();
        const route = search.find(...from, ...to);
        assert.equal(route !== null, costTo(...to) < Infinity);
        assert.equal(route !== null, search.region(...to) !== null && search.region(...to) === search.region(...from));
        if (route) assert.ok(Math.abs(walk(grid, route.flat(), from, to) - costTo(...to)) < 1e-6);
      }
      for (let i = 0; i < 30; i++) edit();
    }
  });
});

test('a door that shuts is noticed by a search too long to finish first', () => {
  const grid = SolidGrid.build(200, 200, (col, row) => col === 190 || (col % 3 === 1 && (row + col * 5) % 4 === 0));
  const search = new RouteSearch(grid);
  for (const isShut of [false, true, false]) {
    grid.setSolid(190, 101, isShut);
    assert.equal(search.find(0, 0, 198, 0) === null, isShut);
  }
});

test('the answer does not depend on earlier queries or edits', () => {
  forAll([anyScene(70)], (plan) => {
    const { grid, anyCell, edit } = buildScene(plan);
    const used = new RouteSearch(grid);
    for (let i = 0; i < 10; i++) {
      edit();
      used.find(...anyCell(), ...anyCell());
    }
    const fresh = new RouteSearch(copyOf(grid));
    const [from, to] = [anyCell(), anyCell()];
    assert.deepEqual(used.find(...from, ...to), fresh.find(...from, ...to));
    assert.equal(used.region(...to), fresh.region(...to));
  });
});

test('a route crosses the largest grid', () => {
  const grid = new SolidGrid(4096, 4096);
  for (let row = 0; row < 4095; row++) grid.setSolid(4094, row, true);
  const route = new RouteSearch(grid).find(0, 0, 4095, 0);
  assert.ok(Math.abs(walk(grid, route.flat(), [0, 0], [4095, 0]) - (4093 * Math.SQRT2 + 4099)) < 1e-6);
});

test('every benchmark problem has its published length', () => {
  const out = new Int32Array(8192);
  let solved = 0;
  for (const name of MAP_NAMES) {
    const { grid, problems } = readMap(sample('pathfinding'), name);
    const search = new RouteSearch(grid);
    for (const { fromCol, fromRow, toCol, toRow, length } of problems) {
      const flat = out.subarray(0, search.findInto(fromCol, fromRow, toCol, toRow, out) * 2);
      const found = walk(grid, flat, [fromCol, fromRow], [toCol, toRow]);
      assert.ok(Math.abs(found - length) < 0.01, `${name}: ${found} instead of ${length}`);
      solved++;
    }
  }
  assert.equal(solved, 12_488);
});
