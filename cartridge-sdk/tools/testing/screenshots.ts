import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { encodePng } from '../../../console/desktop/capture/png.ts';
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../console/spec/index.ts';
import { readPng } from '../bundler/png.ts';

const FOLDER = 'test/screenshots';
const MARK = [255, 0, 96, 255];

/** Throws unless the frame is the reference of this name. Answers a note when it wrote the reference. */
export function matchScreenshot(root: string, name: string, rgba: Uint8Array, update: boolean): string | null {
  if (!/^[\p{L}\p{N}][\p{L}\p{N} ._-]*$/u.test(name))
    throw new Error(`a screenshot's name is letters, digits, spaces, dots and dashes, not '${name}'`);
  const shown = `${FOLDER}/${name.replace(/\.png$/i, '')}.png`;
  const file = path.join(root, shown);
  const difference = file.replace(/png$/, 'diff.png');
  const write = (target: string, pixels: Uint8Array, width?: number): void => {
    mkdirSync(path.dirname(target), { recursive: true });
    writeFileSync(target, encodePng(pixels, width));
  };
  rmSync(difference, { force: true });

  const reference = existsSync(file) ? readPng({ name: shown, path: file }) : null;
  const isSameSize = reference?.width === SCREEN_WIDTH && reference.height === SCREEN_HEIGHT;
  if (isSameSize && Buffer.compare(reference.rgba, rgba) === 0) return null;
  const isInCi = !/^(?:|0|false)$/i.test(process.env.CI ?? '');
  if (update || (reference === null && !isInCi)) {
    write(file, rgba);
    return `wrote ${shown}`;
  }
  if (!isSameSize) {
    const problem = reference ? `is ${reference.width}×${reference.height}, and not a screenshot` : 'is missing';
    throw new Error(`${shown} ${problem}. Run \`rgame-cart test --update\`, and commit it`);
  }
  const { pixels, count } = sideBySide(reference.rgba, rgba);
  write(difference, pixels, 3 * SCREEN_WIDTH);
  throw new Error(
    `${count} pixels differ from ${shown}. See ${shown.replace(/png$/, 'diff.png')}; if the change is meant, run with --update`,
  );
}

/** The reference, the frame, and the frame dimmed with what differs marked. */
function sideBySide(reference: Uint8Array, frame: Uint8Array): { pixels: Uint8Array; count: number } {
  const rowBytes = SCREEN_WIDTH * 4;
  const pixels = new Uint8Array(3 * frame.length);
  let count = 0;
  for (let at = 0; at < frame.length; at += 4) {
    const [wanted, got] = [reference.subarray(at, at + 4), frame.subarray(at, at + 4)];
    const to = at + Math.floor(at / rowBytes) * 2 * rowBytes;
    const differs = wanted.some((value, channel) => value !== got[channel]);
    if (differs) count++;
    pixels.set(wanted, to);
    pixels.set(got, to + rowBytes);
    pixels.set(differs ? MARK : got.map((value, channel) => (channel < 3 ? value / 4 : 255)), to + 2 * rowBytes);
  }
  return { pixels, count };
}
