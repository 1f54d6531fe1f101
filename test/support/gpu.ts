import { openGpu } from '../../console/desktop/display/dawn.ts';
import { gpuRecipes } from '../../console/desktop/display/choose-path.ts';
import { after, skipOutsideCi } from './test.ts';

const opened = [];
after(() => opened.forEach((gpu) => gpu.close()));

/** A real Dawn device, on whatever adapter there is. */
export async function realGpu() {
  for (const recipe of gpuRecipes(false)) {
    const gpu = await openGpu(recipe).catch(() => null);
    if (gpu) return opened[opened.push(gpu) - 1];
  }
  skipOutsideCi('there is no WebGPU adapter');
}
