// Gets a checkout ready. Each argument is a goal: `dist` builds, `play` and `test` and `bench` get what each needs.
import { runCommand } from '../../../console/desktop/command.ts';
import { Command } from 'commander';
import { setUpDirectGpu } from '../../../console/desktop/setup/gpu-binding.ts';
import { setUpSdl } from '../../../console/desktop/setup/sdl-binding.ts';
import {
  ensureSystemPackages,
  GL_DRIVER_NEED,
  type SystemNeed,
} from '../../../console/desktop/setup/system-packages.ts';
import { buildDist } from './build-dist.ts';

const VIRTUAL_DISPLAY: SystemNeed = {
  purpose: 'for a virtual display',
  packages: ['xvfb', 'xdotool', 'x11-utils', 'openbox'],
};

const BROWSER: SystemNeed = { purpose: 'for a browser', packages: ['chromium'] };

const NEEDS: Record<string, readonly SystemNeed[]> = {
  test: [
    VIRTUAL_DISPLAY,
    GL_DRIVER_NEED,
    { purpose: 'to make and read media files', packages: ['sox', 'gifsicle'] },
    BROWSER,
  ],
  bench: [VIRTUAL_DISPLAY, GL_DRIVER_NEED, BROWSER, { purpose: 'for the peers', packages: ['love', 'python3-pygame'] }],
};

async function setUp(goals: string[]): Promise<void> {
  if (goals.includes('dist')) await buildDist();
  if (goals.every((goal) => goal === 'dist')) return;
  const needs = goals.flatMap((goal) => NEEDS[goal] ?? []);
  setUpSdl({ mayInstallSystemPackages: true, otherNeeds: needs });
  if (needs.length > 0) ensureSystemPackages(needs, true);
  if (goals.includes('play')) setUpDirectGpu({ retry: false });
}

await runCommand(new Command('set-up').argument('[goals...]').action(setUp));
