import { Signal } from '../../util/signal.ts';
import { TIME_SLACK } from '../../util/time.ts';
import type { Animation, AnimationFrame, AnimationSet } from './animation-set.ts';

/** Plays one of a set's animations at a time. Time enters only through `update`. */
export class Animator<Name extends string = string> {
  /** Multiplies the rate of play. */
  speed = 1;
  /** When an animation that does not loop for ever has shown its last frame for its full time. */
  readonly onFinished: Signal<[name: Name]> = new Signal();
  private currentName: Name;
  private current: Animation;
  private index = 0;
  private frameElapsed = 0;
  private playsDone = 0;

  constructor(
    readonly set: AnimationSet<Name>,
    initial: NoInfer<Name> = set.names[0],
  ) {
    this.currentName = initial;
    this.current = set.get(initial);
  }

  get name(): Name {
    return this.currentName;
  }

  get animation(): Animation {
    return this.current;
  }

  get frameIndex(): number {
    return this.index;
  }

  get frame(): AnimationFrame {
    return this.current.frames[this.index];
  }

  get isFinished(): boolean {
    return this.playsDone >= this.current.plays;
  }

  /** Switches to an animation. Asking for the current one does not restart it, so this can be called every tick. */
  play(name: Name): void {
    if (name === this.currentName) return;
    this.current = this.set.get(name);
    this.currentName = name;
    this.restart();
  }

  restart(): void {
    this.index = this.frameElapsed = this.playsDone = 0;
  }

  update(dt: number): void {
    if (this.isFinished) return;
    const { frames, plays, seconds } = this.current;
    this.frameElapsed += dt * Math.max(0, this.speed);
    if (plays === Infinity && this.frameElapsed > 2 * seconds) this.frameElapsed %= seconds;
    while (this.frameElapsed + TIME_SLACK >= frames[this.index].seconds) {
      this.frameElapsed -= frames[this.index].seconds;
      if (this.index < frames.length - 1) this.index++;
      else if (++this.playsDone < plays) this.index = 0;
      else return this.onFinished.emit(this.currentName);
    }
  }
}
