import assert from 'node:assert/strict';
import { SolidGrid } from '../../../../cartridge-sdk/util/grids/index.ts';
import { test } from '../../../support/test.ts';
import { drawn } from './fixtures.ts';

test('build reads each cell once, row by row', () => {
  const asked = [];
  const grid = SolidGrid.build(2, 2, (col, row) => asked.push(`${col},${row}`) === 2);
  assert.deepEqual(asked, ['0,0', '1,0', '0,1', '1,1']);
  assert.deepEqual([grid.isSolid(1, 0), grid.isSolid(0, 1)], [true, false]);
});

test('the revision counts the changes and nothing else', () => {
  const grid = SolidGrid.build(8, 3, (col) => col === 3);
  assert.equal(grid.isSolid(3, 1), true);
  grid.setSolid(3, 1, false);
  assert.equal(grid.isSolid(3, 1), false);
  assert.equal(grid.revision, 1);
  grid.setSolid(3, 1, false);
  grid.setKind(3, 0, 'solid');
  assert.equal(grid.revision, 1);
  grid.setKind(3, 1, 'platform');
  assert.equal(grid.revision, 2);
});

test('outside is open, however far, and cannot be set', () => {
  const grid = SolidGrid.build(2, 2, () => true);
  for (const far of [-1, 2, 2 ** 32, 1e300]) {
    assert.deepEqual([grid.isSolid(far, 0), grid.isSolid(0, far), grid.kindAt(far, 1)], [false, false, 'open']);
    assert.throws(() => grid.setSolid(far, 0, true), RangeError);
  }
});

test('a half tile is solid and a platform is not', () => {
  const grid = drawn('.-#◤◥◢◣');
  const solid = Array.from({ length: 7 }, (_, col) => grid.isSolid(col, 0));
  assert.deepEqual(solid, [false, false, true, true, true, true, true]);
  assert.deepEqual([grid.kindAt(1, 0), grid.kindAt(5, 0)], ['platform', 'half-bottom-right']);
});

test('bad arguments throw', () => {
  const grid = new SolidGrid(4, 4);
  for (const bad of [1.5, NaN, Infinity, '1', null, undefined]) {
    assert.throws(() => grid.isSolid(bad, 0), TypeError);
    assert.throws(() => grid.setSolid(0, bad, true), TypeError);
    assert.throws(() => new SolidGrid(bad, 1), TypeError);
  }
  assert.throws(() => grid.setSolid(0, 0), TypeError);
  assert.throws(() => grid.setKind(0, 0, 'platfrom'), /Did you mean 'platform'/);
  assert.throws(() => new SolidGrid(4097, 1), RangeError);
  assert.throws(() => new SolidGrid(1, 0), RangeError);
});

test('the largest grid reaches its last cell', () => {
  const grid = new SolidGrid(4096, 4096);
  grid.setSolid(4095, 4095, true);
  assert.deepEqual([grid.isSolid(4095, 4095), grid.isSolid(4094, 4095)], [true, false]);
});
