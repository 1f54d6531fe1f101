// Feeds a sound card, whose clock is not the game's.
//
// Each tick adds its frames to the card's queue. A slow drift between the clocks is taken up by playing up to 0.3%
// faster or slower. When a tick is late, the mixers run on without it and it then adds nothing, so there is no gap.
// When the queue is too long, a tick's frames are left out.
import { FRAMES_PER_TICK, SAMPLE_RATE } from '../spec/index.ts';
import { Limiter } from './limiter.ts';
import type { Mixer } from './mixer.ts';
import { Seam } from './seam.ts';

export interface SoundCard {
  /** Frames that it has been given and has not yet taken to play. Null while there is nothing to play them on. */
  readonly queuedFrames: number | null;
  /** Takes pairs of left and right. */
  write(samples: Float32Array, frames: number): void;
}

const framesIn = (ms: number): number => (ms * SAMPLE_RATE) / 1000;

/** How often `topUp` should be called. */
export const TOP_UP_MS = 6;
/** The queue that a tick should find. With the card's own buffer, this is how far sound is behind the picture. */
const TARGET_FRAMES = framesIn(28);
const LOW_FRAMES = framesIn(18);
const HIGH_FRAMES = framesIn(46);
const MAX_TRIM = 0.003;
/** Ticks that the game has not made up after this many more are lost for good. */
const FORGIVEN_AFTER_TICKS = 12;
const MAX_FRAMES = TARGET_FRAMES + 2 * FRAMES_PER_TICK;

export class SoundStream {
  /** What is heard. A mixer that is taken out while it sounds leaves no click. */
  private mixers: readonly Mixer[] = [];
  private readonly limiter = new Limiter();
  private readonly seam = new Seam();
  private hasJump = false;
  /** The last frame written, then room for the next ones. */
  private readonly joined = new Float32Array((1 + MAX_FRAMES) * 2);
  private readonly samples = this.joined.subarray(2);
  private readonly speed = Float64Array.of(1);
  /** Frames of game time that have not been mixed; negative when the mixers have run ahead. */
  private owed = 0.5;
  private ticksAhead = 0;
  private meanQueue = TARGET_FRAMES + 0.5;

  constructor(private readonly card: SoundCard) {}

  play(mixers: readonly Mixer[]): void {
    this.hasJump ||= this.mixers.some((mixer) => !mixers.includes(mixer) && !mixer.isSilent);
    this.mixers = mixers;
  }

  /** Call this once a tick, after its voice commands. */
  tick(): void {
    const queued = this.card.queuedFrames ?? TARGET_FRAMES;
    this.meanQueue += (Math.min(queued, HIGH_FRAMES) - this.meanQueue) * 0.02;
    const error = (this.meanQueue - TARGET_FRAMES) / framesIn(6);
    this.speed[0] = 1 + MAX_TRIM * Math.max(-1, Math.min(1, error));

    this.ticksAhead = this.owed < -1 ? this.ticksAhead + 1 : 0;
    if (this.ticksAhead > FORGIVEN_AFTER_TICKS) this.owed = 0;
    this.owed += FRAMES_PER_TICK;
    const frames = Math.floor(this.owed / this.speed[0]);
    if (frames <= 0) return;
    this.mix(frames);
    if (queued > HIGH_FRAMES) this.hasJump = true;
    else this.write(frames);
  }

  /** Keeps the card from running dry while a tick is late. */
  topUp(): void {
    const queued = this.card.queuedFrames;
    if (queued === null || queued >= LOW_FRAMES) return;
    const frames = TARGET_FRAMES - queued;
    this.mix(frames);
    this.write(frames);
  }

  private mix(frames: number): void {
    const { samples, mixers } = this;
    samples.fill(0, 0, frames * 2);
    for (let i = 0; i < mixers.length; i++) mixers[i].addTo(samples, frames, this.speed);
    this.owed -= frames * this.speed[0];
  }

  private write(frames: number): void {
    const { joined, samples, seam } = this;
    this.limiter.apply(samples, frames);
    if (this.hasJump) seam.open(joined, 1);
    this.hasJump = false;
    seam.smooth(joined, 1, frames);
    this.card.write(samples, frames);
    joined[0] = samples[frames * 2 - 2];
    joined[1] = samples[frames * 2 - 1];
  }
}
