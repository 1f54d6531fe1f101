import { Header, MAX_OFFER_UNITS, Trailer } from '../spec/index.ts';
import { BadOutput } from './errors.ts';
import { outputWords, TickOutput } from './tick-output.ts';

/** Cuts the bytes that come from a cart into tick outputs. */
export class OutputReader {
  private readonly output = new TickOutput();
  private bytes = new Uint8Array(this.output.words.buffer);
  private filled = 0;
  private wanted = Header.Words * 4;

  constructor(private readonly onOutput: (output: TickOutput) => void) {}

  push(chunk: Uint8Array): void {
    for (let at = 0; at < chunk.length;) {
      const count = Math.min(chunk.length - at, this.wanted - this.filled);
      this.bytes.set(chunk.subarray(at, at + count), this.filled);
      at += count;
      this.filled += count;
      if (this.filled < this.wanted) return;
      this.expect(this.knownWords());
      if (this.filled < this.wanted) continue;
      this.filled = 0;
      this.wanted = Header.Words * 4;
      this.onOutput(this.output);
    }
  }

  /** The header says how far it is to the trailer, and the trailer how much of it is left. */
  private knownWords(): number {
    const { words } = this.output;
    const length = outputWords(words);
    if (this.filled === Header.Words * 4) return length + Trailer.Words;
    const units = words[length + Trailer.OfferUnits];
    if (units >>> 0 > MAX_OFFER_UNITS) throw new BadOutput('it put out more than a tick may');
    return length + Trailer.Words + ((units + 1) >> 1);
  }

  private expect(words: number): void {
    this.wanted = words * 4;
    if (words <= this.output.words.length) return;
    const larger = new Int32Array(words * 2);
    larger.set(this.output.words);
    this.output.words = larger;
    this.bytes = new Uint8Array(larger.buffer);
  }
}
