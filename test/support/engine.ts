// The SDK in this process, with a few assets, real input snapshots and the software renderer.
import * as sdk from '../../cartridge-sdk/index.ts';
import { AssetSet } from '../../cartridge-sdk/tools/bundler/asset-set.ts';
import { bakeCartFonts } from '../../cartridge-sdk/tools/fonts/cart-fonts.ts';
import { useConsolePort } from '../../cartridge-sdk/util/console-port.ts';
import { InputLatch } from '../../console/machine/input-latch.ts';
import { MemoryPort, Section } from '../../console/spec/index.ts';
import { FrameBuilder } from '../../console/video/frame-builder.ts';
import { loadPage } from '../../console/video/pages.ts';
import { SoftwareRenderer } from '../../console/video/software/software-renderer.ts';
import { colorAt } from './display-lists.ts';
import { beforeEach } from './test.ts';

export * from '../../cartridge-sdk/index.ts';

export const [RED, GREEN, BLUE, WHITE, BLACK] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [255, 255, 255],
  [0, 0, 0],
];

const set = new AssetSet();

function addImage(name, width, height, colorOf) {
  const rgba = Uint8Array.from(
    Array.from({ length: width * height }, (_, i) => [...colorOf(i % width, Math.floor(i / width)), 255]).flat(),
  );
  set.images.set(name, set.atlas.add(name, { width, height, rgba }));
}

// Red and green over blue and white.
addImage('quarters.png', 8, 4, (x, y) => [RED, GREEN, BLUE, WHITE][Number(x >= 4) + 2 * Number(y >= 2)]);
addImage('odd.png', 5, 5, () => RED);
// Each 2×2 part has its own shade.
addImage('nine.png', 6, 6, (x, y) => [50 + (x >> 1) * 100, 50 + (y >> 1) * 100, 0]);

const fonts = bakeCartFonts({ fonts: { pixel: { face: ['pixel'] } }, texts: new Map(), findFile: () => null }, set);
const pages = set.atlas.pack().map(loadPage);
const builder = new FrameBuilder(pages);
const software = new SoftwareRenderer();

export let port;
export let input;

/** Starts again with a new console. Each test gets one. */
export function connect({ locale = 'en', saves = [], ...index } = {}) {
  port = new MemoryPort({
    locale,
    saves,
    assets: JSON.stringify({ images: Object.fromEntries(set.images), fonts, ...index }),
  });
  input = new InputLatch();
  useConsolePort(port);
  sdk.I18n.reset();
  sdk.AudioDirector.reset();
}

beforeEach(() => connect());

/** The last frame: `at(x, y)`, the box round what matches a colour, and the number of primitives. */
export function picture() {
  const frame = builder.build(port.sections[Section.Display], 0, port.header[Section.Display]);
  const pixels = software.draw(frame).slice();
  const at = (x, y) => colorAt(pixels, x, y);
  const words = new Int32Array(pixels.buffer);

  /** [x, y, width, height] round the pixels of this colour, or round all that are not black. */
  function boxOf(color = null) {
    const wanted = color && color[0] | (color[1] << 8) | (color[2] << 16);
    let [left, top, right, bottom] = [640, 360, 0, 0];
    for (let i = 0; i < words.length; i++) {
      if (color ? (words[i] & 0xffffff) !== wanted : (words[i] & 0xffffff) === 0) continue;
      [left, right] = [Math.min(left, i % 640), Math.max(right, (i % 640) + 1)];
      [top, bottom] = [Math.min(top, Math.floor(i / 640)), Math.floor(i / 640) + 1];
    }
    return right === 0 ? null : [left, top, right - left, bottom - top];
  }
  return { at, boxOf, pixels, primitives: frame.primitives };
}

export function drawn(draw) {
  const r = new sdk.Renderer();
  r.beginFrame();
  draw(r);
  r.endFrame();
  return picture();
}

/** A node with these hooks and properties. */
export const node = (members = {}) => Object.assign(new sdk.Node2D(), members);
export const component = (members = {}) => Object.assign(new (class Probe extends sdk.Component {})(), members);
export const box = (color, members = {}, size = 4) =>
  node({ onDraw: (r) => r.rect(0, 0, size, size, color), ...members });

export function start(root = node(), definition = {}) {
  const game = new sdk.Game({ root: () => root, ...definition });
  const tick = (count = 1) => {
    for (let i = 0; i < count; i++) {
      port.beginTick();
      port.input.set(input.take());
      game.tick();
    }
  };
  const hold = (button, device = 0) => {
    input.setPresent(device, true);
    input.setButton(device, button, true);
  };
  const release = (button, device = 0) => input.setButton(device, button, false);
  /** Takes two ticks. */
  const tap = (button, device = 0) => {
    hold(button, device);
    release(button, device);
    tick(2);
  };
  return { root, players: game.players, tick, hold, release, tap };
}

export function record(signal) {
  const heard = [];
  signal.connect((value) => heard.push(value));
  return heard;
}
