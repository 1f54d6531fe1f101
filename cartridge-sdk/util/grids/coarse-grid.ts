import { checkKeys, notNegative, positive } from '../options.ts';
import { wholeBetween } from './checks.ts';
import { ClearLine } from './clear-line.ts';
import { Islands } from './islands.ts';
import { RegionSearch } from './region-search.ts';
import { Regions } from './regions.ts';
import { checkedGrid, type SolidGrid } from './solid-grid.ts';
import { Space } from './space.ts';
import { StepSearch } from './step-search.ts';
import { Survey } from './survey.ts';
import { checkPosition, type Position, scratchPosition, TilePlane } from './tile-plane.ts';

export interface CoarseGridOptions {
  /** Tiles to the side of a block, up to 64. The default is 8. */
  block?: number;
  /** Whether each edge of the grid joins the opposite one. */
  wrap?: boolean;
  /** A tile's size in the units of positions. The default is 1, so that positions are in tiles. */
  tileWidth?: number;
  /** The default is `tileWidth`. */
  tileHeight?: number;
}

const LARGEST_BLOCK = 64;
const DEFAULT_AHEAD = 3;
const WAYPOINT_CHOICES = 16;

/**
 * Ways across a SolidGrid of any size for bodies that ask often. It plans over regions and then takes only the first
 * few tile by tile, keeping off walls where there is room. It follows changes to the grid.
 */
export class CoarseGrid {
  readonly grid: SolidGrid;
  private readonly plane: TilePlane;
  private readonly regions: Regions;
  private readonly islands: Islands;
  private readonly survey: Survey;
  private readonly corridor: RegionSearch;
  private readonly steps: StepSearch;
  private readonly line: ClearLine;
  private readonly point = scratchPosition();
  private readonly previous = scratchPosition();
  private readonly choices = new Float64Array(WAYPOINT_CHOICES * 2);

  constructor(grid: SolidGrid, options: CoarseGridOptions = {}) {
    checkKeys('CoarseGrid', options, ['block', 'wrap', 'tileWidth', 'tileHeight']);
    const { block = 8, wrap = false, tileWidth = 1, tileHeight = tileWidth } = options;
    this.grid = checkedGrid('CoarseGrid', grid);
    const space = new Space(grid, wrap);
    this.plane = new TilePlane(space, positive('tileWidth', tileWidth), positive('tileHeight', tileHeight));
    this.regions = new Regions(space, wholeBetween('block', block, 1, LARGEST_BLOCK));
    this.islands = new Islands(this.regions);
    this.survey = new Survey(this.regions);
    this.corridor = new RegionSearch(this.regions, this.islands, this.survey);
    this.steps = new StepSearch(this.regions, this.survey, this.corridor);
    this.line = new ClearLine(this.plane);
  }

  /**
   * The points to pass, or `null` where there is no way. They run through `ahead` regions past the first, and end at
   * `to` itself if it lies in those, or else on the first tile of the next region.
   */
  find(from: Position, to: Position, options: { ahead?: number } = {}): Position[] | null {
    checkKeys('CoarseGrid.find', options, ['ahead']);
    const length = this.findInto(from, to, this.choices, options.ahead);
    if (length === 0) return null;
    const flat = new Float64Array(length * 2);
    this.write(from, to, flat);
    return Array.from({ length }, (_, i) => ({ x: flat[i * 2], y: flat[i * 2 + 1] }));
  }

  /**
   * Like `find`, but allocates nothing: it fills `out` with x, y, x, y… as far as there is room.
   * Answers the number of points in the whole path, or 0 for none.
   */
  findInto(from: Position, to: Position, out: Float64Array, ahead: number = DEFAULT_AHEAD): number {
    if (ahead !== Infinity) wholeBetween('ahead', ahead, 0, Infinity);
    const start = this.plane.openTileFor(from);
    const goal = this.plane.openTileFor(to);
    if (start < 0 || goal < 0) return 0;
    if (!this.areTogether(from, to)) {
      this.catchUp();
      if (!this.corridor.run(start, goal, ahead)) return 0;
      this.steps.run(start, goal);
    }
    return this.write(from, to, out);
  }

  /** Whether `find` would find a way. */
  reachable(from: Position, to: Position): boolean {
    const start = this.plane.openTileFor(from);
    const goal = this.plane.openTileFor(to);
    if (start < 0 || goal < 0) return false;
    return this.areTogether(from, to) || this.islands.of(start) === this.islands.of(goal);
  }

  /** One point in the middle of each region: places spread over all the open parts of the grid. */
  spots(): Position[] {
    const { blockCount, counts } = this.regions;
    const spots: Position[] = [];
    this.catchUp();
    for (let block = 0; block < blockCount; block++) {
      for (let i = 0; i < counts[block]; i++) {
        spots.push(this.plane.centreOf(this.survey.spotOf(block + blockCount * i), scratchPosition()));
      }
    }
    return spots;
  }

  /** The copy of `point` that is nearest `anchor` on a wrapping grid. Pass `out`, which may be `point`, to reuse it. */
  near(point: Position, anchor: Position, out: Position = scratchPosition()): Position {
    checkPosition(point);
    checkPosition(anchor);
    return this.plane.near(point, anchor, out);
  }

  /**
   * The point of `path` to make for: of the first 16, the last that a round body reaches in a straight line, as it
   * does all those before it; or else the first.
   */
  waypoint(from: Position, path: readonly Position[], radius: number): Position {
    const length = Math.min(path.length, WAYPOINT_CHOICES);
    for (let i = 0; i < length; i++) {
      this.choices[i * 2] = path[i].x;
      this.choices[i * 2 + 1] = path[i].y;
    }
    return path[this.waypointIndex(from, this.choices, length, radius)];
  }

  /** Like `waypoint`, for the `length` points that `findInto` put in `path`. Answers which of them it is. */
  waypointIndex(from: Position, path: Float64Array, length: number, radius: number): number {
    const { line } = this;
    const choices = Math.min(length, path.length >> 1, WAYPOINT_CHOICES);
    if (!(choices >= 1)) throw new RangeError('a waypoint needs a path of at least one point');
    line.radius = notNegative('radius', radius);
    for (let i = 0; i < choices; i++) {
      line.to.x = path[i * 2];
      line.to.y = path[i * 2 + 1];
      checkPosition(line.to);
      // The body may have been wrapped to the far edge since the path was found.
      if (i === 0) this.near(from, line.to, line.from);
      if (!line.isClear()) return Math.max(i - 1, 0);
    }
    return choices - 1;
  }

  private catchUp(): void {
    this.grid.catchUp(this.regions);
    this.grid.catchUp(this.survey);
  }

  /** Whether two points are on one tile, or stand for the same open tile. */
  private areTogether(from: Position, to: Position): boolean {
    const { plane } = this;
    const tile = plane.tileUnder(from);
    return (tile >= 0 && tile === plane.tileUnder(to)) || plane.openTileFor(from) === plane.openTileFor(to);
  }

  /** Writes the path last found. The centre of a tile that an end is on is left out. */
  private write(from: Position, to: Position, out: Float64Array): number {
    const { plane, previous } = this;
    const { nodes } = this.steps;
    previous.x = from.x;
    previous.y = from.y;
    if (this.areTogether(from, to)) return this.append(to, out, 0);
    const arrives = this.corridor.next < 0;
    const fromTile = plane.tileUnder(from);
    const toTile = arrives ? plane.tileUnder(to) : -1;
    let length = 0;
    for (let node = 0; node >= 0; node = nodes.after(node)) {
      const tile = nodes.placeOf(node);
      if (tile !== fromTile && tile !== toTile) length = this.append(plane.centreOf(tile, this.point), out, length);
    }
    return arrives ? this.append(to, out, length) : length;
  }

  private append(point: Position, out: Float64Array, length: number): number {
    const { x, y } = this.plane.near(point, this.previous, this.previous);
    if (length * 2 + 2 <= out.length) {
      out[length * 2] = x;
      out[length * 2 + 1] = y;
    }
    return length + 1;
  }
}
