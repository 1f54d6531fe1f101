// Real cart projects, built and run as a user would.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PNG } from 'pngjs';
import { buildCart } from '../../cartridge-sdk/tools/bundler/build-cart.ts';
import { zipCart } from '../../cartridge-sdk/tools/bundler/cart-zip.ts';
import { packageFile } from '../../console/package-paths.ts';

const scratch = mkdtempSync(path.join(os.tmpdir(), 'rgame-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const tempFolder = () => mkdtempSync(path.join(scratch, 'case-'));
export const tempFile = (name) => path.join(tempFolder(), name);

/** Keeps the commands away from the player's own saves and caches. */
export const TEST_ENV = {
  ...process.env,
  XDG_DATA_HOME: tempFolder(),
  XDG_CONFIG_HOME: tempFolder(),
  XDG_CACHE_HOME: tempFolder(),
  LANG: 'C.UTF-8',
  LC_ALL: '',
};

const { bin } = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));
export const commandFile = (name) => packageFile(bin[name]);

/** Starts a built command. The promise has the process as `child`, and resolves with how it ended. */
export function run(name, args, { env = {}, node = process.execPath, cwd = undefined, timeout = 100_000 } = {}) {
  const options = { env: { ...TEST_ENV, ...env }, cwd, maxBuffer: 1 << 28, timeout };
  let child;
  const ended = new Promise((resolve) => {
    child = execFile(node, [commandFile(name), ...args.map(String)], options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode ?? child.signalCode, stdout, stderr }),
    );
  });
  return Object.assign(ended, { child });
}

export const headless = (cart, frames, args = [], options = {}) =>
  run('rgame-console', [cart, '--headless', '--frames', frames, ...args], options);

export const EMPTY_MAIN = `import { defineCart, Node2D } from 'rgame-console/sdk';
export default defineCart({ root: () => new Node2D() });`;

/** Writes a project. A file given as null is left out. */
export function project(files = {}, folder = tempFolder()) {
  for (const [name, content] of Object.entries({
    'cart.yml': 'id: test\ntitle: Test\n',
    'src/main.ts': EMPTY_MAIN,
    ...files,
  })) {
    if (content === null) continue;
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), content);
  }
  return folder;
}

function saved(bytes) {
  const file = tempFile('test.rgc');
  writeFileSync(file, bytes);
  return file;
}

export const build = async (files) => saved((await buildCart(project(files), { ownLabel: false })).bytes);

/** The source of a cart whose root node has these members. They start on line 3, and `sdk` is the whole SDK. */
export const nodeSource = (members, definition = '') => `import * as sdk from 'rgame-console/sdk';
class Root extends sdk.Node2D {
${members}
}
export default sdk.defineCart({ root: () => new Root(), ${definition} });`;

export const buildNode = (members, files = {}) => build({ 'src/main.ts': nodeSource(members), ...files });

export const MANIFEST = { format: 1, spec: 1, id: 'test', title: 'Test', players: 1, pages: [] };

/** A cart that never went through the bundler. */
export const handMade = async (code, manifest = {}, files = {}) =>
  saved(zipCart({ ...MANIFEST, ...manifest }, { 'main.js': code, 'assets.json': '{}', ...files }));

/** A PNG file's bytes, from a function of x and y to [r, g, b, a]. */
export function png(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) image.data.set(colorAt(i % width, Math.floor(i / width)), i * 4);
  return PNG.sync.write(image);
}

export const readPng = (file) => PNG.sync.read(readFileSync(file));

export const pixelAt = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
