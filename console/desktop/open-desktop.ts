import { UserError } from '../machine/errors.ts';
import type { InputSink } from '../machine/input-latch.ts';
import { Desktop, type WindowOptions } from './desktop.ts';
import { loadSdl, videoDriver } from './sdl.ts';
import { locateNative, SDL_PACKAGE } from './setup/native-packages.ts';

const NO_DISPLAY = 'there is no display to open a window on. To run without one, use --headless --frames N';

/** Gets SDL ready for a window. The first run after an install without scripts sets the binding up. */
export async function openDesktop(input: InputSink, options: WindowOptions): Promise<Desktop> {
  const { DISPLAY, WAYLAND_DISPLAY, SDL_VIDEODRIVER } = process.env;
  if (locateNative(SDL_PACKAGE) === null) {
    if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY && !SDL_VIDEODRIVER)
      throw new UserError(NO_DISPLAY);
    const { setUpSdl } = await import('./setup/sdl-binding.ts');
    setUpSdl({ mayInstallSystemPackages: false });
  }
  const sdl = loadSdl();
  if (videoDriver(sdl) === null) throw new UserError(NO_DISPLAY);
  return new Desktop(sdl, input, options);
}
