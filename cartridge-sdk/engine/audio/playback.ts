import { MAX_PITCH, MIN_PITCH } from '../../../console/spec/index.ts';
import { notNegative } from '../../util/options.ts';
import type { Sound } from './sound.ts';

function clamped(name: string, value: number, least: number, most: number): number {
  if (typeof value !== 'number' || Number.isNaN(value))
    throw new TypeError(`a sound's ${name} must be a number, got ${value}`);
  return Math.max(least, Math.min(most, value));
}

/** One playing of a sound. Its volume, pitch and pan can be changed while it plays, and are kept within their ranges. */
export class Playback {
  /** False once it has ended, has been stopped and has faded out, or has lost its voice to a newer sound. */
  isPlaying = true;
  /** @internal From 0 to 1: how far it has faded in, where that is heading, and by how much a second. */
  level = 1;
  /** @internal */
  targetLevel = 1;
  /** @internal */
  fadeSpeed = Infinity;
  private ownVolume = 1;
  private ownPitch = 1;
  private ownPan = 0;

  constructor(
    readonly sound: Sound,
    readonly loops: boolean,
    readonly isMusic: boolean,
  ) {}

  /** From 0 to 1. */
  get volume(): number {
    return this.ownVolume;
  }
  set volume(value: number) {
    this.ownVolume = clamped('volume', value, 0, 1);
  }

  /** 2 is an octave up and twice as fast. From 1/8 to 8. */
  get pitch(): number {
    return this.ownPitch;
  }
  set pitch(value: number) {
    this.ownPitch = clamped('pitch', value, MIN_PITCH, MAX_PITCH);
  }

  /** From -1, left, to 1, right. */
  get pan(): number {
    return this.ownPan;
  }
  set pan(value: number) {
    this.ownPan = clamped('pan', value, -1, 1);
  }

  /** Stops it, after fading out for this many seconds. Stopping one that has ended does nothing. */
  stop(fade: number = 0): void {
    this.fadeTo(0, fade);
    if (fade === 0) this.isPlaying = false;
  }

  /** @internal */
  fadeTo(level: number, seconds: number): void {
    this.targetLevel = level;
    this.fadeSpeed = 1 / notNegative('a fade', seconds);
  }
}
