import { CHIP_NOTES, Note } from '../spec/index.ts';
import { Oscillator } from './oscillator.ts';
import { NO_SOUND, READ_FRAMES, type SoundReader, type StoredSound } from './sound.ts';

/** Plays a chip sound's notes. Those that are still ringing at the end of a loop carry on into its start. */
export class ChipReader implements SoundReader {
  private readonly oscillators: Oscillator[] = [];
  private sound = NO_SOUND;
  private loop: StoredSound['loop'];
  private position = 0;
  private nextNote = 0;
  private firstLoopedNote = 0;

  open(sound: StoredSound, loops: boolean): void {
    this.sound = sound;
    this.loop = loops ? sound.loop : undefined;
    this.position = this.nextNote = this.firstLoopedNote = 0;
    for (let i = 0; i < this.oscillators.length; i++) this.oscillators[i].isSounding = false;
  }

  read(out: Float32Array, at: number): number {
    const { oscillators, loop } = this;
    const { words, frames } = this.sound;
    const end = loop ? loop[1] : frames;
    if (loop && this.position === end) {
      this.position = loop[0];
      this.nextNote = this.firstLoopedNote;
    }
    for (; this.nextNote < words.length && words[this.nextNote + Note.Start] === this.position;) {
      this.freeOscillator()?.start(this.sound, this.nextNote);
      this.nextNote += Note.Words;
      if (loop && this.position < loop[0]) this.firstLoopedNote = this.nextNote;
    }
    const nextStart = this.nextNote < words.length ? words[this.nextNote + Note.Start] : end;
    const count = Math.min(READ_FRAMES, Math.min(end, nextStart) - this.position);
    out.fill(0, at * 2, (at + count) * 2);
    for (let i = 0; i < oscillators.length; i++) if (oscillators[i].isSounding) oscillators[i].addTo(out, at, count);
    this.position += count;
    return count;
  }

  private freeOscillator(): Oscillator | null {
    const { oscillators } = this;
    for (let i = 0; i < oscillators.length; i++) if (!oscillators[i].isSounding) return oscillators[i];
    return oscillators.length < CHIP_NOTES ? (oscillators[oscillators.length] = new Oscillator()) : null;
  }
}
