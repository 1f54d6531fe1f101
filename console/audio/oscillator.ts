// One note of the synthesiser. It uses only arithmetic that every engine does alike.
import { CHIP_STEP, Note, SAMPLE_RATE, Wave } from '../spec/index.ts';
import { addFrame, NO_SOUND, type StoredSound } from './sound.ts';

/** Noise takes a new value this many times a period, so that a higher note hisses and a lower one rumbles. */
const NOISE_CLOCK = 16;
const MAX_STEP = 0.45;

export class Oscillator {
  isSounding = false;
  private sound = NO_SOUND;
  private note = 0;
  private age = 0;
  private phase = 0.5;
  private hertz = 0.5;
  /** Periods a frame. */
  private step = 0.5;
  private level = 0.5;
  private levelStep = 0.5;
  private noiseState = 1;
  private readonly wave = new Float64Array(CHIP_STEP);

  start(sound: StoredSound, note: number): void {
    this.isSounding = true;
    this.sound = sound;
    this.note = note;
    this.age = this.phase = this.level = 0;
    this.hertz = sound.floats[note + Note.Hertz];
    this.noiseState = 0x2545_f491 ^ note;
  }

  addTo(out: Float32Array, start: number, frames: number): void {
    const { wave } = this;
    const pan = this.sound.floats[this.note + Note.Pan];
    const left = Math.min(1, 1 - pan);
    const right = Math.min(1, 1 + pan);
    for (let at = start * 2, end = at + frames * 2; at < end;) {
      const done = this.age % CHIP_STEP;
      if (done === 0) this.planStep();
      if (!this.isSounding) return;
      const count = Math.min(CHIP_STEP - done, (end - at) >> 1);
      const { levelStep } = this;
      let { level } = this;
      for (let i = done; i < done + count; i++, at += 2) {
        level += levelStep;
        const sample = wave[i] * level;
        addFrame(out, at, sample * left, sample * right);
      }
      this.level = level;
      this.age += count;
    }
  }

  /** Works out the waveform of the next CHIP_STEP frames, and the level to reach by their end. */
  private planStep(): void {
    const { note, age } = this;
    const { words, floats } = this.sound;
    const held = words[note + Note.Held];
    const release = words[note + Note.Release];
    this.isSounding = age < held + release;
    if (!this.isSounding) return;

    const time = Math.min(age + CHIP_STEP, held);
    const attack = words[note + Note.Attack];
    const decayed = Math.min(1, (time - attack + 1) / (words[note + Note.Decay] + 1));
    const heldLevel = time < attack ? time / attack : 1 + (floats[note + Note.Sustain] - 1) * decayed;
    const left = age + CHIP_STEP < held + release ? 1 - (age + CHIP_STEP - time) / (release + 1) : 0;
    this.levelStep = (heldLevel * left * floats[note + Note.Volume] - this.level) / CHIP_STEP;

    const swing = sine(((age * floats[note + Note.VibratoHertz]) / SAMPLE_RATE) % 1);
    this.step = Math.min(MAX_STEP, (this.hertz * (1 + swing * floats[note + Note.VibratoDepth])) / SAMPLE_RATE);
    if (age < held) this.hertz = Math.max(1, Math.min(SAMPLE_RATE, this.hertz * floats[note + Note.Slide]));
    if (words[note + Note.Wave] === Wave.Noise) this.fillNoise();
    else this.fillTone();
  }

  private fillTone(): void {
    const { wave, step } = this;
    const shape = this.sound.words[this.note + Note.Wave];
    const duty = this.sound.floats[this.note + Note.Duty];
    let { phase } = this;
    for (let i = 0; i < CHIP_STEP; i++) {
      // A pulse is the difference of two saws, which also leaves it with no constant part.
      if (shape === Wave.Pulse) wave[i] = saw(phase < duty ? phase + 1 - duty : phase - duty, step) - saw(phase, step);
      else if (shape === Wave.Saw) wave[i] = saw(phase, step);
      else if (shape === Wave.Sine) wave[i] = sine(phase);
      else wave[i] = 4 * Math.abs(phase < 0.25 ? phase + 0.25 : phase - 0.75) - 1;
      phase += step;
      if (phase >= 1) phase -= 1;
    }
    this.phase = phase;
  }

  private fillNoise(): void {
    let { phase, noiseState } = this;
    for (let i = 0; i < CHIP_STEP; i++) {
      phase += Math.min(1, this.step * NOISE_CLOCK);
      if (phase >= 1) {
        phase -= 1;
        noiseState ^= noiseState << 13;
        noiseState ^= noiseState >>> 17;
        noiseState ^= noiseState << 5;
      }
      this.wave[i] = noiseState / 2 ** 31;
    }
    this.phase = phase;
    this.noiseState = noiseState;
  }
}

/** Its drop is rounded off over a frame each side, or its overtones would fold back as false notes. */
function saw(phase: number, step: number): number {
  const plain = 2 * phase - 1;
  if (phase < step) return plain + (1 - phase / step) * (1 - phase / step);
  return phase > 1 - step ? plain - (1 + (phase - 1) / step) * (1 + (phase - 1) / step) : plain;
}

/** Of a phase from 0 to 1, to a thousandth. */
function sine(phase: number): number {
  const x = 1 - 2 * phase;
  const arc = 4 * x * (1 - Math.abs(x));
  return arc * (0.775 + 0.225 * Math.abs(arc));
}
