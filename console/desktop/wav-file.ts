import { appendFileSync, closeSync, mkdirSync, openSync, renameSync, rmSync, statSync, writeSync } from 'node:fs';
import path from 'node:path';
import { MAX_WAV_TICKS, wavHeader, WavRecorder } from '../audio/wav-recorder.ts';
import type { CartSession } from '../machine/cart-session.ts';
import { UserError } from '../machine/errors.ts';
import { Section } from '../spec/index.ts';
import { plainCause } from './files.ts';

/** Writes a run's sound as it is made. The file takes its name only when it is whole. */
export class WavFile {
  private readonly partFile: string;
  private readonly descriptor: number;
  private ticks = 0;

  constructor(private readonly file: string) {
    this.partFile = `${file}.${process.pid}.part`;
    this.descriptor = this.attempt(() => {
      if (statSync(file, { throwIfNoEntry: false })?.isFile() === false) throw new Error('it is not a file');
      mkdirSync(path.dirname(file), { recursive: true });
      return openSync(this.partFile, 'w');
    });
    this.attempt(() => appendFileSync(this.descriptor, wavHeader(0)));
  }

  watch(session: CartSession): void {
    const recorder = new WavRecorder(session.cart.sounds);
    session.taps.push((output, tick) => {
      recorder.mixer.command(output.words, output.start(Section.Voices), output.end(Section.Voices));
      if (tick === 0 || this.ticks === MAX_WAV_TICKS) return;
      this.ticks++;
      this.attempt(() => appendFileSync(this.descriptor, new Uint8Array(recorder.tick().buffer)));
    });
  }

  finish(): void {
    this.attempt(() => {
      writeSync(this.descriptor, wavHeader(this.ticks), 0, undefined, 0);
      closeSync(this.descriptor);
      renameSync(this.partFile, this.file);
    });
  }

  /** Does nothing after `finish`. */
  discard(): void {
    rmSync(this.partFile, { force: true });
  }

  private attempt<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw new UserError(`cannot write ${this.file}: ${plainCause(error)}`);
    }
  }
}
