import { ROW_SHIFT, type TileMemory } from '../tile-memory.ts';
import { TextureUsage } from './flags.ts';

/** Rows are stacked in slabs of 1 << SLAB_SHIFT, since the compatibility subset has no texture tall enough. */
export const SLAB_SHIFT = 10;
const SLAB_ROWS = 1 << SLAB_SHIFT;
const ROW_WORDS = 1 << ROW_SHIFT;

/** The GPU's copy of a TileMemory. */
export class TileTexture {
  readonly texture: GPUTexture;
  private version = -1;

  constructor(
    private readonly device: GPUDevice,
    readonly memory: TileMemory,
  ) {
    const rows = memory.rowVersions.length;
    this.texture = device.createTexture({
      size: [ROW_WORDS, Math.min(rows, SLAB_ROWS), Math.ceil(rows / SLAB_ROWS)],
      format: 'r32sint',
      usage: TextureUsage.Binding | TextureUsage.CopyDestination,
      textureBindingViewDimension: '2d-array',
    });
  }

  /** Uploads the rows that changed since the last call. */
  update(): void {
    const { rowVersions, version } = this.memory;
    if (this.version === version) return;
    for (let row = 0; row < rowVersions.length;) {
      const slabEnd = Math.min(rowVersions.length, (row | (SLAB_ROWS - 1)) + 1);
      let end = row;
      while (end < slabEnd && rowVersions[end] > this.version) end++;
      if (end > row) this.upload(row, end);
      row = Math.max(end, row + 1);
    }
    this.version = version;
  }

  private upload(start: number, end: number): void {
    this.device.queue.writeTexture(
      { texture: this.texture, origin: [0, start % SLAB_ROWS, start >> SLAB_SHIFT] },
      this.memory.words.subarray(start * ROW_WORDS, end * ROW_WORDS),
      { bytesPerRow: ROW_WORDS * 4 },
      [ROW_WORDS, end - start],
    );
  }
}
