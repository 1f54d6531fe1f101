import { Header, Section, SECTION_WORDS, textRecordWords, Trailer } from '../spec/index.ts';
import { BadOutput } from './errors.ts';

const utf16 = new TextDecoder('utf-16le', { ignoreBOM: true });
const NO_TEXTS: readonly string[] = [];

/** The length in words of the output that starts with this header. Throws when a section is too long. */
export function outputWords(header: Int32Array): number {
  let words = Header.Words;
  for (let section = 0; section < Section.Count; section++) {
    if (header[section] >>> 0 > SECTION_WORDS[section]) throw new BadOutput('it put out more than a tick may');
    words += header[section];
  }
  return words;
}

/** One tick's output as the host reads it. The machine reuses the object and its words. */
export class TickOutput {
  words: Int32Array<ArrayBuffer> = new Int32Array(Header.Words + Trailer.Words);

  /** Without the trailer. */
  get length(): number {
    return this.start(Section.Count);
  }

  get droppedPrimitives(): number {
    return this.words[Header.DroppedPrimitives];
  }

  get microseconds(): number {
    return this.words[this.length + Trailer.Microseconds];
  }

  get memoryKib(): number {
    return this.words[this.length + Trailer.MemoryKib];
  }

  /** Empty unless it changed in this tick. */
  get offer(): string {
    const { words, length } = this;
    const units = words[length + Trailer.OfferUnits];
    return units === 0 ? '' : utf16.decode(new Uint16Array(words.buffer, (length + Trailer.Words) * 4, units));
  }

  start(section: Section): number {
    let at = Header.Words;
    for (let earlier = 0; earlier < section; earlier++) at += this.words[earlier];
    return at;
  }

  end(section: Section): number {
    return this.start(section) + this.words[section];
  }

  texts(section: Section.Saves | Section.Log): readonly string[] {
    if (this.words[section] === 0) return NO_TEXTS;
    const texts = [];
    for (let at = this.start(section), end = this.end(section); at < end;) {
      const units = this.words[at];
      if (units < 0 || units > (end - at - 1) * 2) throw new BadOutput('it put out an unfinished text');
      texts.push(utf16.decode(new Uint16Array(this.words.buffer, (at + 1) * 4, units)));
      at += textRecordWords(units);
    }
    return texts;
  }
}
