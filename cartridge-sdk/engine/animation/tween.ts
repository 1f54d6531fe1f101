import { Easing, type EasingName } from '../../util/easing.ts';
import { checkKeys, notNegative } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { TIME_SLACK } from '../../util/time.ts';
import { Component } from '../scene/component.ts';
import { Node2D } from '../scene/node2d.ts';
import type { Transform } from '../scene/transform.ts';

/** Some of an object's number properties, with the values that they should reach. */
export type TweenGoals<T> = { readonly [Key in keyof T as T[Key] extends number ? Key : never]?: number };

export interface TweenOptions {
  /** `linear` when left out. */
  readonly ease?: EasingName;
  /** Seconds before it begins. It starts from the values that it finds then. */
  readonly delay?: number;
  /** How many times it plays; may be Infinity. */
  readonly times?: number;
  /** Plays every second time backward. */
  readonly yoyo?: boolean;
}

class Track {
  from = 0;
  value = 0;

  constructor(
    readonly key: string,
    readonly to: number,
  ) {}
}

/** Moves numbers on an object to new values over time. A Tweens component runs it, or call `update` yourself. */
export class Tween<T extends object = object> {
  /** When it reaches its end; not when it is stopped. */
  readonly onFinished: Signal = new Signal();
  isFinished = false;
  /** @internal */
  tracks: readonly Track[];
  private elapsed = 0;
  private hasBegun = false;
  private readonly easing: Easing;
  private readonly times: number;
  private readonly isYoyo: boolean;
  private readonly transform: Transform | null;

  constructor(
    readonly target: T,
    goals: TweenGoals<T>,
    private readonly seconds: number,
    options: TweenOptions = {},
  ) {
    checkKeys('a tween', options, ['ease', 'delay', 'times', 'yoyo']);
    notNegative('seconds', seconds);
    this.tracks = Object.entries(goals).map(([key, to]) => {
      if (typeof Reflect.get(target, key) === 'number' && Number.isFinite(to)) return new Track(key, Number(to));
      throw new TypeError(`cannot tween '${key}' to ${to}: both it and its goal must be numbers`);
    });
    this.easing = Easing.named(options.ease ?? 'linear');
    this.elapsed = -notNegative('delay', options.delay ?? 0);
    this.times = Math.max(1, Math.floor(options.times ?? 1));
    this.isYoyo = options.yoyo ?? false;
    this.transform = target instanceof Node2D ? target.transform : null;
  }

  /** Leaves the values where they are. */
  stop(): void {
    this.isFinished = true;
  }

  update(dt: number): void {
    if (this.isFinished || (this.elapsed += dt) < 0) return;
    const { tracks, easing } = this;
    if (!this.hasBegun) for (const track of tracks) track.from = Reflect.get(this.target, track.key) as number;
    this.hasBegun = true;
    const plays = this.elapsed / this.seconds;
    this.isFinished = this.seconds === 0 || plays + TIME_SLACK >= this.times;
    const play = this.isFinished ? this.times - 1 : Math.floor(plays);
    const along = this.isFinished ? 1 : plays - play;
    easing.value = this.isYoyo && (play & 1) === 1 ? 1 - along : along;
    easing.apply();
    const share = easing.value;
    for (let i = 0; i < tracks.length; i++) {
      const track = tracks[i];
      track.value = track.from * (1 - share) + track.to * share;
      this.write(track);
    }
    if (this.isFinished) this.onFinished.emit();
  }

  /** A node's own numbers are written by name, since a write by key allocates. */
  private write(track: Track): void {
    const { transform } = this;
    const { key } = track;
    if (transform === null) Reflect.set(this.target, key, track.value);
    else if (key === 'x') transform.x = track.value;
    else if (key === 'y') transform.y = track.value;
    else if (key === 'angle') transform.angle = track.value;
    else if (key === 'scaleX') transform.scaleX = track.value;
    else if (key === 'scaleY') transform.scaleY = track.value;
    else if (key === 'scale') transform.scaleX = transform.scaleY = track.value;
    else Reflect.set(this.target, key, track.value);
  }
}

/** Runs tweens in its node's update, so that they pause with the node and end when it leaves the tree. */
export class Tweens extends Component {
  private readonly running: Tween[] = [];

  /** Starts a tween. Unless it is delayed, it takes its properties over from tweens that are moving them already. */
  to<T extends object>(target: T, goals: TweenGoals<T>, seconds: number, options?: TweenOptions): Tween<T>;
  /** For `this`, whose properties the compiler cannot list: it checks that the target has each goal instead. */
  to<Key extends string, T extends Record<Key, number>>(
    target: T,
    goals: { readonly [Goal in Key]?: number },
    seconds: number,
    options?: TweenOptions,
  ): Tween<T>;
  to<T extends object>(target: T, goals: TweenGoals<T>, seconds: number, options?: TweenOptions): Tween<T> {
    const tween = new Tween(target, goals, seconds, options);
    for (const other of options?.delay ? [] : this.running) {
      if (other.target !== target || other.tracks.length === 0) continue;
      other.tracks = other.tracks.filter(({ key }) => !(key in goals));
      if (other.tracks.length === 0) other.stop();
    }
    this.running.push(tween);
    return tween;
  }

  stopAll(): void {
    for (const tween of this.running) tween.stop();
  }

  override onDetach(): void {
    this.stopAll();
  }

  override onUpdate(dt: number): void {
    const { running } = this;
    for (let i = 0, count = running.length; i < count; i++) running[i].update(dt);
    let kept = 0;
    for (let i = 0; i < running.length; i++) if (!running[i].isFinished) running[kept++] = running[i];
    if (kept < running.length) running.length = kept;
  }
}
