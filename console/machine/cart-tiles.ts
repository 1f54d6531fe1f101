// Checks a cart's tile tables and layers, so that no renderer has to.
import {
  CartFiles,
  layerBytes,
  type Manifest,
  MAX_CELLS,
  MAX_TILE_TABLE_WORDS,
  type PageInfo,
  Source,
  type TileLayerInfo,
  type TileTableInfo,
} from '../spec/index.ts';
import type { StoredTiles } from '../video/tile-memory.ts';
import { UserError } from './errors.ts';

export function countCells(layers: readonly TileLayerInfo[]): number {
  return layers.reduce((sum, { columns, rows }) => sum + columns * rows, 0);
}

export function readTiles(manifest: Manifest, read: (name: string) => Uint8Array): StoredTiles {
  const { pages, tileTables = [], layers = [] } = manifest;
  if (countCells(layers) > MAX_CELLS) throw new UserError(`its tile layers have more than ${MAX_CELLS} cells`);
  let tableWords = 0;
  const tables = tileTables.map((table, index) => {
    const bytes = read(CartFiles.tileTable(index));
    tableWords += bytes.length / 4;
    if (tableWords > MAX_TILE_TABLE_WORDS) throw new UserError('its tile tables are too large');
    const words = new Int32Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 2);
    if (bytes.length % 4 !== 0 || !isTable(words, table, pages))
      throw new UserError(`tile table ${index} is not valid`);
    return { ...table, words };
  });
  return {
    tables,
    layers: layers.map((layer, index) => {
      const { columns, rows, table } = layer;
      if (table >= tables.length) throw new UserError(`tile layer ${index} has no tile table`);
      const bytes = read(CartFiles.layer(index));
      if (bytes.length !== layerBytes(columns * rows, tables[table].tiles)) {
        throw new UserError(`tile layer ${index} is not ${columns}×${rows}`);
      }
      return { ...layer, bytes };
    }),
  };
}

function isTable(words: Int32Array, table: TileTableInfo, pages: readonly PageInfo[]): boolean {
  let next = table.tiles;
  for (const entry of words.subarray(0, table.tiles)) {
    if (entry >= 0) {
      if (!isPicture(entry, table, pages)) return false;
      continue;
    }
    const end = next + 1 + 2 * words[next];
    if (-entry !== next || !(words[next] > 0 && end <= words.length)) return false;
    for (let at = next + 1, time = 0; at < end; time = words[at], at += 2) {
      if (words[at] <= time || !isPicture(words[at + 1], table, pages)) return false;
    }
    next = end;
  }
  return next === words.length;
}

function isPicture(word: number, { tileWidth, tileHeight }: TileTableInfo, pages: readonly PageInfo[]): boolean {
  if (word <= 0) return word === 0;
  const page = pages.at((word >> Source.PageShift) & Source.PageMask);
  return (
    page !== undefined &&
    ((word >> Source.UShift) & Source.CoordinateMask) + tileWidth <= page.width &&
    ((word >> Source.VShift) & Source.CoordinateMask) + tileHeight <= page.height
  );
}
