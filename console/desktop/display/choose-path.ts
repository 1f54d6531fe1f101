import { UserError } from '../../machine/errors.ts';
import { GPU_PACKAGE, locateNative } from '../setup/native-packages.ts';
import type { AdapterRecipe } from './dawn.ts';
import { probeOnce, type ProbeOutcome } from './probe.ts';

export type RendererChoice = 'auto' | 'gpu' | 'software';

/** The ways to the GPU that could work here, best first. */
export function gpuRecipes(hasWindow: boolean): AdapterRecipe[] {
  const recipes: AdapterRecipe[] = [{ path: 'readback', backend: null }];
  if (hasWindow && locateNative(GPU_PACKAGE)) recipes.unshift({ path: 'direct', backend: null });
  if (process.platform === 'linux') recipes.push({ path: 'readback', backend: 'opengles' });
  return recipes;
}

export function describeRecipe({ path, backend }: AdapterRecipe): string {
  return path === 'direct' ? 'straight to the window' : `read back${backend === 'opengles' ? ', OpenGL ES' : ''}`;
}

/** The recipes to open, best first. None means the software renderer. */
export async function choosePath(choice: RendererChoice, hasWindow: boolean): Promise<AdapterRecipe[]> {
  // With no window, nobody needs speed, and the software renderer's picture is the reference.
  if (choice === 'software' || (choice === 'auto' && !hasWindow)) return [];
  const tried = await probeUntilHardware(gpuRecipes(hasWindow), () => false);
  const hardware = withStatus(tried, 'hardware');
  if (hardware.length > 0 || choice === 'auto') return hardware;
  if (withStatus(tried, 'emulated').length > 0) return withStatus(tried, 'emulated');

  // Before refusing, look again: a driver may have been installed since.
  const retried = await probeUntilHardware(gpuRecipes(hasWindow), ({ status }) => status === 'unavailable');
  const working = [...withStatus(retried, 'hardware'), ...withStatus(retried, 'emulated')];
  if (working.length > 0) return working;
  const causes = Array.from(retried, ([recipe, { detail }]) => `${describeRecipe(recipe)}: ${detail}`).join('; ');
  throw new UserError(
    `no WebGPU adapter works here (${causes}). Use --renderer software, or run \`rgame-console doctor\``,
  );
}

async function probeUntilHardware(
  recipes: readonly AdapterRecipe[],
  isStale: (outcome: ProbeOutcome) => boolean,
): Promise<Map<AdapterRecipe, ProbeOutcome>> {
  const outcomes = new Map<AdapterRecipe, ProbeOutcome>();
  for (const recipe of recipes) {
    outcomes.set(recipe, await probeOnce(recipe, isStale));
    if (outcomes.get(recipe)?.status === 'hardware') break;
  }
  return outcomes;
}

function withStatus(outcomes: Map<AdapterRecipe, ProbeOutcome>, status: ProbeOutcome['status']): AdapterRecipe[] {
  return [...outcomes].filter(([, outcome]) => outcome.status === status).map(([recipe]) => recipe);
}
