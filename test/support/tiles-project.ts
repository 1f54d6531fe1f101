// Builds throwaway cart projects and runs their assets in this process.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PNG } from 'pngjs';
import { Renderer } from '../../cartridge-sdk/index.ts';
import { buildCart } from '../../cartridge-sdk/tools/bundler/build-cart.ts';
import { useConsolePort } from '../../cartridge-sdk/util/console-port.ts';
import { readCart } from '../../console/machine/cart-file.ts';
import { UserError } from '../../console/machine/errors.ts';
import { MemoryPort, SCREEN_WIDTH, Section } from '../../console/spec/index.ts';
import { FrameBuilder } from '../../console/video/frame-builder.ts';
import { loadPage } from '../../console/video/pages.ts';
import { SoftwareRenderer } from '../../console/video/software/software-renderer.ts';

const scratch = mkdtempSync(path.join(os.tmpdir(), 'rgame-tiles-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

const BARE_CART = { 'cart.yml': 'id: tiles\ntitle: Tiles\n', 'src/main.ts': 'export default {};\n' };

/** A file's content is text, bytes, or a value to save as JSON. */
export function writeProject(files, assetsFrom = null) {
  const folder = path.join(mkdtempSync(path.join(scratch, 'case-')), 'game');
  if (assetsFrom) cpSync(assetsFrom, path.join(folder, 'assets'), { recursive: true });
  for (const [name, content] of Object.entries({ ...BARE_CART, ...files })) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    writeFileSync(path.join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return folder;
}

/** Builds a project and connects the SDK's `assets` to it. */
export async function load(files, assetsFrom = null) {
  const { bytes, warnings } = await buildCart(writeProject(files, assetsFrom), { ownLabel: false });
  const cart = readCart(bytes);
  const layers = cart.tiles.layers.map((layer) => layer.bytes);
  const port = new MemoryPort({ locale: 'en', assets: cart.assets, saves: [], layers });
  useConsolePort(port);
  const renderer = new Renderer();
  const builder = new FrameBuilder(cart.pages.map(loadPage), cart.tiles);
  const software = new SoftwareRenderer();

  function frame(draw) {
    port.beginTick();
    renderer.beginFrame();
    draw(renderer);
    renderer.endFrame();
    port.endTick();
    builder.frame.tiles.exchange(port.sections[Section.Cells], 0, port.header[Section.Cells]);
    return builder.build(port.sections[Section.Display], 0, port.header[Section.Display]);
  }
  return { cart, bytes, warnings, port, renderer, frame, picture: (draw) => software.draw(frame(draw)).slice() };
}

export async function assertRefused(files, message, assetsFrom = null) {
  await assert.rejects(buildCart(writeProject(files, assetsFrom), { ownLabel: false }), (error) => {
    assert.ok(error instanceof UserError, error.stack);
    assert.match(error.message, message);
    assert.doesNotMatch(error.message, /\n/);
    return true;
  });
}

/** `colorAt` answers R, G, B and optionally A. */
export function png(width, height, colorAt) {
  const image = new PNG({ width, height });
  image.data.fill(255);
  for (let y = 0; y < height; y++) for (let x = 0; x < width; x++) image.data.set(colorAt(x, y), (y * width + x) * 4);
  return PNG.sync.write(image, { filterType: 0, deflateLevel: 1 });
}

/** An image whose every pixel says where it is: red is x, green is y, and blue is `mark`. */
export const ruler = (width, height, mark = 255) => png(width, height, (x, y) => [x, y, mark]);

export const BLACK = [0, 0, 0];

export function pixel(rgba, x, y) {
  const at = (y * SCREEN_WIDTH + x) * 4;
  return [...rgba.subarray(at, at + 3)];
}

export function assertSamePicture(actual, expected, tolerance = 0, label = '') {
  if (Buffer.compare(actual, expected) === 0) return;
  for (let at = 0; at < expected.length; at++) {
    if (Math.abs(actual[at] - expected[at]) <= tolerance) continue;
    const [x, y] = [(at >> 2) % SCREEN_WIDTH, Math.floor(at / 4 / SCREEN_WIDTH)];
    assert.fail(`${label} pixel ${x}, ${y} is ${pixel(actual, x, y)} and should be ${pixel(expected, x, y)}`);
  }
}
