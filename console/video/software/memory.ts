// The software renderer's memory, which every drawing on this thread shares. It is one buffer, so that a run of texels
// reaches the screen in one call. What is never touched of it takes no real memory.
//
//   the screen | stamps | the dots of this frame | video pages, as ink
import { MAX_PAGES, PAGE_SIZE } from '../../spec/index.ts';
import { SKEW_BYTES } from '../pixels.ts';

/** Where each part starts, in words. The screen starts at 0. */
export const enum Part {
  Stamps = 1 << 18,
  Dots = Stamps + (1 << 20),
  Pages = Dots + (1 << 22),
}

/** A cart's pages, and two for what is drawn over it. */
const WORDS = Part.Pages + (MAX_PAGES + 2) * PAGE_SIZE * PAGE_SIZE;

const buffer = new ArrayBuffer(SKEW_BYTES + WORDS * 4);

export const MEMORY = {
  words: new Int32Array(buffer, SKEW_BYTES),
  doubles: new Float64Array(buffer, SKEW_BYTES),
  bytes: new DataView(buffer, SKEW_BYTES),
  /** A bit for each word of the pages: whether it shows at all, and whether it is opaque. */
  shown: new Int32Array(WORDS / 32 + 2),
  opaque: new Int32Array(WORDS / 32 + 2),
};
