import assert from 'node:assert/strict';
import { openGpu } from '../../console/desktop/display/dawn.ts';
import { GpuRenderer } from '../../console/video/webgpu/gpu-renderer.ts';
import { Readback } from '../../console/video/webgpu/readback.ts';
import { skipOutsideCi } from './test.ts';

let opening;

/** Answers a function from a frame to its pixels, through real Dawn. Skips the test when there is no adapter. */
export async function gpuDrawer() {
  opening ??= openGpu({ path: 'readback', backend: null })
    .catch(() => openGpu({ path: 'readback', backend: 'opengles' }))
    .catch(() => null);
  const gpu = await opening;
  if (!gpu) skipOutsideCi('there is no GPU adapter');
  const readback = new Readback(new GpuRenderer(gpu.device));
  return async (frame) => {
    gpu.device.pushErrorScope('validation');
    const pixels = await readback.draw(frame);
    assert.equal((await gpu.device.popErrorScope())?.message, undefined);
    return pixels;
  };
}
