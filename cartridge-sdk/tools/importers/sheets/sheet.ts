import type { SheetAnimationEntry } from '../../../util/tile-index.ts';

/** In a sheet, and in one animation. */
export const MAX_FRAMES = 65_536;

/** A sheet that names no animation has one of all its frames. */
export function orDefaultAnimation(animations: SheetAnimationEntry[], frameCount: number): SheetAnimationEntry[] {
  if (animations.length > 0) return animations;
  const frames = Array.from({ length: frameCount }, (_, frame) => frame);
  return [{ name: 'default', frames, fps: null, loop: true, flipX: false }];
}
