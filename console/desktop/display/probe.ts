import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { builtFile } from '../../package-paths.ts';
import { writeOutputFile } from '../files.ts';
import { GPU_PACKAGE, locateNative } from '../setup/native-packages.ts';
import { USER_FOLDERS } from '../user-folders.ts';
import type { AdapterRecipe } from './dawn.ts';

export interface ProbeOutcome {
  readonly status: 'hardware' | 'emulated' | 'unavailable' | 'crashed';
  readonly detail: string;
}

interface Memory {
  readonly setting: string;
  readonly outcomes: Record<string, ProbeOutcome & { readonly at: number }>;
}

export const PROBE_MARK = 'outcome: ';
const PROBE_TIMEOUT_MS = 20_000;
/** Drivers get installed, so a path that had no hardware is tried again after this long. */
const RETRY_MS = 7 * 24 * 60 * 60 * 1000;
const MEMORY_FILE = path.join(USER_FOLDERS.cache, 'gpu-paths.json');
const DRIVER_VARIABLES = /^(?:VK_|EGL_|LIBGL_|MESA_|GALLIUM_|DRI_|__EGL|__NV|SDL_VIDEODRIVER|WAYLAND_DISPLAY)/;

/** Tries a recipe in a process of its own, or recalls how that went. `isStale` can turn a memory down. */
export async function probeOnce(
  recipe: AdapterRecipe,
  isStale: (outcome: ProbeOutcome) => boolean,
): Promise<ProbeOutcome> {
  const memory = recall();
  const key = `${recipe.path} ${recipe.backend}`;
  const known = memory.outcomes[key];
  const hasExpired = known && ['emulated', 'unavailable'].includes(known.status) && Date.now() - known.at > RETRY_MS;
  if (known && !hasExpired && !isStale(known)) return known;
  const outcome = await runProbe(recipe);
  memory.outcomes[key] = { ...outcome, at: Date.now() };
  // With a cache that cannot be written, the next start only takes longer.
  await writeOutputFile(MEMORY_FILE, Buffer.from(JSON.stringify(memory, null, 2))).catch(() => {});
  return outcome;
}

/** What is remembered holds only for the same Node, the same install and the same choice of drivers. */
function recall(): Memory {
  const variables = Object.entries(process.env).filter(([name]) => DRIVER_VARIABLES.test(name));
  const setting = JSON.stringify([
    1,
    process.version,
    locateNative(GPU_PACKAGE),
    GPU_PACKAGE.version,
    variables.sort(),
  ]);
  try {
    const memory: Memory = JSON.parse(readFileSync(MEMORY_FILE, 'utf8'));
    if (memory.setting === setting) return { setting, outcomes: { ...memory.outcomes } };
  } catch {
    // Nothing is remembered yet.
  }
  return { setting, outcomes: {} };
}

function runProbe(recipe: AdapterRecipe): Promise<ProbeOutcome> {
  return new Promise((resolve) => {
    const options = { timeout: PROBE_TIMEOUT_MS, killSignal: 'SIGKILL' } as const;
    execFile(process.execPath, [builtFile('gpu-probe.js'), JSON.stringify(recipe)], options, (error, stdout) => {
      const line = stdout.split('\n').find((text) => text.startsWith(PROBE_MARK));
      if (!error && line) return resolve(JSON.parse(line.slice(PROBE_MARK.length)));
      const detail = error?.killed ? 'it hung' : `it crashed (${error?.signal ?? `status ${error?.code ?? 0}`})`;
      resolve({ status: 'crashed', detail });
    });
  });
}
