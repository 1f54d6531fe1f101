import { Header } from '../../spec/index.ts';
import { outputWords, TickOutput } from '../tick-output.ts';

const HEADER_BYTES = Header.Words * 4;

/** Cuts the bytes from the cart's pipe into tick outputs. */
export class OutputReader {
  private readonly output = new TickOutput();
  private bytes = new Uint8Array(this.output.words.buffer);
  private filled = 0;
  private wanted = HEADER_BYTES;

  constructor(private readonly onOutput: (output: TickOutput) => void) {}

  push(chunk: Buffer): void {
    for (let at = 0; at < chunk.length;) {
      const copied = chunk.copy(this.bytes, this.filled, at, Math.min(chunk.length, at + this.wanted - this.filled));
      at += copied;
      this.filled += copied;
      if (this.filled === HEADER_BYTES) this.expect(outputWords(this.output.words));
      if (this.filled < this.wanted) continue;
      this.filled = 0;
      this.wanted = HEADER_BYTES;
      this.onOutput(this.output);
    }
  }

  private expect(words: number): void {
    this.wanted = words * 4;
    if (words <= this.output.words.length) return;
    const larger = new Int32Array(words * 2);
    larger.set(this.output.words.subarray(0, Header.Words));
    this.output.words = larger;
    this.bytes = new Uint8Array(larger.buffer);
  }
}
