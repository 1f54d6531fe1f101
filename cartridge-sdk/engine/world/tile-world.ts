import { RouteSearch, type SolidGrid, TileSweep } from '../../util/grids/index.ts';
import { checkKeys } from '../../util/options.ts';
import { Component } from '../scene/component.ts';
import type { TileLayer } from '../tiles/tile-layer.ts';
import { TileMap } from '../tiles/tile-map.ts';
import type { Platform } from './platform.ts';
import { Solidity, type SolidRule } from './solidity.ts';

export interface TileWorldOptions {
  /** Asked once for each kind of tile in each layer, ahead of their properties and shapes. */
  readonly solid?: SolidRule;
}

/** A map's walls as they are now, for a game that needs no TileWorld. The grid does not follow `setTile`. */
export function solidGridOf(map: TileMap, options: TileWorldOptions = {}): SolidGrid {
  return solidityOf('solidGridOf', map, options).grid;
}

function solidityOf(caller: string, map: TileMap, options: TileWorldOptions): Solidity {
  checkKeys(caller, options, ['solid']);
  if (!(map instanceof TileMap)) throw new TypeError(`${caller} needs a map from assets.tilemap(), got ${String(map)}`);
  return new Solidity(map, options.solid ?? null);
}

/** The system that makes a map a place: its walls, its edges and the routes through it. Put it on the scene. */
export class TileWorld extends Component {
  /** The one store of walls. Its cell 0, 0 is the map's first, and it follows `setTile`. */
  readonly grid: SolidGrid;
  /** Works in pixels from the map's top-left corner. */
  readonly sweep: TileSweep;
  /** @internal */
  readonly platforms: Platform[] = [];
  private readonly solidity: Solidity;
  private search: RouteSearch | null = null;
  private disconnect: (() => void) | null = null;

  constructor(
    readonly map: TileMap,
    options: TileWorldOptions = {},
  ) {
    super();
    this.solidity = solidityOf('TileWorld', map, options);
    this.grid = this.solidity.grid;
    this.sweep = new TileSweep(this.grid, map.tileWidth, map.tileHeight);
    this.listen();
  }

  /** The search that every Navigator shares, made on first use. */
  get routes(): RouteSearch {
    return (this.search ??= new RouteSearch(this.grid));
  }

  /** Whether the cell under a point of the world is a wall. */
  isSolidAt(x: number, y: number): boolean {
    const { map } = this;
    return this.grid.isSolid(map.columnAt(x) - map.firstColumn, map.rowAt(y) - map.firstRow);
  }

  override onAttach(): void {
    if (this.disconnect !== null) return;
    this.solidity.refreshAll();
    this.listen();
  }

  /** A map outlives its scenes, and must not keep their worlds alive. */
  override onDetach(): void {
    this.disconnect?.();
    this.disconnect = null;
  }

  private listen(): void {
    const { map } = this;
    this.disconnect = map.tileChanged.connect((layer: TileLayer, column: number, row: number) => {
      this.solidity.refresh(layer, column - map.firstColumn, row - map.firstRow);
    });
  }
}
