import fc from 'fast-check';
import { SolidGrid } from '../../../../cartridge-sdk/util/grids/index.ts';

const SYMBOLS = {
  '.': 'open',
  '#': 'solid',
  '-': 'platform',
  '◤': 'half-top-left',
  '◥': 'half-top-right',
  '◢': 'half-bottom-right',
  '◣': 'half-bottom-left',
};
const KINDS = Object.values(SYMBOLS);

export const drawn = (...rows) => SolidGrid.build(rows[0].length, rows.length, (col, row) => SYMBOLS[rows[row][col]]);

export const copyOf = (grid) => SolidGrid.build(grid.width, grid.height, (col, row) => grid.kindAt(col, row));

/** Answers a function that gives whole numbers below its argument. */
function dice(state) {
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** A grid of scattered cells of every kind and a few long walls, with the dice to pick places on it. */
export const anyScene = (largest, densities = [0, 3, 10, 25, 40, 55]) =>
  fc.noBias(
    fc.record({
      width: fc.integer({ min: 1, max: largest }),
      height: fc.integer({ min: 1, max: largest }),
      percent: fc.constantFrom(...densities),
      walls: fc.nat(6),
      state: fc.nat(),
    }),
  );

export function buildScene({ width, height, percent, walls, state }) {
  const roll = dice(state);
  const grid = SolidGrid.build(width, height, () => roll(100) < percent && KINDS[1 + roll(KINDS.length - 1)]);
  for (let i = 0; i < walls; i++) {
    const [dx, dy] = roll(2) ? [1, 0] : [0, 1];
    let [col, row] = [roll(width), roll(height)];
    for (let left = roll(width + height); left > 0 && grid.contains(col, row); left--, col += dx, row += dy) {
      grid.setSolid(col, row, true);
    }
  }
  const anyCell = () => [roll(width), roll(height)];
  const edit = () => grid.setKind(...anyCell(), roll(2) ? 'open' : KINDS[roll(KINDS.length)]);
  return { grid, roll, anyCell, edit };
}

export const modulo = (value, size) => ((value % size) + size) % size;

/** Whether a walker may stand on a cell. */
export const standsOn = (grid, wrap) => (col, row) =>
  wrap
    ? !grid.isSolid(modulo(col, grid.width), modulo(row, grid.height))
    : grid.contains(col, row) && !grid.isSolid(col, row);

export const canStep = (isOpen, col, row, dx, dy) =>
  Math.abs(dx) <= 1 &&
  Math.abs(dy) <= 1 &&
  isOpen(col + dx, row + dy) &&
  isOpen(col + dx, row) &&
  isOpen(col, row + dy);

/** Floods the grid from a cell. Answers a function that gives the cost of the cheapest way to any other. */
export function flood(grid, start, wrap = false, costOf = () => 1) {
  const isOpen = standsOn(grid, wrap);
  const indexOf = (col, row) => modulo(row, grid.height) * grid.width + modulo(col, grid.width);
  const costs = new Float64Array(grid.width * grid.height).fill(Infinity);
  const queue = isOpen(...start) ? [[...start, 0]] : [];
  if (queue.length > 0) costs[indexOf(...start)] = 0;
  for (const [col, row, cost] of queue) {
    if (cost > costs[indexOf(col, row)]) continue;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        if (!canStep(isOpen, col, row, dx, dy)) continue;
        const total = cost + Math.sqrt(dx * dx + dy * dy) * costOf(col + dx, row + dy);
        if (total > costs[indexOf(col + dx, row + dy)] - 1e-9) continue;
        costs[indexOf(col + dx, row + dy)] = total;
        queue.push([col + dx, row + dy, total]);
      }
    }
  }
  return (col, row) => costs[indexOf(col, row)];
}
