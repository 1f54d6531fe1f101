import { registers } from '../../console/spec/math/exact-arithmetic.ts';
import { sinCosInPlace } from '../../console/spec/math/trigonometry.ts';
import { expOfSingle } from '../../console/spec/math/exponentials.ts';
import { suggest } from './suggest.ts';

const FAMILIES = ['Quad', 'Cubic', 'Sine', 'Expo', 'Back', 'Elastic', 'Bounce'] as const;
const MODES = ['in', 'out', 'inOut'] as const;
/** Gives a tenth of overshoot. */
const BACK = 1.70158;

type Family = (typeof FAMILIES)[number];
type Mode = (typeof MODES)[number];

export type EasingName = 'linear' | `${Mode}${Family}`;

/** A curve from 0 to 1. It works on its own `value`, so that a tick of many tweens allocates no numbers. */
export class Easing {
  value = 0;

  private constructor(
    private readonly family: Family | null,
    private readonly mode: Mode,
  ) {}

  private static byName: Map<string, Easing> | null = null;

  static named(name: EasingName): Easing {
    const all = (Easing.byName ??= new Map([
      ['linear', new Easing(null, 'in')],
      ...MODES.flatMap((mode) => FAMILIES.map((family) => [mode + family, new Easing(family, mode)] as const)),
    ]));
    const easing = all.get(name);
    if (easing === undefined) throw new RangeError(`no such easing '${name}'. ${suggest(name, all.keys())}`);
    return easing;
  }

  /** Replaces `value` by its eased value. */
  apply(): void {
    const t = Math.max(0, Math.min(1, this.value));
    const isHalved = this.mode === 'inOut';
    const isMirrored = isHalved ? t > 0.5 : this.mode === 'out';
    this.value = (isMirrored ? 1 - t : t) * (isHalved ? 2 : 1);
    if (this.value > 0 && this.value < 1) this.easeIn();
    if (isHalved) this.value /= 2;
    if (isMirrored) this.value = 1 - this.value;
  }

  private easeIn(): void {
    const t = this.value;
    if (this.family === 'Quad') this.value = t * t;
    else if (this.family === 'Cubic') this.value = t * t * t;
    else if (this.family === 'Back') this.value = t * t * ((BACK + 1) * t - BACK);
    else if (this.family === 'Bounce') this.bounceIn();
    else if (this.family === 'Sine') {
      registers[0] = (t * Math.PI) / 2;
      this.value = 1 - sinCosInPlace()[1];
    } else if (this.family !== null) {
      registers[0] = 10 * Math.LN2 * (t - 1);
      this.value = expOfSingle()[0];
      registers[0] = this.family === 'Elastic' ? (t - 1) * Math.PI * (20 / 3) : 0;
      this.value *= sinCosInPlace()[1];
    }
  }

  /** A fall from height 1 in one unit of time, then three bounces of half the time each, played backward. */
  private bounceIn(): void {
    let time = (1 - this.value) * 2.75;
    let reach = 1;
    while (time > reach && reach > 1 / 8) {
      time -= reach * 1.5;
      reach /= 2;
    }
    this.value = reach * reach - time * time;
  }
}

/** How far along an easing is at `t`, from 0 to 1. */
export function ease(name: EasingName, t: number): number {
  const easing = Easing.named(name);
  easing.value = t;
  easing.apply();
  return easing.value;
}
