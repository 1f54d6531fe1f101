import { gpuRecipes } from '../../console/desktop/display/choose-path.ts';
import { openGpu } from '../../console/desktop/display/dawn.ts';

/** A real Dawn device, on whatever adapter there is, or null. */
export async function anyGpu() {
  for (const recipe of gpuRecipes(false)) {
    const gpu = await openGpu(recipe).catch(() => null);
    if (gpu) return gpu;
  }
  return null;
}
