// A tick of sprite nodes that each move and wrap round the screen: update and draw, with no pixels touched.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import esbuild from 'esbuild';
import { chromium } from 'playwright-core';
import { BUNDLING, HOT_PROGRAM } from '../../cartridge-sdk/tools/workspace/build-dist.ts';
import { builtFile, PACKAGE_ROOT } from '../../console/package-paths.ts';
import { buildNode } from '../support/carts.ts';
import { bootInProcess, timeTicks } from './engine-tick.ts';
import { disc, medians } from './shared.ts';
import { spriteCart } from './sprites.ts';

const MOVE = `this.x += this.dx * dt; this.y += this.dy * dt;
  if (this.x < 0 || this.x > 624) this.dx = -this.dx;
  if (this.y < 0 || this.y > 344) this.dy = -this.dy;`;
const SCATTER = 'mover.x = Math.random() * 624; mover.y = Math.random() * 344;';
const SPEEDS = 'dx = Math.random() * 240 - 120; dy = Math.random() * 240 - 120;';

export const cartOf = (count) =>
  buildNode(
    `onAdd() {
      class Mover extends sdk.Node2D { ${SPEEDS} onUpdate(dt) { ${MOVE} } }
      for (let i = 0; i < ${count}; i++) {
        const mover = this.addChild(new Mover());
        ${SCATTER}
        mover.addComponent(new sdk.Sprite(sdk.assets.image('sprite.png'), { anchor: 'top-left' }));
      }
    }`,
    { 'assets/sprite.png': disc(16) },
  );

/** The canvas is one pixel, so that an emulated GPU's work does not hold the page's JavaScript up. */
const PIXI_PAGE = `import { autoDetectRenderer, Container, Sprite, Texture } from 'pixi.js';
globalThis.measure = async (count, frames) => {
  const renderer = await autoDetectRenderer({ preference: 'webgl', width: 1, height: 1 });
  const image = new Image();
  image.src = 'data:image/png;base64,${disc(16).toString('base64')}';
  await image.decode();
  const texture = Texture.from(image);
  const stage = new Container();
  class Mover extends Sprite { ${SPEEDS} step(dt) { ${MOVE} } }
  for (let i = 0; i < count; i++) { const mover = stage.addChild(new Mover(texture)); ${SCATTER} }
  const times = [];
  for (let frame = 0; frame < 2 * frames; frame++) {
    const start = performance.now();
    for (const mover of stage.children) mover.step(1 / 60);
    renderer.render(stage);
    times.push(performance.now() - start);
    renderer.gl.readPixels(0, 0, 1, 1, renderer.gl.RGBA, renderer.gl.UNSIGNED_BYTE, new Uint8Array(4));
  }
  renderer.destroy();
  return times.slice(frames).reduce((a, b) => a + b) / frames;
};`;

const QUIET_FLAGS = [
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--enable-unsafe-swiftshader',
];

export async function* benchSceneGraph() {
  const { outputFiles } = await esbuild.build({
    stdin: { contents: PIXI_PAGE, resolveDir: PACKAGE_ROOT },
    bundle: true,
    write: false,
  });
  const executablePath = process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: QUIET_FLAGS });
  const pixi = async (count, frames) => {
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    return page.evaluate(`measure(${count}, ${frames})`).finally(() => page.close());
  };
  for (const [count, frames] of [
    [1000, 3000],
    [10_000, 150],
    [50_000, 40],
  ]) {
    const cart = await cartOf(count);
    const ours = async () => {
      const realm = await bootInProcess(cart);
      return timeTicks(() => realm.tick(), frames);
    };
    const times = await medians({ ours, pixi: () => pixi(count, frames) });
    yield {
      work: `${count.toLocaleString('en')} moving sprite nodes, a tick`,
      ms: times.ours,
      peers: { PixiJS: times.pixi },
    };
  }
  await esbuild.build({ ...BUNDLING, ...HOT_PROGRAM, entryPoints: ['test/bench/webgpu-script.ts'] });
  const script = builtFile('webgpu-script.js');
  for (const [how, cart] of [
    ['sprites', await spriteCart(50_000, 16, 'plain')],
    ['sprite nodes', await cartOf(50_000)],
  ]) {
    const times = await medians({
      ours: () => Number(execFileSync(process.execPath, [script, cart], { stdio: 'pipe' })),
      pixi: () => pixi(50_000, 40),
    });
    yield { work: `50,000 ${how}, cart and WebGPU host`, ms: times.ours, peers: { PixiJS: times.pixi } };
  }
  rmSync(script);
  await browser.close();

  for (const count of [10_000, 100_000]) {
    const realm = await bootInProcess(
      await buildNode(`pool = this.addComponent(new sdk.PoolComponent(() => new sdk.Node2D()));
      onUpdate() { for (let i = 0; i < ${count}; i++) this.pool.spawn().queueFree(); }`),
    );
    yield {
      work: `Adding and freeing ${count.toLocaleString('en')} siblings in one tick`,
      ms: timeTicks(() => realm.tick(), 30),
      peers: {},
    };
  }
}
