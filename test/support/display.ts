// A real X server, with a real window manager, keyboard and mouse.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { tempFolder } from './carts.ts';

export const DISPLAY_WIDTH = 1400;
export const DISPLAY_HEIGHT = 1100;

export const hasXvfb = () =>
  ['Xvfb', 'xdotool', 'xwininfo', 'openbox'].every((program) => spawnSync('which', [program]).status === 0);

/** Asks again until the answer is truthy. */
export async function eventually(what, ask, timeoutMs = 20_000) {
  for (const deadline = Date.now() + timeoutMs; Date.now() < deadline; await sleep(25)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`gave up waiting for ${what}`);
}

export async function startDisplay({ windowManager = true } = {}) {
  const folder = tempFolder();
  const size = `${DISPLAY_WIDTH}x${DISPLAY_HEIGHT}x24`;
  const server = spawn(
    'Xvfb',
    ['-displayfd', '1', '-screen', '0', size, '-fbdir', folder, '-nolisten', 'tcp', '-noreset'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  process.on('exit', () => server.kill());
  const [number] = await once(server.stdout, 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, SDL_VIDEODRIVER: 'x11', SDL_AUDIODRIVER: 'dummy' };
  const options = { env: { ...process.env, ...env, XDG_CACHE_HOME: folder }, encoding: 'utf8', timeout: 20_000 };
  const xdotool = (...args) => execFileSync('xdotool', args.map(String), options).trim();
  if (windowManager) {
    // It ends by itself when the server does.
    spawn('openbox', ['--sm-disable'], { env: options.env, stdio: 'ignore' }).unref();
    await eventually('the window manager', () => spawnSync('xdotool', ['get_num_desktops'], options).status === 0);
  }

  /** What is on the display now, as a function of x and y to [r, g, b]. */
  function snapshot() {
    const xwd = readFileSync(path.join(folder, 'Xvfb_screen0'));
    const start = xwd.readUInt32BE(0) + xwd.readUInt32BE(76) * 12;
    return (x, y) => [2, 1, 0].map((channel) => xwd[start + (y * DISPLAY_WIDTH + x) * 4 + channel]);
  }

  /** Waits for a window with this title to have the focus. */
  async function window(title) {
    const id = await eventually(`a window called ${title}`, () => {
      const active = spawnSync('xdotool', ['getactivewindow', 'getwindowname'], options).stdout.trim();
      return active === title && xdotool('getactivewindow');
    });
    const geometry = () => {
      const text = execFileSync('xwininfo', ['-id', id], options);
      const [x, y, width, height] = ['upper-left X', 'upper-left Y', 'Width', 'Height'].map((name) =>
        Number(new RegExp(`${name}: +(-?\\d+)`).exec(text)[1]),
      );
      return { x, y, width, height };
    };
    const pixels = () => {
      const { x, y } = geometry();
      const at = snapshot();
      return (dx, dy) => at(x + dx, y + dy);
    };
    return { id, geometry, pixels };
  }

  return { env, xdotool, window, stop: () => server.kill() };
}
