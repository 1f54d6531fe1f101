import { spawnSync } from 'node:child_process';
import { UserError } from '../../machine/errors.ts';
import { progress, runProgram, succeeds } from './programs.ts';

export interface SystemNeed {
  readonly purpose: string;
  /** Debian's names. */
  readonly packages: readonly string[];
}

export const SDL_BUILD_NEED: SystemNeed = {
  purpose: 'to build the window library',
  packages: ['libsdl2-dev', 'g++', 'make', 'python3'],
};

export const GL_DRIVER_NEED: SystemNeed = {
  purpose: 'for WebGPU over OpenGL ES',
  packages: ['libegl1', 'libgles2', 'libegl-mesa0', 'libgl1-mesa-dri'],
};

/** For systems without apt: a program that shows which one this is, and how to get SDL and a compiler there. */
const OTHER_SDL_COMMANDS = [
  ['dnf', 'sudo dnf install SDL2-devel gcc-c++ make python3'],
  ['pacman', 'sudo pacman -S --needed sdl2-compat base-devel python'],
  ['zypper', 'sudo zypper install SDL2-devel gcc-c++ make python3'],
  ['apk', 'sudo apk add sdl2-dev g++ make python3'],
  ['brew', 'brew install sdl2'],
];

export function isDebian(): boolean {
  return succeeds('apt-get', ['--version']);
}

export function sdlInstallAdvice(): string {
  const command = OTHER_SDL_COMMANDS.find(([program]) => succeeds(program, ['--version']))?.[1];
  return command ? `Run:\n\n  ${command}\n` : 'Install the SDL 2 development files, a C++ compiler, make and Python.';
}

/**
 * On Debian and its kin, installs what is missing when running as root and allowed to, and otherwise throws with the
 * one command that would. Elsewhere it does nothing, since the names mean nothing there.
 */
export function ensureSystemPackages(needs: readonly SystemNeed[], mayInstall: boolean): void {
  if (!isDebian()) return;
  const installed = installedPackages();
  const unmet = needs.filter(({ packages }) => packages.some((name) => !installed.has(name)));
  const missing = [...new Set(unmet.flatMap(({ packages }) => packages))].filter((name) => !installed.has(name));
  if (missing.length === 0) return;
  const install = ['install', '-y', '--no-install-recommends', ...missing];
  if (!mayInstall || process.getuid?.() !== 0) {
    const purposes = unmet.map(({ purpose }) => purpose).join(' and ');
    throw new UserError(
      `system packages are needed ${purposes}. Run:\n\n  sudo apt-get update && sudo apt-get ${install.join(' ')}\n`,
    );
  }
  progress(`installing ${missing.join(', ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One unreachable source fails the update, though the others may have all that is needed.
  succeeds('apt-get', ['update'], { env });
  runProgram('apt-get', ['-o', 'DPkg::Lock::Timeout=120', ...install], { env });
}

function installedPackages(): Set<string> {
  const { stdout } = spawnSync('dpkg-query', ['-W', '-f', '${db:Status-Status} ${Package}\n'], { encoding: 'utf8' });
  return new Set(Array.from(stdout.matchAll(/^installed (\S+)$/gm), ([, name]) => name));
}
