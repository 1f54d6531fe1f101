import { MAX_OFFER_UNITS, Section, SECTION_WORDS, textRecordWords, Trailer } from '../spec/index.ts';
import { outputWords } from './tick-output.ts';

/** A batch is sent on once it holds this many words. */
const FULL_WORDS = 32 * 1024;

/** The host's own views of the memory in which a realm leaves a tick's output. */
export interface OutputMemory {
  readonly header: Int32Array;
  readonly sections: readonly Int32Array[];
  readonly offerRecord: Int32Array;
}

/** Lays tick outputs end to end, as an OutputReader takes them. */
export class OutputBatch {
  microseconds = 0;
  memoryKib = 0;
  private readonly words = new Int32Array(SECTION_WORDS.reduce((a, b) => a + b, 2 * FULL_WORDS + MAX_OFFER_UNITS));
  private end = 0;

  get isFull(): boolean {
    return this.end >= FULL_WORDS;
  }

  /** Throws BadOutput when a section is too long. */
  add({ header, sections, offerRecord }: OutputMemory): void {
    outputWords(header);
    this.append(header, header.length);
    for (let section = 0; section < Section.Count; section++) this.append(sections[section], header[section]);
    const units = Math.min(offerRecord[0] >>> 0, MAX_OFFER_UNITS);
    this.words[this.end + Trailer.Microseconds] = this.microseconds;
    this.words[this.end + Trailer.MemoryKib] = this.memoryKib;
    this.words[this.end + Trailer.OfferUnits] = units;
    this.end += Trailer.Words;
    if (units > 0) this.append(offerRecord.subarray(1), textRecordWords(units) - 1);
  }

  /** Empties the batch. The next `add` overwrites the bytes. */
  take(): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.words.buffer, 0, this.end * 4);
    this.end = 0;
    return bytes;
  }

  private append(words: Int32Array, count: number): void {
    // Making a view costs more than copying a few words.
    if (count > 32) this.words.set(words.subarray(0, count), this.end);
    else for (let i = 0; i < count; i++) this.words[this.end + i] = words[i];
    this.end += count;
  }
}
