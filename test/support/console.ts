// The whole desktop console in this process, stepped by hand, so that a test can work it and read its screen.
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { DesktopConsole } from '../../console/desktop/desktop-console.ts';
import { Launcher } from '../../console/desktop/launcher.ts';
import { FrameStats } from '../../console/machine/frame-stats.ts';
import { Kind, Piece } from '../../console/video/frame.ts';
import { SoftwareRenderer } from '../../console/video/software/software-renderer.ts';
import { buildNode } from './carts.ts';
import { afterEach } from './test.ts';

export const HOME = process.env.XDG_DATA_HOME;
Object.assign(process.env, { LANG: 'C', LC_ALL: 'C', SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' });
export const userFile = (...parts) => path.join(HOME, 'rgame-console', ...parts);
mkdirSync(userFile(), { recursive: true });

const opened = [];
afterEach(async () => {
  for (const close of opened.splice(0)) await close();
  process.exitCode = 0;
});

export const cartBytes = async (id, members = '', files = {}, more = '') =>
  readFileSync(
    await buildNode(members, {
      'cart.yml': `id: ${id}\ntitle: ${id[0].toUpperCase()}${id.slice(1)}\n${more}`,
      ...files,
    }),
  );

/** The firmware's text, read back from the glyphs that it drew; spaces are left out. */
function textOf(firmware) {
  const { glyphs } = JSON.parse(firmware.image.cart.assets).fonts.default;
  const letters = new Map(
    glyphs
      .toReversed()
      .map(([code, , , , , [, u, v]]) => [u | (v << 16), String.fromCodePoint(Math.max(code, 63 * (code < 0)))]),
  );
  const { pieces, pieceCount, details } = firmware.frame;
  return Array.from({ length: pieceCount }, (_, i) => {
    const [head, , , extra] = pieces.subarray(i * Piece.Words);
    const kind = (head >> Piece.KindShift) & Piece.KindMask;
    if ((head >> Piece.PageShift) & Piece.PageMask) return '';
    return (
      letters.get(
        kind === Kind.Blit
          ? extra
          : kind === Kind.Sprite
            ? details[extra * 16 + 8] | (details[extra * 16 + 9] << 16)
            : -1,
      ) ?? ''
    );
  }).join('');
}

export async function openConsole({ folders = [], saveFolder = userFile('saves'), record = undefined } = {}) {
  const logged = [];
  const launcher = Object.assign(new Launcher({ seed: 1, saveFolder, record }), {
    log: (lines) => logged.push(...lines),
  });
  const machine = await DesktopConsole.open(launcher, { renderer: 'software', scale: 1, folders });
  const { shell, input } = machine;
  let closing;
  const close = () => (closing ??= machine.close().finally(() => launcher.close()));
  opened.push(close);

  async function tick(count = 1) {
    for (let i = 0; i < count; i++) {
      await shell.settled();
      await machine.shelf.settled;
      shell.run(1);
      await shell.settled();
    }
    await machine.show(new FrameStats());
  }

  async function press(device, ...buttons) {
    input.setPresent(device, true);
    for (const button of buttons) {
      for (const isDown of [true, false]) input.setButton(device, button, isDown);
      await tick(4);
    }
  }

  const shows = (text) => textOf(shell.firmware).includes(text.replace(/\s/g, ''));
  const pixels = () => new SoftwareRenderer().draw(shell.frame, shell.overlay);
  return {
    machine,
    shell,
    input,
    launcher,
    logged,
    tick,
    press,
    shows,
    pixels,
    close,
    text: () => textOf(shell.firmware),
  };
}
