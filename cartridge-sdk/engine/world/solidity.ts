import { type CellKind, SolidGrid } from '../../util/grids/index.ts';
import type { Tile } from '../tiles/tile.ts';
import { cellFlips, cellGid, type TileLayer } from '../tiles/tile-layer.ts';
import type { TileMap } from '../tiles/tile-map.ts';
import { type Footprint, footprintOf } from './footprint.ts';

/** A cart's own say on a tile in a layer. `undefined` leaves it to the properties and shapes. */
export type SolidRule = (tile: Tile, layer: TileLayer) => boolean | CellKind | undefined;

/** What a cell is when two tiles both claim it. */
function stronger(first: CellKind, second: CellKind): CellKind {
  if (first === second || second === 'open') return first;
  if (first === 'open' || first === 'platform') return second;
  return second === 'platform' ? first : 'solid';
}

/** Works a SolidGrid out from a map's tiles, and keeps it so. Its cell 0, 0 is the map's first. */
export class Solidity {
  readonly grid: SolidGrid;
  /** For each layer, by cell value. */
  private readonly footprints: (Footprint | undefined)[][];
  /** The furthest that any footprint so far reaches from its own cell. */
  private reach = 0;

  constructor(
    private readonly map: TileMap,
    private readonly rule: SolidRule | null,
  ) {
    this.footprints = map.layers.map(() => []);
    this.grid = new SolidGrid(map.columns, map.rows);
    this.claimInto(this.grid);
  }

  /** For when changes to the map have gone unheard. */
  refreshAll(): void {
    const { grid } = this;
    const fresh = new SolidGrid(grid.width, grid.height);
    this.claimInto(fresh);
    for (let row = 0; row < grid.height; row++) {
      for (let col = 0; col < grid.width; col++) grid.setKind(col, row, fresh.kindAt(col, row));
    }
  }

  /** Works out again the cells that the tile at a grid cell claims now, or claimed before it changed. */
  refresh(layer: TileLayer, col: number, row: number): void {
    this.footprint(layer, layer.cells[row * this.map.columns + col]);
    const { grid, reach } = this;
    const kinds = new Map<number, CellKind>();
    this.eachClaim(col - 2 * reach, row - 2 * reach, col + 2 * reach, row + 2 * reach, (x, y, kind) => {
      kinds.set(y * grid.width + x, stronger(kinds.get(y * grid.width + x) ?? 'open', kind));
    });
    for (let y = row - reach; y <= row + reach; y++) {
      for (let x = col - reach; x <= col + reach; x++) {
        if (grid.contains(x, y)) grid.setKind(x, y, kinds.get(y * grid.width + x) ?? 'open');
      }
    }
  }

  private claimInto(grid: SolidGrid): void {
    this.eachClaim(0, 0, grid.width - 1, grid.height - 1, (col, row, kind) => {
      grid.setKind(col, row, stronger(grid.kindAt(col, row), kind));
    });
  }

  private eachClaim(
    left: number,
    top: number,
    right: number,
    bottom: number,
    claim: (col: number, row: number, kind: CellKind) => void,
  ): void {
    const { columns, rows, layers } = this.map;
    for (const layer of layers) {
      const { cells } = layer;
      for (let row = Math.max(0, top); row <= Math.min(rows - 1, bottom); row++) {
        for (let col = Math.max(0, left); col <= Math.min(columns - 1, right); col++) {
          const footprint = this.footprint(layer, cells[row * columns + col]);
          for (let i = 0; i < footprint.length; i++) {
            const x = col + footprint[i][0];
            const y = row + footprint[i][1];
            if (x >= 0 && y >= 0 && x < columns && y < rows) claim(x, y, footprint[i][2]);
          }
        }
      }
    }
  }

  private footprint(layer: TileLayer, cell: number): Footprint {
    return (this.footprints[layer.index][cell] ??= this.workOut(layer, cell));
  }

  private workOut(layer: TileLayer, cell: number): Footprint {
    const tile = this.map.tile(cellGid(cell));
    if (tile === null) return [];
    const ruled = this.rule?.(tile, layer);
    const kind = ruled === true ? 'solid' : ruled || 'open';
    const claims = ruled === undefined ? footprintOf(tile, cellFlips(cell), layer) : [[0, 0, kind] as const];
    for (const [across, down] of claims) this.reach = Math.max(this.reach, Math.abs(across), Math.abs(down));
    return claims.filter((claim) => claim[2] !== 'open');
  }
}
