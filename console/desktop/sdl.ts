import { createRequire } from 'node:module';
import path from 'node:path';
import type * as SdlModule from '@kmamal/sdl';
import { messageOf, UserError } from '../machine/errors.ts';
import { locateNative, SDL_PACKAGE } from './setup/native-packages.ts';

export type SdlWindow = SdlModule.Sdl.Video.Window;
/** The binding's modules are event emitters, though its types show only `on`. */
type Emitter = Pick<NodeJS.EventEmitter, 'off'>;
export type SdlControllers = SdlModule.Sdl.Controller.Module & Emitter;
export type SdlAudio = SdlModule.Sdl.Audio.Module & Emitter;

export interface Sdl {
  readonly api: typeof SdlModule & { readonly controller: Emitter; readonly audio: Emitter };
  /** Delivers waiting events to their listeners. */
  poll(): void;
  /** Stops the binding's own polling, which any first listener starts and which would wake Node every millisecond. */
  stopOwnPolling(): void;
}

/** SDL falls back to these when there is no display, and they show nothing. */
const BLIND_DRIVERS = ['offscreen', 'dummy'];

export function loadSdl(): Sdl {
  const folder = locateNative(SDL_PACKAGE);
  if (folder === null) throw new UserError('the window library is not set up. Run `rgame-console doctor`');
  const require = createRequire(import.meta.url);
  try {
    listNoDevicesWithoutSound(require(path.join(folder, 'src/javascript/bindings.js')));
    const api = require(folder);
    const { events } = require(path.join(folder, 'src/javascript/globals.js'));
    return { api, poll: events.poll, stopOwnPolling: events.stopPolling };
  } catch (error) {
    throw new UserError(`the window library does not load (${messageOf(error)}). Run \`rgame-console doctor\``);
  }
}

/** The binding lists the sound devices as it loads, and on a computer with no sound system that throws. */
function listNoDevicesWithoutSound(bindings: { audio_getDevices(isRecording: boolean): unknown[] }): void {
  const list = bindings.audio_getDevices;
  bindings.audio_getDevices = (isRecording): unknown[] => {
    try {
      return list(isRecording);
    } catch {
      return [];
    }
  };
}

/** The driver that would show a window, or null when there is no display. */
export function videoDriver({ api }: Sdl): string | null {
  const driver = api.info.drivers.video.current;
  return driver !== null && (!BLIND_DRIVERS.includes(driver) || process.env.SDL_VIDEODRIVER === driver) ? driver : null;
}
