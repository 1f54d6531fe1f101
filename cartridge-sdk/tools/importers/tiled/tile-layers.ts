import { UserError } from '../../../../console/machine/errors.ts';
import { Cell, type Cells, MAX_LAYER_SIZE } from '../../../../console/spec/index.ts';
import type { CellBounds } from '../../../util/tile-index.ts';
import { decodeCells, flipsOf, GID_MASK } from './cell-data.ts';
import type { Gids } from './gids.ts';
import type { FlatLayer } from './layers.ts';
import type { TiledLayer, TiledMap } from './schema.ts';

type Chunk = TiledLayer['chunks'][number];

/** A finite layer is one chunk. */
function chunksOf(layer: TiledLayer, map: TiledMap): readonly Chunk[] {
  if (map.infinite || layer.chunks.length > 0) return layer.chunks;
  return [
    { x: layer.x, y: layer.y, width: layer.width ?? map.width, height: layer.height ?? map.height, data: layer.data },
  ];
}

/** An infinite map is as large as its chunks. */
export function measureMap(map: TiledMap, layers: readonly FlatLayer[], fileName: string): CellBounds {
  const chunks = map.infinite ? layers.flatMap(({ json }) => json.chunks) : [];
  const areas = chunks.length > 0 ? chunks : [{ x: 0, y: 0, width: map.width, height: map.height }];
  const firstColumn = areas.reduce((least, { x }) => Math.min(least, x), Infinity);
  const firstRow = areas.reduce((least, { y }) => Math.min(least, y), Infinity);
  const columns = areas.reduce((most, { x, width }) => Math.max(most, x + width - firstColumn), 0);
  const rows = areas.reduce((most, { y, height }) => Math.max(most, y + height - firstRow), 0);
  if (columns * rows === 0 || columns > MAX_LAYER_SIZE || rows > MAX_LAYER_SIZE) {
    throw new UserError(
      `${fileName}: is ${columns}×${rows} cells, and a map may be from 1×1 to ${MAX_LAYER_SIZE}×${MAX_LAYER_SIZE}. Resize or split it`,
    );
  }
  return { firstColumn, firstRow, columns, rows };
}

export function fillLayer(
  cells: Cells,
  { json, place }: FlatLayer,
  map: TiledMap,
  bounds: CellBounds,
  gids: Gids,
): void {
  const isKnown = new Uint8Array(gids.end);
  let decoded = 0;
  for (const { x, y, width, height, data } of chunksOf(json, map)) {
    const left = x - bounds.firstColumn;
    const top = y - bounds.firstRow;
    const isInside = [left, top, width, height, bounds.columns - left - width, bounds.rows - top - height].every(
      (room) => Number.isInteger(room) && room >= 0,
    );
    if (!isInside) throw new UserError(`${place} is ${width}×${height} at ${x}, ${y}, which is not inside the map`);
    // Or the same small chunk could unpack over and over.
    if ((decoded += width * height) > cells.length) throw new UserError(`${place} has chunks that overlap`);
    const flagged = decodeCells(data, json, width * height, place);
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const value = flagged[row * width + column];
        const gid = value & GID_MASK;
        if (gid === 0) continue;
        if (isKnown[gid] !== 1) gids.use(gid, `${place}: cell ${x + column}, ${y + row}`);
        isKnown[gid] = 1;
        cells[(top + row) * bounds.columns + left + column] = (gid << Cell.TileShift) | flipsOf(value);
      }
    }
  }
}
