// Reads the maps and problems of Sturtevant's grid pathfinding benchmarks.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { SolidGrid } from '../../../../cartridge-sdk/util/grids/index.ts';

export const MAP_NAMES = ['den520d', 'Aftershock', 'maze512-8-0', 'random512-25-0', '16room_000'];

const linesOf = (file) => readFileSync(file, 'utf8').trim().split(/\r?\n/);

export function readMap(folder, name) {
  const rows = linesOf(path.join(folder, `${name}.map`)).slice(4);
  const grid = SolidGrid.build(rows[0].length, rows.length, (col, row) => rows[row][col] !== '.');
  const problems = linesOf(path.join(folder, `${name}.map.scen`))
    .slice(1)
    .map((line) => line.split('\t').slice(4).map(Number))
    .map(([fromCol, fromRow, toCol, toRow, length]) => ({ fromCol, fromRow, toCol, toRow, length }));
  return { grid, problems };
}
