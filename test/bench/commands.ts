// How long the built commands take, from start to exit.
import { packageFile } from '../../console/package-paths.ts';
import { run, tempFile } from '../support/carts.ts';
import { peersOn } from './frames.ts';
import { disc, medians } from './shared.ts';
import { spriteCart } from './sprites.ts';

const timed = (work) => async () => {
  const start = performance.now();
  const { status = 0, stdout, stderr } = await work();
  if (status !== 0) throw new Error(stdout + stderr);
  return performance.now() - start;
};

export async function* benchCommands(display) {
  const [cart, island] = [await spriteCart(100, 16, 'plain'), packageFile('carts/island')];
  const { love } = peersOn(display, { 'sprite.png': disc(16) });
  const times = await medians({
    start: timed(() => run('rgame-console', [cart, '--scale', 1, '--frames', 1], { env: display.env })),
    love: timed(() => love(1, 'sprites', 100, 16, 'plain')),
    build: timed(() => run('rgame-cart', ['build', island, '--no-typecheck', '-o', tempFile('a.rgc')])),
    test: timed(() => run('rgame-cart', ['test', island])),
  });
  yield { work: 'Start, show one frame and exit', ms: times.start, peers: { LÖVE: times.love } };
  yield { work: '`rgame-cart build` on the island, type check aside', ms: times.build, peers: {} };
  yield { work: '`rgame-cart test` on the island', ms: times.test, peers: {} };
}
