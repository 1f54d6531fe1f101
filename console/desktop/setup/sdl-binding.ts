import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { UserError } from '../../machine/errors.ts';
import { locateNative, SDL_PACKAGE } from './native-packages.ts';
import { StagedCopy } from './own-copy.ts';
import { progress, runProgram, succeeds } from './programs.ts';
import { ensureSystemPackages, SDL_BUILD_NEED, sdlInstallAdvice, type SystemNeed } from './system-packages.ts';

/** node-gyp 11 is the last that runs on Node 20. */
const BUILD_TOOLS = ['node-addon-api@8', 'node-gyp@11'];

/** What the binding uses from SDL releases newer than Debian 12's. */
const OLDER_SDL_HEADER = `#include <SDL.h>
#if !SDL_VERSION_ATLEAST(2, 28, 0)
#define SDL_DISPLAYEVENT_MOVED 4
#endif
#if !SDL_VERSION_ATLEAST(2, 30, 0)
#define SDL_CONTROLLERSTEAMHANDLEUPDATED 0x65B
#define SDL_GameControllerGetSteamHandle(controller) ((void) (controller), 0)
#endif
`;

export interface SetUpOptions {
  readonly mayInstallSystemPackages: boolean;
  /** Asked for together with the compiler, so that there is one command to paste and not two. */
  readonly otherNeeds?: readonly SystemNeed[];
}

/** Makes sure that there is a binding that loads: the one installed, the prebuilt one, or one built from source. */
export function setUpSdl({ mayInstallSystemPackages, otherNeeds = [] }: SetUpOptions): void {
  const installed = locateNative(SDL_PACKAGE);
  if (installed !== null && loads(installed)) return;
  progress('fetching the window library');
  const copy = new StagedCopy(SDL_PACKAGE);
  try {
    if (!copy.download() || !loads(copy.folder)) {
      ensureSystemPackages([SDL_BUILD_NEED, ...otherNeeds], mayInstallSystemPackages);
      buildFromSource(copy);
    }
    copy.keep();
  } finally {
    copy.discard();
  }
}

function loads(folder: string): boolean {
  return succeeds(process.execPath, ['--eval', 'require(process.argv[1])', path.join(folder, SDL_PACKAGE.binary)]);
}

function buildFromSource(copy: StagedCopy): void {
  if (!succeeds('sdl2-config', ['--version'])) {
    throw new UserError(`the window library could not be downloaded, and building it needs SDL. ${sdlInstallAdvice()}`);
  }
  progress('no prebuilt window library could be had; building it from source, which takes about a minute');
  copy.install(...BUILD_TOOLS);
  // make cannot cope with spaces in paths, and the project's own may have some.
  const work = mkdtempSync(path.join(os.tmpdir(), 'rgame-sdl-'));
  try {
    cpSync(path.join(copy.prefix, 'node_modules'), path.join(work, 'node_modules'), { recursive: true });
    const source = path.join(work, 'node_modules', SDL_PACKAGE.name);
    writeFileSync(path.join(work, 'older-sdl.h'), OLDER_SDL_HEADER);
    const prefix = runProgram('sdl2-config', ['--prefix']).trim();
    const env = {
      ...process.env,
      SDL_INC: path.join(prefix, 'include/SDL2'),
      SDL_LIB: path.join(prefix, 'lib'),
      CXXFLAGS: `-I${prefix}/include/SDL2 -include ${work}/older-sdl.h -Wno-error -O1`,
    };
    const gyp = path.join(work, 'node_modules/node-gyp/bin/node-gyp.js');
    runProgram(process.execPath, [gyp, 'rebuild', '--jobs', 'max', ...localHeaders()], { cwd: source, env });
    rmSync(path.join(copy.folder, 'dist'), { recursive: true, force: true });
    cpSync(path.join(source, 'build/Release/sdl.node'), path.join(copy.folder, SDL_PACKAGE.binary));
  } finally {
    rmSync(work, { recursive: true, force: true });
  }
}

/** Node's own headers, when they were installed with it. Otherwise node-gyp downloads them. */
function localHeaders(): string[] {
  const prefix = path.dirname(path.dirname(process.execPath));
  return existsSync(path.join(prefix, 'include/node/node_api.h')) ? ['--nodedir', prefix] : [];
}
