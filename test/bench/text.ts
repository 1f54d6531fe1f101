// A screen of 25 lines, each of which changes in every frame.
import { buildNode } from '../support/carts.ts';
import { compareFrames } from './frames.ts';

const WORDS = ' The quick brown fox jumps over the lazy dog, and the five boxing wizards jump quickly too.';

const textCart = () =>
  buildNode(`frame = 0;
    onUpdate() { this.frame++; }
    onDraw(r) { for (let line = 0; line < 25; line++) r.text(this.frame * 25 + line + '${WORDS}', 0, line * 14); }`);

export async function* benchText(display) {
  const cart = await textCart();
  yield* compareFrames(display, { work: 'A screen of changing text', cart, scene: ['text', WORDS], frames: 800 });
}
