// A running cart's tile layers, as one run of words that both renderers read: a header for each layer, the tile
// tables, then the cells. It outlives any renderer, so one that starts late or skips frames still sees every write.
import { BadOutput } from '../machine/errors.ts';
import { Cell, cellBytes, CellWrite, TileFlip, type TileLayerInfo, type TileTableInfo } from '../spec/index.ts';

/** As the cart file holds them, once checked. */
export interface StoredTiles {
  readonly tables: readonly (TileTableInfo & { readonly words: Int32Array })[];
  readonly layers: readonly (TileLayerInfo & { readonly bytes: Uint8Array })[];
}

export const NO_TILES: StoredTiles = { tables: [], layers: [] };

export const enum LayerHeader {
  TileWidth,
  TileHeight,
  Columns,
  Rows,
  /** Where the cells and the table start. */
  Cells,
  Table,
  Tiles,
  FlipMask,
  Words,
}

/** Changes are tracked by rows of 1 << ROW_SHIFT words. */
export const ROW_SHIFT = 10;

/** All that a TileMemory holds, as data that can be sent to another thread. */
export interface TileState {
  readonly words: Int32Array<ArrayBuffer>;
  /** For each layer. */
  readonly blockCounts: readonly number[];
}

export class TileMemory {
  readonly words: Int32Array<ArrayBuffer>;
  readonly layerCount: number;
  /** Goes up with each batch of writes. */
  version = 0;
  /** The version in which each row last changed. */
  readonly rowVersions: Int32Array;
  private readonly halves: Uint16Array;

  constructor(readonly state: TileState) {
    this.words = state.words;
    this.layerCount = state.blockCounts.length;
    this.rowVersions = new Int32Array(this.words.length >> ROW_SHIFT);
    this.halves = new Uint16Array(this.words.buffer);
  }

  static of({ tables, layers }: StoredTiles): TileMemory {
    let end = 0;
    // Whole blocks, so that no write straddles two rows.
    const reserve = (words: number): number => {
      const start = end;
      end += Math.ceil(words / CellWrite.BlockWords) * CellWrite.BlockWords;
      return start;
    };
    reserve(layers.length * LayerHeader.Words);
    const tableStarts = tables.map(({ words }) => reserve(words.length));
    const cellStarts = layers.map(({ bytes }) => reserve(bytes.length / 4));

    const words = new Int32Array(((end >> ROW_SHIFT) + 1) << ROW_SHIFT);
    tables.forEach((table, index) => words.set(table.words, tableStarts[index]));
    layers.forEach(({ columns, rows, table, bytes }, layer) => {
      const { tileWidth, tileHeight, tiles } = tables[table];
      const flipMask = tileWidth === tileHeight ? Cell.FlipMask : TileFlip.X | TileFlip.Y;
      const header = [tileWidth, tileHeight, columns, rows, cellStarts[layer], tableStarts[table], tiles, flipMask];
      words.set(header, layer * LayerHeader.Words);
      new Uint8Array(words.buffer).set(bytes, cellStarts[layer] * 4);
    });
    return new TileMemory({ words, blockCounts: layers.map(({ bytes }) => bytes.length / 4 / CellWrite.BlockWords) });
  }

  /**
   * Applies the cell writes in `list` from `start` up to `end`, and leaves in their place the writes that undo them.
   * Throws BadOutput when they are none.
   */
  exchange(list: Int32Array, start: number, end: number): void {
    if (start === end) return;
    this.version++;
    for (let at = start; at < end; at += CellWrite.Words) {
      const layer = list[at] >>> CellWrite.LayerShift;
      const block = list[at] & CellWrite.BlockMask;
      if (at + CellWrite.Words > end || layer >= this.layerCount || block >= this.state.blockCounts[layer]) {
        throw new BadOutput('it wrote cells outside its tile layers');
      }
      const to = this.words[layer * LayerHeader.Words + LayerHeader.Cells] + block * CellWrite.BlockWords;
      for (let i = 0; i < CellWrite.BlockWords; i++) {
        const old = this.words[to + i];
        this.words[to + i] = list[at + 1 + i];
        list[at + 1 + i] = old;
      }
      this.rowVersions[to >> ROW_SHIFT] = this.version;
    }
  }

  /** What a cell shows at a time: 0 for nothing, or a picture word with the cell's flips in bits 1 to 3. */
  lookUp(header: number, column: number, row: number, milliseconds: number): number {
    const { words } = this;
    const tiles = words[header + LayerHeader.Tiles];
    const cells = words[header + LayerHeader.Cells];
    const index = row * words[header + LayerHeader.Columns] + column;
    const cell = cellBytes(tiles) === 2 ? this.halves[cells * 2 + index] : words[cells + index];
    const tile = cell >>> Cell.TileShift;
    if (tile >= tiles) return 0;
    const table = words[header + LayerHeader.Table];
    const entry = words[table + tile];
    const picture = entry < 0 ? this.frameAt(table - entry, milliseconds) : entry;
    if (picture === 0) return 0;
    return (picture & ~15) | ((cell & words[header + LayerHeader.FlipMask]) << 1) | 1;
  }

  private frameAt(animation: number, milliseconds: number): number {
    const { words } = this;
    let low = 0;
    let high = words[animation] - 1;
    const time = milliseconds % words[animation + 1 + high * 2];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (time < words[animation + 1 + middle * 2]) high = middle;
      else low = middle + 1;
    }
    return words[animation + 2 + low * 2];
  }
}
