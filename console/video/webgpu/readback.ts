import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import type { Frame } from '../frame.ts';
import { SKEW_BYTES } from '../pixels.ts';
import { BufferUsage, MAP_READ } from './flags.ts';
import type { GpuRenderer } from './gpu-renderer.ts';

const SCREEN_EXTENT = { width: SCREEN_WIDTH, height: SCREEN_HEIGHT };

/** Brings the GPU's picture back to main memory. */
export class Readback {
  private readonly rgba = new Uint8Array(new ArrayBuffer(SKEW_BYTES + SCREEN_WIDTH * SCREEN_HEIGHT * 4), SKEW_BYTES);
  private readonly source: GPUTexelCopyTextureInfo;
  private readonly target: GPUTexelCopyBufferInfo;

  constructor(private readonly renderer: GpuRenderer) {
    const buffer = renderer.device.createBuffer({
      size: this.rgba.length,
      usage: BufferUsage.MapRead | BufferUsage.CopyDestination,
    });
    this.source = { texture: renderer.screen };
    this.target = { buffer, bytesPerRow: SCREEN_WIDTH * 4 };
  }

  /** Answers the screen as R, G, B, A bytes, which the next call overwrites. Rejects when the device is lost. */
  async draw(frame: Frame, overlay: Frame | null = null): Promise<Uint8Array> {
    const { buffer } = this.target;
    const encoder = this.renderer.draw(frame, overlay);
    encoder.copyTextureToBuffer(this.source, this.target, SCREEN_EXTENT);
    this.renderer.device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(MAP_READ);
    this.rgba.set(new Uint8Array(buffer.getMappedRange()));
    buffer.unmap();
    return this.rgba;
  }
}
