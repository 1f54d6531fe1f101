import { SAMPLE_RATE } from '../spec/index.ts';
import { ChipReader } from './chip-reader.ts';
import { SampleReader } from './sample-reader.ts';
import { Seam } from './seam.ts';
import { addFrame, READ_FRAMES, type SoundReader, type StoredSound } from './sound.ts';

/** Frames kept from before the latest read: for interpolation, and to judge a jump by. */
const HISTORY = 32;

/** One sound on its way to the mix: decoded, resampled, and faded to its place between the speakers. */
export class Voice {
  isPlaying = false;
  isMusic = false;
  loops = false;
  /** It ends when its gain has reached zero. */
  isStopping = false;
  /** It stays where it is when its gain has reached zero. */
  isHeld = false;
  /** Whether any of it has been mixed yet. */
  hasSounded = false;
  volume = 0.5;
  pan = 0.5;
  pitch = 0.5;

  private readonly samples = new SampleReader();
  private readonly chip = new ChipReader();
  private reader: SoundReader = this.samples;
  private readonly seam = new Seam();
  private readonly buffer = new Float32Array((HISTORY + READ_FRAMES) * 2);
  private filled = 0;
  private isDraining = false;
  private rate = SAMPLE_RATE;
  private position = 0.5;
  private left = 0.5;
  private right = 0.5;
  private leftStep = 0.5;
  private rightStep = 0.5;
  private rampLeft = 0;

  get isHeard(): boolean {
    return this.isPlaying && (!this.isHeld || this.rampLeft > 0);
  }

  start(sound: StoredSound, loops: boolean): void {
    this.reader = sound.encoding === 'chip' ? this.chip : this.samples;
    this.reader.open(sound, loops);
    this.rate = sound.rate;
    this.loops = loops;
    this.isPlaying = true;
    this.isStopping = this.isDraining = this.hasSounded = false;
    this.position = this.filled = HISTORY;
    this.buffer.fill(0, 0, HISTORY * 2);
    this.refill();
    if (this.reader === this.samples) this.seam.open(this.buffer, HISTORY);
    else this.seam.close();
    this.seam.smooth(this.buffer, HISTORY, this.filled - HISTORY);
  }

  /** Heads for its volume and pan, times its bus's level. A voice that has not sounded yet is there at once. */
  aim(levels: Float64Array, ramp: number): void {
    const gain = this.isStopping ? 0 : this.volume * levels[Number(this.isMusic)];
    const left = gain * Math.min(1, 1 - this.pan);
    const right = gain * Math.min(1, 1 + this.pan);
    this.rampLeft = ramp;
    if (ramp === 0) {
      this.left = left;
      this.right = right;
    }
    this.leftStep = ramp === 0 ? 0 : (left - this.left) / ramp;
    this.rightStep = ramp === 0 ? 0 : (right - this.right) / ramp;
  }

  /** `speed[0]` stretches time a little, to keep up with the sound card's clock. */
  addTo(out: Float32Array, frames: number, speed: Float64Array): void {
    this.hasSounded = true;
    const ramped = Math.min(frames, this.rampLeft);
    this.mix(out, 0, ramped, speed);
    this.rampLeft -= ramped;
    if (this.rampLeft > 0) return;
    this.leftStep = this.rightStep = 0;
    if (this.isStopping) this.isPlaying = false;
    if (!this.isHeld) this.mix(out, ramped, frames, speed);
  }

  private mix(out: Float32Array, start: number, end: number, speed: Float64Array): void {
    const { buffer, leftStep, rightStep } = this;
    const step = (this.pitch * speed[0] * this.rate) / SAMPLE_RATE;
    let { left, right } = this;
    for (let to = start * 2; to < end * 2 && this.isPlaying;) {
      const limit = this.filled - 2;
      let { position } = this;
      for (; to < end * 2 && position < limit; to += 2, position += step) {
        const whole = position | 0;
        const t = position - whole;
        const at = whole * 2;
        left += leftStep;
        right += rightStep;
        // Catmull-Rom, which passes through the samples themselves.
        const a = t * ((2 - t) * t - 1) * 0.5;
        const b = (t * t * (3 * t - 5) + 2) * 0.5;
        const d = (t - 1) * t * t * 0.5;
        const c = 1 - a - b - d;
        const first = a * buffer[at - 2] + b * buffer[at] + c * buffer[at + 2] + d * buffer[at + 4];
        const second = a * buffer[at - 1] + b * buffer[at + 1] + c * buffer[at + 3] + d * buffer[at + 5];
        addFrame(out, to, first * left, second * right);
      }
      this.position = position;
      if (position >= limit) this.advance();
    }
    this.left = left;
    this.right = right;
  }

  private advance(): void {
    const { buffer, seam } = this;
    if (this.isDraining && seam.isClosed) {
      this.isPlaying = false;
      return;
    }
    const wasDraining = this.isDraining;
    this.refill();
    const hasJump = this.reader === this.samples && this.samples.hasWrapped && this.jumpsOutOfLine();
    if (hasJump || this.isDraining !== wasDraining) seam.open(buffer, HISTORY);
    seam.smooth(buffer, HISTORY, this.filled - HISTORY);
  }

  private refill(): void {
    const { buffer } = this;
    const dropped = this.filled - HISTORY;
    buffer.copyWithin(0, dropped * 2, this.filled * 2);
    this.position -= dropped;
    const count = this.isDraining ? 0 : this.reader.read(buffer, HISTORY);
    this.isDraining = count === 0;
    if (this.isDraining) buffer.fill(0, HISTORY * 2);
    this.filled = HISTORY + (count || READ_FRAMES);
  }

  /** A loop that was cut to fit steps no further at its join than it does anyway, and is left as it is. */
  private jumpsOutOfLine(): boolean {
    const { buffer } = this;
    const join = HISTORY * 2;
    let usual = 0;
    for (let i = 2; i < Math.min(this.filled * 2, join * 2); i++) {
      if (i >> 1 !== HISTORY) usual = Math.max(usual, Math.abs(buffer[i] - buffer[i - 2]));
    }
    return (
      Math.max(Math.abs(buffer[join] - buffer[join - 2]), Math.abs(buffer[join + 1] - buffer[join - 1])) > usual * 1.1
    );
  }
}
