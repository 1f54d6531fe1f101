import type { Cart } from '../../../console/machine/cart-file.ts';
import type { CartRunner } from '../../../console/machine/cart-runner.ts';
import { CartSession, idleInput } from '../../../console/machine/cart-session.ts';
import { CartCrash } from '../../../console/machine/errors.ts';
import { MemorySaves } from '../../../console/machine/save-ledger.ts';
import { LABEL_HEIGHT, LABEL_WIDTH, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../console/spec/index.ts';
import { fitPicture } from '../../../console/video/fit-picture.ts';
import type { StoredPage } from '../../../console/video/pages.ts';
import { SoftwareRenderer } from '../../../console/video/software/software-renderer.ts';

/** Late enough for a title to have faded or flown in. */
const TICKS_TRIED = [1, 60, 120, 180];

/** A label from the cart's own frames: the latest that is not much emptier than the rest. The cart runs isolated. */
export async function drawOwnLabel(
  cart: Cart,
  locale: string,
  runner: CartRunner,
  warnings: string[],
): Promise<StoredPage | null> {
  const quiet = { onLog(): void {}, onOverBudget(): void {} };
  const session = new CartSession(runner, cart, {
    seed: 0,
    input: idleInput(locale),
    saves: new MemorySaves(),
    ...quiet,
  }).start();
  const renderer = new SoftwareRenderer();
  let best: { rgba: Uint8Array; edges: number } | null = null;
  try {
    for (const tick of TICKS_TRIED) {
      await session.runTo(tick);
      const rgba = renderer.draw(session.frame).slice();
      const edges = countEdges(new Int32Array(rgba.buffer));
      if (best === null || edges * 2 >= best.edges) best = { rgba, edges };
    }
  } catch (error) {
    if (!(error instanceof CartCrash)) throw error;
    warnings.push(`${error.places[0] ?? 'the cart'}: crashes by itself, soon after it starts: ${error.message}`);
  }
  return best && fitPicture({ width: SCREEN_WIDTH, height: SCREEN_HEIGHT, rgba: best.rgba }, LABEL_WIDTH, LABEL_HEIGHT);
}

function countEdges(pixels: Int32Array): number {
  let edges = 0;
  for (let i = 1; i < pixels.length; i++) if (pixels[i] !== pixels[i - 1]) edges++;
  return edges;
}
