import { AnimationSet, assets, type Image } from 'rgame-console/sdk';
import type { BugName } from '../rules/bugs.ts';

/** The rows of a bug's sheet: clockwise from east. */
export const HEADINGS = ['e', 'se', 's', 'sw', 'w', 'nw', 'n', 'ne'];
const STRIDE_FRAMES = 4;

export function framesOf(name: BugName): readonly Image[] {
  const sheet = assets.image(`bugs/${name}.png`);
  return sheet.tiles(sheet.width / STRIDE_FRAMES);
}

export function walksOf(name: BugName): AnimationSet {
  const frames = framesOf(name);
  const stride = (row: number): Image[] => frames.slice(row * STRIDE_FRAMES, (row + 1) * STRIDE_FRAMES);
  return new AnimationSet(Object.fromEntries(HEADINGS.map((heading, row) => [heading, { frames: stride(row) }])));
}
