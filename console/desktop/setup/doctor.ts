import { messageOf } from '../../machine/errors.ts';
import { printable } from '../../machine/printable.ts';
import { MAX_GAMEPADS } from '../../spec/index.ts';
import { Exit } from '../command.ts';
import { describeRecipe, gpuRecipes } from '../display/choose-path.ts';
import { probeOnce } from '../display/probe.ts';
import { loadSdl, type Sdl, videoDriver } from '../sdl.ts';
import { setUpDirectGpu } from './gpu-binding.ts';
import { GPU_PACKAGE, locateNative } from './native-packages.ts';
import { setUpSdl } from './sdl-binding.ts';
import { ensureSystemPackages, GL_DRIVER_NEED } from './system-packages.ts';

function report(part: string, finding: string): void {
  console.log(printable(`${part.padEnd(10)}${finding}`));
}

/** Mends what it can, and then says what works. It fails only when the window library cannot be had. */
export async function doctor(): Promise<void> {
  report('node', `${process.version} on ${process.platform} ${process.arch}`);
  const sdl = mendSdl();
  const driver = sdl && videoDriver(sdl);
  if (sdl) {
    const { version, drivers, initialized } = sdl.api.info;
    const library = `SDL ${Object.values(version.runtime).join('.')}`;
    report(
      'window',
      driver ? `${library}, ${driver}` : `${library}, but there is no display; only --headless will work`,
    );
    const outputs = initialized.audio ? sdl.api.audio.devices.filter(({ type }) => type === 'playback') : [];
    report('sound', outputs.length > 0 ? `${drivers.audio.current}: ${namesOf(outputs)}` : 'no output device');
    const pads = initialized.controller ? sdl.api.controller.devices : null;
    report(
      'pads',
      pads ? namesOf(pads) || `none plugged in; up to ${MAX_GAMEPADS} can be, at any time` : 'SDL cannot look for any',
    );
  }
  await checkGpu(driver !== null);
}

function namesOf(devices: readonly { readonly name?: string | null }[]): string {
  return devices.map(({ name }) => name).join(', ');
}

function mendSdl(): Sdl | null {
  try {
    setUpSdl({ mayInstallSystemPackages: true });
    return loadSdl();
  } catch (error) {
    report('window', `not working: ${messageOf(error)}`);
    process.exitCode = Exit.BadInput;
    return null;
  }
}

async function checkGpu(hasWindow: boolean): Promise<void> {
  setUpDirectGpu({ retry: true });
  if (!locateNative(GPU_PACKAGE)) report('gpu', `straight to the window: ${GPU_PACKAGE.name} could not be downloaded`);
  let best: string | null = null;
  for (const recipe of gpuRecipes(hasWindow)) {
    if (recipe.backend === 'opengles' && best === null) mendGlDrivers();
    const { status, detail } = await probeOnce(recipe, () => true);
    report(
      'gpu',
      `${describeRecipe(recipe)}: ${status === 'hardware' || status === 'emulated' ? `${status}, ` : ''}${detail}`,
    );
    if (status === 'hardware') best ??= describeRecipe(recipe);
  }
  report('renderer', best ? `WebGPU, ${best}` : 'software, since there is no hardware adapter');
}

function mendGlDrivers(): void {
  try {
    ensureSystemPackages([GL_DRIVER_NEED], true);
  } catch (error) {
    report('gpu', messageOf(error));
  }
}
