import assert from 'node:assert/strict';
import fc from 'fast-check';
import { SolidGrid, TileSweep } from '../../../../cartridge-sdk/util/grids/index.ts';
import { forAll } from '../../../support/property.ts';
import { test } from '../../../support/test.ts';
import { anyScene, buildScene, drawn } from './fixtures.ts';

const walled = () =>
  new TileSweep(
    SolidGrid.build(20, 15, (col) => col === 5),
    16,
    16,
  );

test('a box stops flush against a wall', () => {
  const sweep = walled();
  assert.equal(sweep.resolveX(58, 32, 12, 6, 14), 68);
  assert.equal(sweep.resolveX(58, 32, 12, 6, 4.5), 62.5);
  assert.equal(sweep.resolveX(100, 32, 12, 6, -14), 96);
  assert.equal(sweep.canTravel(10, 32, 12, 6, 50, 0), true);
  assert.equal(sweep.canTravel(10, 32, 12, 6, 58, 0), true);
  assert.equal(sweep.canTravel(10, 32, 12, 6, 90, 0), false);
  sweep.grid.setSolid(5, 2, false);
  assert.equal(sweep.resolveX(58, 32, 12, 6, 14), 72);
});

test('no step is long enough to pass a wall, or to take long', () => {
  const sweep = walled();
  assert.equal(sweep.resolveX(0, 32, 12, 6, 1e300), 68);
  assert.equal(sweep.resolveX(1e12, 32, 12, 6, -1e300), 96);
  assert.equal(sweep.resolveY(80, -1e12, 12, 6, 1e300), -6);
  assert.equal(sweep.resolveY(0, 0, 12, 6, 1e300), 1e300);
  assert.equal(sweep.resolveX(0, -1e12, 12, 1e300, 100), 68);
  assert.equal(sweep.canTravel(0, 0, 12, 6, 1e300, 1e299), false);
  assert.equal(sweep.canTravel(0, 0, 12, 6, -1e300, 1e300), true);
});

test('tiny steps do not creep into a wall', () => {
  const sweep = walled();
  let x = 68;
  for (let i = 0; i < 1000; i++) x = sweep.resolveX(x, 32, 12, 6, 1e-9);
  assert.equal(x, 68);
});

test('a box that starts in a wall can leave it', () => {
  const sweep = walled();
  assert.equal(sweep.resolveX(82, 32, 12, 6, -20), 62);
  assert.equal(sweep.resolveX(82, 32, 12, 6, 20), 102);
  assert.equal(sweep.canTravel(82, 32, 12, 6, 20, 0), true);
});

test('a half tile stops a box as a whole tile does', () => {
  assert.equal(new TileSweep(drawn('..◢'), 10, 10).resolveX(0, 0, 2, 2, 50), 18);
});

test('a platform stops only a box that lands on it', () => {
  const sweep = new TileSweep(drawn('...', '.-.', '...', '###'), 10, 10);
  assert.equal(sweep.resolveY(12, 0, 4, 4, 100), 6);
  assert.equal(sweep.resolveY(12, 6, 4, 4, 1), 6);
  assert.equal(sweep.resolveY(12, 6.5, 4, 4, 100), 26);
  assert.equal(sweep.resolveY(12, 6, 4, 4, 100, true), 26);
  assert.equal(sweep.resolveY(12, 26, 4, 4, -26), 0);
  assert.equal(sweep.resolveX(0, 12, 4, 4, 25), 25);
  assert.equal(sweep.canTravel(12, 0, 4, 4, 0, 20), false);
  assert.equal(sweep.canTravel(12, 0, 4, 4, 0, 20, true), true);
  assert.equal(sweep.canTravel(12, 20, 4, 4, 0, -20), true);
  assert.equal(sweep.canTravel(0, 12, 4, 4, 25, 5), true);
});

test('a box that has come to rest slides along the wall, whatever the rounding', () => {
  const size = fc.integer({ min: 1, max: 999 }).map((n) => n / 370);
  const room = SolidGrid.build(4096, 12, (col, row) => col === 4095 || col === 4080 || row === 0 || row === 11);
  forAll([size, size, size, fc.constantFrom(-1, 1)], (scale, across, down, sign) => {
    const tile = scale * 7;
    const sweep = new TileSweep(room, tile, tile);
    const [width, height, step] = [across * tile, down * tile, tile * 1.5];
    const [x, y] = [4086.3 * tile, 4.1 * tile];
    const restY = sweep.resolveY(x, y, width, height, sign * 1e6);
    assert.equal(sweep.resolveX(x, restY, width, height, step), x + step);
    assert.equal(sweep.resolveY(x, restY, width, height, sign), restY);
    assert.equal(sweep.canTravel(x, restY, width, height, step, 0), true);
    const restX = sweep.resolveX(x, y, width, height, sign * 1e6);
    assert.equal(sweep.resolveY(restX, y, width, height, -step), y - step);
    assert.equal(sweep.resolveX(restX, y, width, height, sign), restX);
  });
});

function anyBox({ grid, roll }) {
  return [roll(grid.width * 8 + 16) - 8, roll(grid.height * 6 + 12) - 6, 1 + roll(14), 1 + roll(14)];
}

/** Moves a box over 8×6 tiles a pixel at a time, until a pixel that it newly covers is in a new tile that stops it. */
function inch(grid, [x, y, width, height], dx, dy) {
  const stops = (px, py) => {
    const [col, row] = [Math.floor(px / 8), Math.floor(py / 6)];
    const isNew = col * 8 >= x + width || col * 8 + 8 <= x || row * 6 >= y + height || row * 6 + 6 <= y;
    return isNew && (grid.isSolid(col, row) || (dy > 0 && grid.kindAt(col, row) === 'platform'));
  };
  const [stepX, stepY] = [Math.sign(dx), Math.sign(dy)];
  for (let left = Math.abs(dx + dy); left > 0; left--, x += stepX, y += stepY) {
    for (let i = 0; i < width * height; i++) {
      if (stops(x + stepX + (i % width), y + stepY + Math.floor(i / width))) return [x, y];
    }
  }
  return [x, y];
}

test('a resolve lands where moving pixel by pixel does, and the other forms agree', () => {
  forAll([anyScene(14)], (plan) => {
    const scene = buildScene(plan);
    const sweep = new TileSweep(scene.grid, 8, 6);
    for (let i = 0; i < 10; i++) {
      const box = anyBox(scene);
      const move = scene.roll(161) - 80;
      const [x] = inch(scene.grid, box, move, 0);
      const [, y] = inch(scene.grid, box, 0, move);
      assert.deepEqual([sweep.resolveX(...box, move), sweep.resolveY(...box, move)], [x, y]);
      const moving = () => ({ x: box[0], y: box[1], width: box[2], height: box[3], dx: move, dy: move });
      const [across, down] = [moving(), moving()];
      assert.deepEqual([sweep.moveX(across), sweep.moveY(down)], [x !== box[0] + move, y !== box[1] + move]);
      assert.deepEqual(
        [across, down],
        [
          { ...moving(), x },
          { ...moving(), y },
        ],
      );
      assert.equal(sweep.canTravel(...box, move, 0), x === box[0] + move);
      assert.equal(sweep.canTravel(...box, 0, move), y === box[1] + move);
    }
  });
});

test('where canTravel says yes, a walker is never held up', () => {
  let walks = 0;
  forAll([anyScene(14, [3, 10, 25])], (plan) => {
    const scene = buildScene(plan);
    const sweep = new TileSweep(scene.grid, 8, 6);
    for (let i = 0; i < 40; i++) {
      const box = anyBox(scene);
      const [dx, dy] = [scene.roll(81) - 40, scene.roll(81) - 40];
      if (!sweep.canTravel(...box, dx, dy)) continue;
      walks++;
      const steps = Math.ceil(Math.max(Math.abs(dx) / 2, Math.abs(dy) / 1.5)) + scene.roll(3);
      const [goalX, goalY] = [box[0] + dx, box[1] + dy];
      for (let step = 0; step < steps; step++) {
        const isXFirst = scene.roll(2) === 0;
        if (isXFirst) box[0] = sweep.resolveX(...box, dx / steps);
        box[1] = sweep.resolveY(...box, dy / steps);
        if (!isXFirst) box[0] = sweep.resolveX(...box, dx / steps);
      }
      assert.ok(Math.abs(box[0] - goalX) + Math.abs(box[1] - goalY) < 1e-6);
    }
  });
  assert.ok(walks > 1000);
});

test('canTravel refuses a slanting line only near a wall', () => {
  const sweep = new TileSweep(drawn('..###', '...##', '#...#', '##...', '###..'), 16, 16);
  assert.equal(sweep.canTravel(2, 2, 12, 12, 48, 48), true);
  assert.equal(sweep.canTravel(2, 2, 12, 12, 64, 32), false);
  assert.equal(sweep.canTravel(0, 0, 16, 16, 16, 16), true);
});

test('bad arguments throw, but a box that does not move may be anywhere', () => {
  const sweep = walled();
  assert.throws(() => sweep.resolveX('1', 0, 4, 4, 0), TypeError);
  assert.throws(() => sweep.resolveY(0, 0, 4, 4), TypeError);
  assert.throws(() => sweep.resolveX(NaN, 0, 4, 4, 1), RangeError);
  assert.throws(() => sweep.resolveY(0, 0, 4, 4, NaN), RangeError);
  assert.throws(() => sweep.canTravel(0, 0, 4, 4, Infinity, 0), RangeError);
  assert.throws(() => sweep.resolveX(0, 0, 0, 4, 1), /above 0/);
  assert.throws(() => new TileSweep(sweep.grid, 0, 16), RangeError);
  assert.throws(() => new TileSweep([], 16, 16), /needs a SolidGrid/);
  assert.equal(sweep.resolveX(Infinity, NaN, 4, 4, 0), Infinity);
});
