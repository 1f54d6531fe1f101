import { checkKeys, positive } from '../../util/options.ts';
import { suggest } from '../../util/suggest.ts';
import { Image } from '../drawing/image.ts';

/** One picture of an animation. */
export interface AnimationFrame {
  readonly image: Image;
  readonly seconds: number;
  /** Where the image lies in the animation's box, for a frame whose empty edges were trimmed off. */
  readonly offsetX: number;
  readonly offsetY: number;
}

export interface AnimationSpec {
  /** Images, shown at `fps`, or frames that each bring their own time. */
  readonly frames: readonly (Image | AnimationFrame)[];
  /** 10 when left out. */
  readonly fps?: number;
  /** How many times it plays before it stops on its last frame. True, the default, is for ever; false is once. */
  readonly loop?: boolean | number;
  /** Mirrors it, so that one set of pictures serves both directions. */
  readonly flipX?: boolean;
  /** The box that the frames lie in; when left out, the smallest that holds them all. */
  readonly width?: number;
  readonly height?: number;
}

export interface Animation {
  readonly frames: readonly AnimationFrame[];
  /** The length of one time through. */
  readonly seconds: number;
  readonly plays: number;
  readonly flipX: boolean;
  readonly width: number;
  readonly height: number;
}

/** A character's animations by name. It holds no clock, so any number of Animators can share one. */
export class AnimationSet<Name extends string = string> {
  readonly names: readonly Name[];
  private readonly animations = new Map<string, Animation>();

  constructor(specs: Readonly<Record<Name, AnimationSpec>>) {
    this.names = Object.keys(specs) as Name[];
    if (this.names.length === 0) throw new RangeError('an AnimationSet needs at least one animation');
    for (const name of this.names) this.animations.set(name, resolve(name, specs[name]));
  }

  has(name: string): name is Name {
    return this.animations.has(name);
  }

  get(name: Name): Animation {
    const animation = this.animations.get(name);
    if (animation === undefined) throw new RangeError(`no such animation '${name}'. ${suggest(name, this.names)}`);
    return animation;
  }
}

function resolve(name: string, spec: AnimationSpec): Animation {
  checkKeys(`animation '${name}'`, spec, ['frames', 'fps', 'loop', 'flipX', 'width', 'height']);
  const { fps = 10, loop = true, flipX = false } = spec;
  const frames = spec.frames.map((frame) => {
    const { image, seconds, offsetX, offsetY } =
      frame instanceof Image
        ? { image: frame, seconds: 1 / positive('fps', fps), offsetX: 0, offsetY: 0 }
        : { ...frame };
    if (!(image instanceof Image)) throw new TypeError(`animation '${name}' has a frame that is no image`);
    return { image, seconds: positive(`a frame's seconds in '${name}'`, seconds), offsetX, offsetY };
  });
  if (frames.length === 0) throw new RangeError(`animation '${name}' has no frames`);
  return {
    frames,
    seconds: frames.reduce((sum, { seconds }) => sum + seconds, 0),
    plays: loop === true ? Infinity : loop === false ? 1 : positive('loop', loop),
    flipX,
    width: spec.width ?? Math.max(...frames.map(({ image, offsetX }) => offsetX + image.width)),
    height: spec.height ?? Math.max(...frames.map(({ image, offsetY }) => offsetY + image.height)),
  };
}
