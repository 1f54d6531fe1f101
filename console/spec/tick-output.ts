// What a tick leaves for the host: a header, then five sections, all in little-endian 32-bit words.
//
//   header   the length in words of each section, then the number of primitives the cart dropped as over budget
//   Display  display-list.ts      Cells  tile-layers.ts      Voices  voices.ts      Saves  saves.ts
//   Log      one text record a line
//
// A text record is its length in UTF-16 code units, then those units, padded with zero to a whole word.
// Start-up leaves one output too, with no picture. `--hash` is the SHA-256 of all outputs in order.
//
// A trailer follows each output, and is not hashed: two measurements that the console takes, then a text record with
// the cart's Offer, which is empty unless that has changed.
import { MAX_DISPLAY_WORDS } from './display-list.ts';
import { MAX_LOG_UNITS } from './limits.ts';
import { MAX_SAVE_WORDS } from './saves.ts';
import { CellWrite } from './tile-layers.ts';
import { VoiceCommand } from './voices.ts';

export const enum Section {
  Display,
  Cells,
  Voices,
  Saves,
  Log,
  Count,
}

export const enum Header {
  DroppedPrimitives = Section.Count,
  Words,
}

export const enum Trailer {
  Microseconds,
  MemoryKib,
  OfferUnits,
  Words,
}

/** The most words that each section may hold. */
export const SECTION_WORDS: readonly number[] = [
  MAX_DISPLAY_WORDS,
  CellWrite.MaxPerTick * CellWrite.Words,
  VoiceCommand.MaxPerTick * VoiceCommand.Words,
  MAX_SAVE_WORDS,
  MAX_LOG_UNITS,
];

export function textRecordWords(length: number): number {
  return 1 + ((length + 1) >> 1);
}
