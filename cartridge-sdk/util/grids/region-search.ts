import { BestFirst } from './best-first.ts';
import type { Islands } from './islands.ts';
import { isShorter } from './octile.ts';
import type { Regions } from './regions.ts';
import { colOf, rowOf } from './space.ts';
import type { Survey } from './survey.ts';

/**
 * Finds the order in which to cross regions, and marks the first few as the corridor in which to look for steps.
 *
 * The corridor depends only on the regions of the two ends, and each of its regions but the first is strictly nearer
 * the goal. That is why a walker who asks again after every step cannot go round in circles.
 */
export class RegionSearch {
  /** The last region of the way that is in the corridor. */
  last = -1;
  /** The region after it, or -1 when the corridor reaches the goal. */
  next = -1;
  private readonly nodes = new BestFirst();
  /** Regions that bear the current mark are in the corridor. */
  private readonly marks: Int32Array;
  private mark = 0;
  private readonly neighbours: Int32Array;
  private neighbourCount = 0;
  /** The length of the link last measured, with its cost multiplied in. */
  private linkCols = 0;
  private linkRows = 0;

  constructor(
    private readonly regions: Regions,
    private readonly islands: Islands,
    private readonly survey: Survey,
  ) {
    this.marks = new Int32Array(regions.limit);
    this.neighbours = new Int32Array(regions.blockSize * 4 + 4);
  }

  /** Whether there is a way between two open tiles. If so, the corridor runs `ahead` regions past the first. */
  run(start: number, goal: number, ahead: number): boolean {
    const { nodes, regions, survey } = this;
    const { cols, rows } = regions.space;
    const goalRegion = regions.of(goal);
    const aim = survey.spotOf(goalRegion);
    nodes.start(regions.of(start));
    for (let visits = 0, region = nodes.visit(); region !== goalRegion; visits++, region = nodes.visit()) {
      if (region < 0 || this.islands.rulesOut(start, goal, visits)) return false;
      this.listNeighbours(region);
      for (let i = 0; i < this.neighbourCount; i++) {
        const neighbour = this.neighbours[i];
        const spot = survey.spotOf(neighbour);
        const restCols = cols.gap(colOf(spot), colOf(aim));
        const restRows = rows.gap(rowOf(spot), rowOf(aim));
        this.measureLink(region, neighbour);
        nodes.offer(neighbour, this.linkCols, this.linkRows, restCols, restRows);
      }
    }
    nodes.turnAround();
    this.markCorridor(ahead);
    return true;
  }

  isInCorridor(region: number): boolean {
    return this.marks[region] === this.mark;
  }

  private markCorridor(ahead: number): void {
    const { nodes, marks } = this;
    this.mark = (this.mark + 1) & 0x3fffffff;
    if (this.mark === 0) marks.fill(-1);
    this.last = nodes.placeOf(0);
    marks[this.last] = this.mark;
    let node = nodes.after(0);
    for (let crossed = 0; node >= 0 && crossed < ahead; crossed++, node = nodes.after(node)) {
      const region = nodes.placeOf(node);
      marks[region] = this.mark;
      this.markShortCuts(this.last, region);
      this.last = region;
    }
    this.next = node < 0 ? -1 : nodes.placeOf(node);
  }

  /** Adds what is nearer to `to` than `from` is, so that a diagonal link does not force the steps through a corner. */
  private markShortCuts(from: number, to: number): void {
    this.measureLink(from, to);
    const { linkCols, linkRows } = this;
    this.listNeighbours(to);
    for (let i = 0; i < this.neighbourCount; i++) {
      this.measureLink(this.neighbours[i], to);
      if (isShorter(this.linkCols, this.linkRows, linkCols, linkRows)) this.marks[this.neighbours[i]] = this.mark;
    }
  }

  private measureLink(from: number, to: number): void {
    const { survey } = this;
    const { cols, rows } = this.regions.space;
    const one = survey.spotOf(from);
    const other = survey.spotOf(to);
    const cost = (survey.costOf(one) + survey.costOf(other)) >> 1;
    this.linkCols = cols.gap(colOf(one), colOf(other)) * cost;
    this.linkRows = rows.gap(rowOf(one), rowOf(other)) * cost;
  }

  private listNeighbours(region: number): void {
    const { regions } = this;
    const block = region % regions.blockCount;
    const left = regions.left(block);
    const right = regions.right(block);
    const top = regions.top(block);
    const bottom = regions.bottom(block);
    this.neighbourCount = 0;
    for (let side = -1; side <= 1; side += 2) {
      const edgeCol = side < 0 ? left : right;
      const edgeRow = side < 0 ? top : bottom;
      for (let row = top; row <= bottom; row++) this.listStep(region, edgeCol, row, side, 0);
      for (let col = left; col <= right; col++) this.listStep(region, col, edgeRow, 0, side);
      this.listStep(region, edgeCol, top, side, -1);
      this.listStep(region, edgeCol, bottom, side, 1);
    }
  }

  private listStep(region: number, col: number, row: number, dx: number, dy: number): void {
    const { regions, neighbours } = this;
    if (regions.at(col, row) !== region) return;
    const other = regions.at(col + dx, row + dy);
    if (other < 0 || other === region || regions.space.cutsCorner(col, row, dx, dy)) return;
    for (let i = this.neighbourCount - 1; i >= 0; i--) if (neighbours[i] === other) return;
    neighbours[this.neighbourCount++] = other;
  }
}
