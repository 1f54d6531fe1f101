// Debian's Chromium, with exported pages in it.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { pixelAt, run, tempFile } from './carts.ts';
import { eventually } from './display.ts';
import { after, afterEach, skipOutsideCi } from './test.ts';

/** An emulated GPU for WebGPU, and no traffic of the browser's own. */
export const CHROMIUM_FLAGS = [
  '--enable-unsafe-webgpu',
  '--use-webgpu-adapter=swiftshader',
  '--enable-features=Vulkan',
  '--use-vulkan=swiftshader',
  '--use-angle=swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--host-resolver-rules=MAP games.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

export const chromiumPath = () =>
  process.env.CHROMIUM ?? spawnSync('which', ['chromium'], { encoding: 'utf8' }).stdout.trim();

let browser;
const cleanUps = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));
after(() => browser?.close());

export async function exported(cartOrFolder, ...args) {
  const file = tempFile('mein Spiel é.html');
  const { status, stderr } = await run('rgame-cart', ['export', cartOrFolder, '-o', file, ...args]);
  assert.equal(status, 0, stderr);
  return file;
}

/** Serves pages by path on this computer. A page is its text, or `{ file }`. */
export async function serve(pages) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    const page = pages[url.split('?')[0]];
    requests.push(url);
    response
      .writeHead(page ? 200 : 404, { 'content-type': 'text/html' })
      .end(page?.file ? readFileSync(page.file) : page);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  cleanUps.push(() => server.close().closeAllConnections());
  return { port: server.address().port, requests };
}

/** Opens a file or a URL. `before` is a function that runs in the page before its own scripts. */
export async function visit(target, { query = '', before = null, ...options } = {}) {
  if (!chromiumPath()) skipOutsideCi('chromium is missing');
  browser ??= await chromium.launch({ executablePath: chromiumPath(), args: CHROMIUM_FLAGS });
  const context = await browser.newContext({ viewport: { width: 640, height: 360 }, locale: 'en', ...options });
  cleanUps.push(() => context.close());
  if (before) await context.addInitScript(`const __name = (f) => f; (${before})()`);
  const page = await context.newPage();
  const [logged, errors] = [[], []];
  page.on(
    'console',
    (message) => message.text().startsWith('%s ') && logged.push(...message.text().slice(3).split('\n')),
  );
  page.on('pageerror', (error) => errors.push(error.message));
  cleanUps.push(() => assert.deepEqual(errors, []));
  await page.goto((target.startsWith('http') ? target : pathToFileURL(target).href) + query);

  const screenshot = async () => PNG.sync.read(await page.screenshot());
  const shows = (x, y, color) =>
    eventually(`${color} at ${x}, ${y}`, async () => isDeepStrictEqual(pixelAt(await screenshot(), x, y), color));
  const logs = (pattern) => eventually(`${pattern} in the log`, () => logged.find((line) => pattern.test(line)));
  /** Slowly enough for each to be a press of its own. */
  const keys = async (...names) => {
    for (const name of names) {
      await page.keyboard.press(name);
      await page.evaluate('(async () => { for (let i = 0; i < 6; i++) await new Promise(requestAnimationFrame); })()');
    }
  };
  return { page, context, logged, screenshot, shows, logs, keys };
}
