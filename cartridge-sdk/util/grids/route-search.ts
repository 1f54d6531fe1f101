import { Islands } from './islands.ts';
import { JumpSearch } from './jump-search.ts';
import { Regions } from './regions.ts';
import { checkedGrid, type SolidGrid } from './solid-grid.ts';
import { colOf, rowOf, Space, tileAt } from './space.ts';

export type Cell = [col: number, row: number];

const BLOCK_SIZE = 16;

/**
 * Shortest routes over a SolidGrid, by steps to the eight cells around that never cut the corner of a wall.
 * It follows changes to the grid. One search can serve every walker on that grid.
 */
export class RouteSearch {
  readonly grid: SolidGrid;
  private readonly islands: Islands;
  private readonly search: JumpSearch;

  constructor(grid: SolidGrid) {
    this.grid = checkedGrid('RouteSearch', grid);
    this.islands = new Islands(new Regions(new Space(grid, false), BLOCK_SIZE));
    this.search = new JumpSearch(grid, this.islands);
  }

  /** A number that two cells share exactly when a route joins them, until the grid changes. `null` if not open. */
  region(col: number, row: number): number | null {
    return this.isOpen(col, row) ? this.islands.of(tileAt(col, row)) : null;
  }

  /** Every cell of the route, both ends included, or `null` if an end is solid or outside or there is no way. */
  find(fromCol: number, fromRow: number, toCol: number, toRow: number): Cell[] | null {
    if (!this.run(fromCol, fromRow, toCol, toRow)) return null;
    const flat = new Int32Array(this.write(new Int32Array(0)) * 2);
    const route: Cell[] = [];
    for (let i = 0, length = this.write(flat); i < length; i++) route.push([flat[i * 2], flat[i * 2 + 1]]);
    return route;
  }

  /**
   * Like `find`, but allocates nothing: it fills `out` with column, row, column, row… as far as there is room.
   * Answers the number of cells in the whole route, or 0 for none.
   */
  findInto(fromCol: number, fromRow: number, toCol: number, toRow: number, out: Int32Array): number {
    return this.run(fromCol, fromRow, toCol, toRow) ? this.write(out) : 0;
  }

  private isOpen(col: number, row: number): boolean {
    return this.grid.contains(col, row) && !this.grid.isSolid(col, row);
  }

  private run(fromCol: number, fromRow: number, toCol: number, toRow: number): boolean {
    const canStart = this.isOpen(fromCol, fromRow);
    const canEnd = this.isOpen(toCol, toRow);
    return canStart && canEnd && this.search.run(tileAt(fromCol, fromRow), tileAt(toCol, toRow));
  }

  private write(out: Int32Array): number {
    const { nodes } = this.search;
    let col = colOf(nodes.placeOf(0));
    let row = rowOf(nodes.placeOf(0));
    for (let length = 1, node = nodes.after(0); ; length++) {
      if (length * 2 <= out.length) {
        out[length * 2 - 2] = col;
        out[length * 2 - 1] = row;
      }
      if (node < 0) return length;
      const target = nodes.placeOf(node);
      col += Math.sign(colOf(target) - col);
      row += Math.sign(rowOf(target) - row);
      if (tileAt(col, row) === target) node = nodes.after(node);
    }
  }
}
