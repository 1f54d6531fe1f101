import {
  assets,
  type CellKind,
  CoarseGrid,
  Component,
  type Point,
  type SolidGrid,
  solidGridOf,
  type TileMap,
} from 'rgame-console/sdk';
import type { Cavern } from './caverns.ts';
import { clamp, modulo, shortest } from './wrap.ts';

const TILE = 16;
const SIGHT_STEP = 6;

/**
 * The rock, and the ways through it. Positions are never wrapped: a craft that flies right for ever has an ever larger
 * x. Everything that compares two positions or reads a cell goes through here instead.
 */
export class Cave extends Component {
  readonly map: TileMap;
  readonly width: number;
  readonly height: number;
  readonly routes: CoarseGrid;
  /** The middle of each landing pad's deck. */
  readonly pads: readonly Point[];
  /** Places with room round them, spread over the whole cave. */
  readonly spots: readonly Point[];
  /** The direction away from the rock that `clearance` last found. */
  readonly away = { x: 0, y: 0 };
  private readonly grid: SolidGrid;

  constructor(readonly cavern: Cavern) {
    super();
    this.map = assets.tilemap(cavern.map);
    this.width = this.map.pixelWidth;
    this.height = this.map.pixelHeight;
    // A tile's class in the tileset names its shape.
    this.grid = solidGridOf(this.map, { solid: (tile) => (tile.className || 'open') as CellKind });
    this.routes = new CoarseGrid(this.grid, { wrap: true, tileWidth: TILE });
    this.pads = this.map.objects.filter((object) => object.className === 'Pad');
    this.spots = this.routes.spots().filter((spot) => this.clearance(spot, 30) >= 30);
  }

  gapX(from: Point, to: Point): number {
    return shortest(to.x - from.x, this.width);
  }

  gapY(from: Point, to: Point): number {
    return shortest(to.y - from.y, this.height);
  }

  // hot-path
  distance(from: Point, to: Point): number {
    const x = this.gapX(from, to);
    const y = this.gapY(from, to);
    return Math.sqrt(x * x + y * y);
  }

  // hot-path
  nearest<T extends Point>(from: Point, places: readonly T[]): T | null {
    let best: T | null = null;
    for (let i = 0; i < places.length; i++) {
      if (best === null || this.distance(from, places[i]) < this.distance(from, best)) best = places[i];
    }
    return best;
  }

  // hot-path
  isRock(x: number, y: number): boolean {
    const kind = this.kindAt(Math.floor(x / TILE), Math.floor(y / TILE));
    if (kind === 'open' || kind === 'solid') return kind === 'solid';
    return slopeX(kind) * (modulo(x, TILE) - TILE / 2) + slopeY(kind) * (modulo(y, TILE) - TILE / 2) < 0;
  }

  // hot-path
  canSee(from: Point, to: Point): boolean {
    const x = this.gapX(from, to);
    const y = this.gapY(from, to);
    const steps = Math.ceil(this.distance(from, to) / SIGHT_STEP);
    for (let i = 1; i < steps; i++) if (this.isRock(from.x + (x * i) / steps, from.y + (y * i) / steps)) return false;
    return true;
  }

  /** How far the nearest rock is, or `reach` when there is none that near. It also sets `away`. */
  // hot-path
  clearance({ x, y }: Point, reach: number): number {
    const half = TILE / 2;
    let least = reach;
    for (let row = Math.floor((y - reach) / TILE); row * TILE < y + reach; row++) {
      for (let column = Math.floor((x - reach) / TILE); column * TILE < x + reach; column++) {
        const kind = this.kindAt(column, row);
        if (kind === 'open') continue;
        const u = x - column * TILE - half;
        const v = y - row * TILE - half;
        let awayX = u - clamp(u, -half, half);
        let awayY = v - clamp(v, -half, half);
        if (kind !== 'solid' && slopeX(kind) * u + slopeY(kind) * v > 0) {
          // On the open side of a half tile, the nearest rock is on its diagonal.
          const along = clamp((slopeX(kind) * u - slopeY(kind) * v) / 2, -half, half);
          awayX = u - slopeX(kind) * along;
          awayY = v + slopeY(kind) * along;
        }
        const distance = Math.sqrt(awayX * awayX + awayY * awayY);
        if (distance >= least) continue;
        least = distance;
        this.away.x = distance > 0 ? awayX / distance : 0;
        this.away.y = distance > 0 ? awayY / distance : -1;
      }
    }
    return least;
  }

  private kindAt(column: number, row: number): CellKind {
    const { columns, rows } = this.map;
    return this.grid.kindAt(((column % columns) + columns) % columns, ((row % rows) + rows) % rows);
  }
}

/** Which way a half tile's slope faces. */
function slopeX(kind: CellKind): number {
  return kind === 'half-top-left' || kind === 'half-bottom-left' ? 1 : -1;
}

function slopeY(kind: CellKind): number {
  return kind === 'half-top-left' || kind === 'half-top-right' ? 1 : -1;
}
