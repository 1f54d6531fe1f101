import { BestFirst } from './best-first.ts';
import type { Islands } from './islands.ts';
import { Lanes } from './lanes.ts';
import type { SolidGrid } from './solid-grid.ts';
import { colOf, rowOf, tileAt } from './space.ts';

/** A diagonal goes back in the queue after this many steps, so that one leading away is not followed to its end. */
const LONGEST_DIAGONAL = 8;

/**
 * Jump point search. Of the many equally short routes it looks only at those that take their diagonal steps first,
 * and these turn only at the ends of walls. From one node to the next a route runs diagonally and then straight.
 */
export class JumpSearch {
  readonly nodes = new BestFirst();
  private readonly rows: Lanes;
  private readonly cols: Lanes;
  private goalCol = 0;
  private goalRow = 0;
  /** The node being visited. */
  private col = 0;
  private row = 0;

  constructor(
    private readonly grid: SolidGrid,
    private readonly islands: Islands,
  ) {
    this.rows = new Lanes(grid, true);
    this.cols = new Lanes(grid, false);
    this.catchUp();
  }

  /** Whether there is a route between two open tiles. If so, `nodes` holds it. */
  run(start: number, goal: number): boolean {
    const { nodes } = this;
    this.catchUp();
    this.goalCol = colOf(goal);
    this.goalRow = rowOf(goal);
    nodes.start(start);
    for (let visits = 0, tile = nodes.visit(); tile !== goal; visits++, tile = nodes.visit()) {
      if (tile < 0 || this.islands.rulesOut(start, goal, visits)) return false;
      this.col = colOf(tile);
      this.row = rowOf(tile);
      if (tile === start) this.setOut();
      else this.carryOn(nodes.cameFrom);
    }
    nodes.turnAround();
    return true;
  }

  private catchUp(): void {
    this.grid.catchUp(this.rows);
    this.grid.catchUp(this.cols);
  }

  private setOut(): void {
    for (let step = -1; step <= 1; step += 2) {
      this.alongRow(this.col, this.row, step);
      this.alongCol(this.col, this.row, step);
      this.diagonally(step, -1);
      this.diagonally(step, 1);
    }
  }

  private carryOn(from: number): void {
    const { col, row, rows } = this;
    const across = col - colOf(from);
    const down = row - rowOf(from);
    const dx = across > 0 ? 1 : -1;
    const dy = down > 0 ? 1 : -1;
    if (across * dx === down * dy) this.diagonally(dx, dy);
    else if (across * dx > down * dy) {
      this.alongRow(col, row, dx);
      for (let side = -1; side <= 1; side += 2) {
        if (rows.isOpen(row + side, col - dx) || !rows.isOpen(row + side, col)) continue;
        this.alongCol(col, row, side);
        this.diagonally(dx, side);
      }
    } else {
      this.alongCol(col, row, dy);
      for (let side = -1; side <= 1; side += 2) {
        if (rows.isOpen(row - dy, col + side) || !rows.isOpen(row, col + side)) continue;
        this.alongRow(col, row, side);
        this.diagonally(side, dy);
      }
    }
  }

  private diagonally(dx: number, dy: number): void {
    const { rows } = this;
    let { col, row } = this;
    for (let steps = 0; steps < LONGEST_DIAGONAL; steps++) {
      if (!rows.isOpen(row, col + dx) || !rows.isOpen(row + dy, col) || !rows.isOpen(row + dy, col + dx)) return;
      col += dx;
      row += dy;
      if (col === this.goalCol && row === this.goalRow) break;
      this.alongRow(col, row, dx);
      this.alongCol(col, row, dy);
    }
    this.offer(col, row);
  }

  private alongRow(col: number, row: number, dx: number): void {
    const stop = this.rows.nextStop(row, col, dx);
    if (row === this.goalRow && isBetween(col, this.goalCol, stop)) this.offer(this.goalCol, row);
    else if (this.rows.isOpen(row, stop)) this.offer(stop, row);
  }

  private alongCol(col: number, row: number, dy: number): void {
    const stop = this.cols.nextStop(col, row, dy);
    if (col === this.goalCol && isBetween(row, this.goalRow, stop)) this.offer(col, this.goalRow);
    else if (this.cols.isOpen(col, stop)) this.offer(col, stop);
  }

  private offer(col: number, row: number): void {
    this.nodes.offer(
      tileAt(col, row),
      Math.abs(col - this.col),
      Math.abs(row - this.row),
      Math.abs(col - this.goalCol),
      Math.abs(row - this.goalRow),
    );
  }
}

function isBetween(one: number, middle: number, other: number): boolean {
  return middle > Math.min(one, other) && middle < Math.max(one, other);
}
