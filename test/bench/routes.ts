import { existsSync } from 'node:fs';
import pathfinding from 'pathfinding';
import { CoarseGrid, RouteSearch, SolidGrid } from '../../cartridge-sdk/util/grids/index.ts';
import { packageFile } from '../../console/package-paths.ts';
import { MAP_NAMES, readMap } from '../cartridge-sdk/util/grids/benchmark-maps.ts';
import { buildNode } from '../support/carts.ts';
import { bootInProcess } from './engine-tick.ts';

/** Times are milliseconds an operation. */
export type Row = { work: string; ms: number; peers: Record<string, number> };

const PROBLEMS_A_MAP = 60;

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** `count` items at even intervals. The problems are sorted by length, so these keep their spread. */
const spread = (items, count) =>
  Array.from({ length: count }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / count)]);

/** Scattered walls on a tenth of the cells, the same whatever the size of the grid. */
const isPillar = (col, row) =>
  (Math.imul(Math.imul(col, 0x9e3779b1) ^ Math.imul(row, 0x85ebca6b), 0xc2b2ae35) >>> 8) % 10 === 0;

function peerFinders() {
  const options = {
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: pathfinding.Heuristic.octile,
  };
  return [new pathfinding.AStarFinder(options), new pathfinding.JumpPointFinder(options)];
}

/** Each tick finds the route of the next problem, round and round. */
function routeCart(matrix, problems) {
  return buildNode(`rows = ${JSON.stringify(matrix.map((row) => row.join('')))};
    search = new sdk.RouteSearch(sdk.SolidGrid.build(${matrix[0].length}, ${matrix.length}, (x, y) => this.rows[y][x] === '1'));
    problems = ${JSON.stringify(problems)};
    next = 0;
    onUpdate() {
      const { fromCol, fromRow, toCol, toRow } = this.problems[this.next++ % this.problems.length];
      if (!this.search.find(fromCol, fromRow, toCol, toRow)) throw new Error('no route');
    }`);
}

async function benchMap(folder, name): Promise<Row> {
  const { grid, problems } = readMap(folder, name);
  const chosen = spread(problems, PROBLEMS_A_MAP);
  const matrix = Array.from({ length: grid.height }, (_, row) =>
    Array.from({ length: grid.width }, (_, col) => Number(grid.isSolid(col, row))),
  );
  const realm = await bootInProcess(await routeCart(matrix, chosen));
  const peerGrid = new pathfinding.Grid(matrix);
  const peerNodes = peerGrid.nodes.flat();
  const finders = peerFinders();

  // The peer spoils the nodes that it visits. Renewing only those leaves it less garbage than a clone would.
  function renewPeerGrid() {
    peerNodes.forEach(({ x, y, walkable, opened }, i) => {
      if (opened) peerGrid.nodes[y][x] = peerNodes[i] = new pathfinding.Node(x, y, walkable);
    });
  }

  function race(some) {
    const totals = [0, 0, 0];
    for (const { fromCol, fromRow, toCol, toRow } of some) {
      totals[0] += timed(() => realm.tick());
      finders.forEach((finder, i) => {
        totals[i + 1] += timed(() => finder.findPath(fromCol, fromRow, toCol, toRow, peerGrid));
        renewPeerGrid();
      });
    }
    return totals.map((total) => total / some.length);
  }

  // A search of ours is too brief for a few to bring in the optimising compiler.
  for (let i = 0; i < PROBLEMS_A_MAP * 4; i++) realm.tick();
  race(spread(chosen, 6));
  const [ms, ...peers] = race(chosen);
  return { work: `One route on ${name}`, ms, peers: { pathfinding: Math.min(...peers) } };
}

function benchChange(): Row {
  const size = 512;
  const rounds = 100;
  const grid = SolidGrid.build(size, size, isPillar);
  const search = new RouteSearch(grid);
  grid.setSolid(10, 10, false);
  grid.setSolid(500, 400, false);
  function changeAndAsk() {
    for (let i = 0; i < rounds; i++) {
      const col = 20 + i * 4;
      grid.setSolid(col, 256, !grid.isSolid(col, 256));
      if (search.find(10, 10, 500, 400) === null) throw new Error('the route across the grid is blocked');
    }
  }
  changeAndAsk();
  return { work: 'Change a cell of 512×512, then a route across it', ms: timed(changeAndAsk) / rounds, peers: {} };
}

function benchNearby(): Row[] {
  const sizes = [256, 4096];
  const rounds = 20;
  const queries = 200;
  const path = new Float64Array(256);
  const askers = sizes.map((size) => {
    const coarse = new CoarseGrid(SolidGrid.build(size, size, isPillar));
    return () => {
      for (let i = 0; i < queries; i++) {
        const from = { x: 100.5 + (i % 20), y: 100.5 + Math.floor(i / 20) };
        coarse.findInto(from, { x: from.x + 24, y: from.y + 15 }, path);
      }
    };
  });
  const totals = sizes.map(() => 0);
  for (const ask of askers) ask();
  for (let round = 0; round < rounds; round++) askers.forEach((ask, i) => (totals[i] += timed(ask)));
  return sizes.map((size, i) => ({
    work: `A nearby CoarseGrid way on ${size}×${size}`,
    ms: totals[i] / (rounds * queries),
    peers: {},
  }));
}

export async function* benchRoutes() {
  const folder = packageFile('..', 'shared', 'samples', 'pathfinding');
  for (const name of existsSync(folder) ? MAP_NAMES : []) yield benchMap(folder, name);
  yield* [benchChange(), ...benchNearby()];
}
