import { suggest } from '../../util/suggest.ts';
import type { SheetAnimationEntry, SheetEntry, Slice, SliceKey } from '../../util/tile-index.ts';
import { type AnimationFrame, AnimationSet, type AnimationSpec } from '../animation/animation-set.ts';
import { Image } from '../drawing/image.ts';

export interface SheetFrame extends AnimationFrame {
  readonly name: string;
  /** Its size before any trimming. */
  readonly width: number;
  readonly height: number;
}

/** Frames, animations and slices from one image. Get one from `assets.sheet`. */
export class SpriteSheet {
  readonly frames: readonly SheetFrame[];
  /** A sheet that names no animation has one, `'default'`, of all its frames. */
  readonly animations: AnimationSet;
  readonly slices: readonly Slice[];

  /** @internal */
  constructor({ frames, animations, slices }: SheetEntry) {
    this.frames = frames.map(({ picture, ...frame }) => ({ ...frame, image: new Image(...picture) }));
    this.animations = new AnimationSet(Object.fromEntries(animations.map((entry) => [entry.name, this.specOf(entry)])));
    this.slices = slices;
  }

  /** A frame by its place in `frames` or its name. */
  frame(which: number | string): SheetFrame {
    if (typeof which !== 'number') return named('frame', this.frames, which);
    if (this.frames[which] !== undefined) return this.frames[which];
    throw new RangeError(`the sheet has no frame ${which}; it has ${this.frames.length}`);
  }

  /** Where a slice lies in a frame, or null when that frame does not have it. */
  slice(name: string, frame: number = 0): SliceKey | null {
    const { keys } = named('slice', this.slices, name);
    for (let i = keys.length - 1; i >= 0; i--) if (keys[i].frame <= frame) return keys[i].width > 0 ? keys[i] : null;
    return null;
  }

  private specOf({ frames, fps, loop, flipX }: SheetAnimationEntry): AnimationSpec {
    const shown = frames.map((index) => this.frames[index]);
    return {
      frames: fps === null ? shown : shown.map((frame) => ({ ...frame, seconds: 1 / fps })),
      loop,
      flipX,
      width: shown.reduce((most, { width }) => Math.max(most, width), 0),
      height: shown.reduce((most, { height }) => Math.max(most, height), 0),
    };
  }
}

function named<Item extends { readonly name: string }>(kind: string, items: readonly Item[], name: string): Item {
  for (let i = 0; i < items.length; i++) if (items[i].name === name) return items[i];
  const names = items.map((item) => item.name);
  throw new RangeError(`the sheet has no ${kind} '${name}'. ${suggest(name, names)}`);
}
