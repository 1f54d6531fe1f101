import { CellWrite } from './tile-layers.ts';

/** The cart's own copy of its tile layers. It turns changes into cell writes, each block once however often it changed. */
export class LayerMemory {
  readonly buffers: readonly ArrayBuffer[];
  private readonly words: readonly Int32Array[];
  private readonly isQueued: readonly Uint8Array[];
  /** A ring of the first words of the writes to come. */
  private readonly queue: Int32Array;
  private first = 0;
  private queued = 0;

  constructor(layers: readonly (Uint8Array | number)[]) {
    this.buffers = layers.map((layer) =>
      typeof layer === 'number' ? new ArrayBuffer(layer) : new Uint8Array(layer).buffer,
    );
    this.words = this.buffers.map((buffer) => new Int32Array(buffer));
    this.isQueued = this.words.map(({ length }) => new Uint8Array(length / CellWrite.BlockWords));
    this.queue = new Int32Array(this.isQueued.reduce((blocks, { length }) => blocks + length, 0));
  }

  touch(layer: number, byte: number): void {
    const block = (byte / (CellWrite.BlockWords * 4)) | 0;
    if (this.isQueued[layer][block] !== 0) return;
    this.isQueued[layer][block] = 1;
    this.queue[(this.first + this.queued++) % this.queue.length] = (layer << CellWrite.LayerShift) | block;
  }

  /** Appends the waiting writes that fit, and answers where they end. */
  flush(section: Int32Array, start: number): number {
    let at = start;
    for (; this.queued > 0 && at + CellWrite.Words <= section.length; this.queued--) {
      const head = this.queue[this.first];
      const layer = head >> CellWrite.LayerShift;
      const block = head & CellWrite.BlockMask;
      const words = this.words[layer];
      this.first = (this.first + 1) % this.queue.length;
      this.isQueued[layer][block] = 0;
      section[at++] = head;
      for (let i = 0; i < CellWrite.BlockWords; i++) section[at++] = words[block * CellWrite.BlockWords + i];
    }
    return at;
  }
}
