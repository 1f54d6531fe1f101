import { TileFlip } from '../../../console/spec/index.ts';
import type { CellKind } from '../../util/grids/index.ts';
import type { Shape } from '../../util/tile-index.ts';
import type { Point } from '../scene/transform.ts';
import { placeTile } from '../tiles/overhang.ts';
import type { Tile } from '../tiles/tile.ts';
import type { TileLayer } from '../tiles/tile-layer.ts';

/** What a placed tile does to the cells at these offsets from its own. */
export type Footprint = readonly (readonly [across: number, down: number, kind: CellKind])[];

/** Of a cell's side: how far a shape must reach into a cell to block it, and how near a corner is "at" it. */
const SLACK = 0.25;
/** A shape blocks at most this many cells each way. */
const MAX_SPAN = 256;
/** Bit 0 is right, and bit 1 is bottom. */
const CORNERS = [0, 1, 2, 3];

/** A property is text unless its author picks another type. */
function kindFromProperties({ properties }: Tile | TileLayer): CellKind | null {
  if (String(properties.platform) === 'true') return 'platform';
  if (properties.solid === undefined) return null;
  return String(properties.solid) === 'true' ? 'solid' : 'open';
}

/** The layer's properties decide; else the tile's; else the tile's collision shapes. */
export function footprintOf(tile: Tile, flips: number, layer: TileLayer): Footprint {
  const layerKind = kindFromProperties(layer);
  if (layerKind !== null) return [[0, 0, layerKind]];
  // A layer that scrolls at its own speed is scenery.
  if (layer.parallaxX !== 1 || layer.parallaxY !== 1) return [];
  const tileKind = kindFromProperties(tile);
  if (tileKind !== null) return [[0, 0, tileKind]];
  return tile.shapes
    .filter(({ shape }) => shape !== 'point')
    .flatMap((shape) => cellsUnder(cornersOf(shape, tile, flips, layer)));
}

/** In cells, from the top-left corner of the tile's own. */
function cornersOf(shape: Shape, tile: Tile, flips: number, { map }: TileLayer): Point[] {
  const { width, height, rotation } = shape;
  const box = CORNERS.map((corner) => ({ x: (corner & 1) * width, y: (corner >> 1) * height }));
  const isTurned = (flips & TileFlip.Diagonal) !== 0;
  const drawn = new Float64Array(4);
  placeTile(tile, flips, map.tileHeight, drawn);
  return (shape.points.length > 0 ? shape.points : box).map(({ x, y }) => {
    const u = (shape.x + x * Math.cos(rotation) - y * Math.sin(rotation)) / tile.image.width;
    const v = (shape.y + x * Math.sin(rotation) + y * Math.cos(rotation)) / tile.image.height;
    const [across, down] = isTurned ? [v, u] : [u, v];
    return {
      x: (drawn[0] + (flips & TileFlip.X ? 1 - across : across) * drawn[2]) / map.tileWidth,
      y: (drawn[1] + (flips & TileFlip.Y ? 1 - down : down) * drawn[3]) / map.tileHeight,
    };
  });
}

function cellsSpanned(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const [first, last] = [Math.floor(least + SLACK), Math.ceil(most - SLACK) - 1];
  // A shape too small to reach well into any cell blocks the one that its middle is in.
  if (last < first) return [Math.floor((least + most) / 2)];
  return Array.from({ length: Math.min(last - first + 1, MAX_SPAN) }, (_, i) => first + i);
}

function cellsUnder(corners: readonly Point[]): Footprint {
  const columns = cellsSpanned(corners.map(({ x }) => x));
  const rows = cellsSpanned(corners.map(({ y }) => y));
  const kind =
    columns.length === 1 && rows.length === 1 ? (halfKind(corners, columns[0], rows[0]) ?? 'solid') : 'solid';
  return rows.flatMap((down) => columns.map((across) => [across, down, kind] as const));
}

/** For a triangle on three corners of a cell: the half tile that is solid opposite the fourth. */
function halfKind(corners: readonly Point[], column: number, row: number): CellKind | null {
  const touched = CORNERS.map((corner) =>
    corners.some(
      ({ x, y }) => Math.abs(x - column - (corner & 1)) < SLACK && Math.abs(y - row - (corner >> 1)) < SLACK,
    ),
  );
  if (corners.length !== 3 || touched.filter(Boolean).length !== 3) return null;
  return (['half-bottom-right', 'half-bottom-left', 'half-top-right', 'half-top-left'] as const)[
    touched.indexOf(false)
  ];
}
