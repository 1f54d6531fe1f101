// Plays a bundled cart's own source in this process, so that a test can look at its live nodes.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import esbuild from 'esbuild';
import { readCart } from '../../console/machine/cart-file.ts';
import { InputLatch } from '../../console/machine/input-latch.ts';
import { builtFile, packageFile } from '../../console/package-paths.ts';
import { MemoryPort, PORT_GLOBAL, RandomStream, Section } from '../../console/spec/index.ts';
import { FrameBuilder } from '../../console/video/frame-builder.ts';
import { loadPage } from '../../console/video/pages.ts';
import { SoftwareRenderer } from '../../console/video/software/software-renderer.ts';
import { tempFile } from './carts.ts';

export async function playCart(name, { saves = [], locale = 'en', seed = 0 } = {}) {
  const cart = await readCart(readFileSync(builtFile('carts', `${name}.rgc`)));
  const port = new MemoryPort({
    locale,
    saves,
    assets: cart.assets,
    layers: cart.tiles.layers.map(({ bytes }) => bytes),
  });
  const random = new RandomStream(seed);
  Math.random = () => random.next();
  globalThis[PORT_GLOBAL] = port;

  // Bundled afresh, so that each run has modules of its own.
  const outfile = tempFile('cart.mjs');
  const contents = `export { default } from './src/main.ts'; export * from 'rgame-console/sdk';`;
  const alias = { 'rgame-console/sdk': builtFile('cart-sdk.js') };
  await esbuild.build({
    stdin: { contents, resolveDir: packageFile('carts', name) },
    alias,
    bundle: true,
    format: 'esm',
    keepNames: true,
    outfile,
  });
  const sdk = await import(pathToFileURL(outfile).href);
  const game = new sdk.Game(sdk.default);

  const input = new InputLatch();
  const builder = new FrameBuilder(cart.pages.map(loadPage), cart.tiles);
  const renderer = new SoftwareRenderer();
  const texts = new Set();
  const { painter } = game.renderer;
  const { text } = painter;
  painter.text = (line, ...rest) => texts.add(line) && text.call(painter, line, ...rest);

  function tick(count = 1) {
    for (let i = 0; i < count; i++) {
      port.endTick();
      builder.frame.tiles.exchange(port.sections[Section.Cells], 0, port.header[Section.Cells]);
      port.beginTick();
      port.input.set(input.take());
      texts.clear();
      game.tick();
    }
  }

  const below = (node) => [node, ...node.children.flatMap(below)];
  return {
    sdk,
    game,
    input,
    tick,
    saves: () => [...port.saves],
    /** Every line of text in the last frame. */
    text: () => [...texts].join('\n'),
    all: (className) => below(game.root).filter((node) => node.constructor.name === className),
    pixels: () => renderer.draw(builder.build(port.sections[Section.Display], 0, port.header[Section.Display])).slice(),
    tap(button, device = 0) {
      input.setPresent(device, true);
      for (const isDown of [true, false]) input.setButton(device, button, isDown);
      tick(2);
    },
    until(what, condition, eachTick = () => {}, limit = 60 * 600) {
      for (let ticks = 0; !condition(); ticks++, tick()) {
        if (ticks === limit) throw new Error(`gave up waiting for ${what}`);
        eachTick();
      }
    },
  };
}
