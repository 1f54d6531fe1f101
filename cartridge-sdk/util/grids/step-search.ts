import { BestFirst } from './best-first.ts';
import type { RegionSearch } from './region-search.ts';
import type { Regions } from './regions.ts';
import { colOf, rowOf, tileAt } from './space.ts';
import { OPEN_COST, type Survey } from './survey.ts';

/** Finds the cheapest steps along a corridor of regions. */
export class StepSearch {
  readonly nodes = new BestFirst();

  constructor(
    private readonly regions: Regions,
    private readonly survey: Survey,
    private readonly corridor: RegionSearch,
  ) {}

  /** Leaves in `nodes` the steps to `goal`, or to the first tile past the corridor when that ends sooner. */
  run(start: number, goal: number): void {
    const { nodes, regions } = this;
    const { next } = this.corridor;
    const aim = next < 0 ? goal : this.survey.spotOf(next);
    nodes.start(start);
    for (let tile = nodes.visit(); tile !== aim && regions.of(tile) !== next; tile = nodes.visit()) {
      this.offerSteps(tile, aim);
    }
    nodes.turnAround();
  }

  private offerSteps(from: number, aim: number): void {
    const { regions, corridor, survey } = this;
    const { space } = regions;
    const mayLeave = regions.of(from) === corridor.last;
    const isBesideWall = survey.costOf(from) !== OPEN_COST;
    for (let dy = -1; dy <= 1; dy++) {
      const row = space.rows.inside(rowOf(from) + dy);
      const restRows = space.rows.gap(row, rowOf(aim));
      for (let dx = -1; dx <= 1; dx++) {
        const col = space.cols.inside(colOf(from) + dx);
        if (col < 0 || row < 0 || (dx === 0 && dy === 0)) continue;
        const tile = tileAt(col, row);
        const region = regions.of(tile);
        if (region < 0 || !(region === corridor.next ? mayLeave : corridor.isInCorridor(region))) continue;
        if (isBesideWall && space.cutsCorner(colOf(from), rowOf(from), dx, dy)) continue;
        const cost = survey.costOf(tile);
        this.nodes.offer(tile, Math.abs(dx) * cost, Math.abs(dy) * cost, space.cols.gap(col, colOf(aim)), restRows);
      }
    }
  }
}
