import { anyGpu } from './any-gpu.ts';
import { after, skipOutsideCi } from './test.ts';

const opened = [];
after(() => opened.forEach((gpu) => gpu.close()));

/** A device that is closed after the tests. */
export async function realGpu() {
  const gpu = await anyGpu();
  if (gpu) return opened[opened.push(gpu) - 1];
  skipOutsideCi('there is no WebGPU adapter');
}
