// @kmamal/gpu is not run here. Its place is taken by a surface that follows its documentation, over real Dawn textures.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { Screen } from '../../../console/desktop/display/screen.ts';
import { FrameStats } from '../../../console/machine/frame-stats.ts';
import { letterbox } from '../../../console/video/letterbox.ts';
import { SoftwareRenderer } from '../../../console/video/software/software-renderer.ts';
import { colorAt, commandsOf, frameOf, largestDifference, randomCalls } from '../../support/display-lists.ts';
import { realGpu } from '../../support/gpu.ts';
import { test } from '../../support/test.ts';

const frame = frameOf(commandsOf(randomCalls(5, 300, { opaque: true })));
const expected = new SoftwareRenderer().draw(frame);
const DIRECT = [{ path: 'direct', backend: null }];
const READBACK = [{ path: 'readback', backend: null }];

function windowHost() {
  const host = {
    options: {},
    windows: [],
    shown: null,
    openWindow(webgpu) {
      const render = (_w, _h, _stride, format, pixels) => {
        assert.ok(!webgpu, "can't call render in webgpu mode");
        const order = { bgr888: [0, 1, 2], rgb888: [2, 1, 0] }[format];
        host.shown = expected.map((_, i) => (i % 4 === 3 ? 255 : pixels[i - (i % 4) + order[i % 4]]));
      };
      if (host.windows.at(-1)?.webgpu !== webgpu) host.windows.push({ webgpu, render });
      host.resize(640, 360);
      return host.windows.at(-1);
    },
    resize(pixelWidth, pixelHeight) {
      Object.assign(host.windows.at(-1), { pixelWidth, pixelHeight });
      Object.assign(host, { place: letterbox(pixelWidth, pixelHeight), wasResized: true });
    },
    close() {},
  };
  return host;
}

async function standIn(format) {
  const gpu = await realGpu();
  const { device } = gpu;
  const surface = { swaps: 0, texture: null };
  const renderGPUDeviceToWindow = ({ window }) => {
    assert.ok(window.webgpu);
    const resize = () => {
      assert.ok(window.pixelWidth * window.pixelHeight > 0, 'a surface with no size');
      surface.texture = device.createTexture({ size: [window.pixelWidth, window.pixelHeight], format, usage: 0x11 });
    };
    resize();
    const getCurrentTextureView = () => {
      assert.deepEqual(
        [surface.texture.width, surface.texture.height],
        [window.pixelWidth, window.pixelHeight],
        'resize() was not called',
      );
      return surface.texture.createView();
    };
    return { resize, getCurrentTextureView, getPreferredFormat: () => format, swap: () => surface.swaps++ };
  };
  surface.read = async () => {
    const { width, height } = surface.texture;
    const bytesPerRow = Math.ceil(width / 64) * 256;
    const buffer = device.createBuffer({ size: bytesPerRow * height, usage: 0x09 });
    const encoder = device.createCommandEncoder();
    encoder.copyTextureToBuffer({ texture: surface.texture }, { buffer, bytesPerRow }, [width, height]);
    device.queue.submit([encoder.finish()]);
    await buffer.mapAsync(1);
    const bytes = new Uint8Array(buffer.getMappedRange());
    return (x, y) => (format.startsWith('bgra') ? [2, 1, 0] : [0, 1, 2]).map((i) => bytes[y * bytesPerRow + x * 4 + i]);
  };
  return { surface, device, open: async () => ({ ...gpu, isEmulated: false, binding: { renderGPUDeviceToWindow } }) };
}

for (const format of ['bgra8unorm', 'rgba8unorm-srgb']) {
  test(`presenting to a ${format} surface scales, letterboxes and keeps the colours`, async () => {
    const { surface, open } = await standIn(format);
    const host = windowHost();
    const screen = new Screen(host);
    await screen.open(DIRECT, 'auto', open);
    host.resize(1401, 800);
    await screen.show(frame, new FrameStats());
    const at = await surface.read();
    for (let y = 0; y < 800; y += 3) {
      for (let x = 0; x < 1401; x += 3) {
        const isInside = x >= 60 && x < 1340 && y >= 40 && y < 760;
        const wanted = isInside ? colorAt(expected, (x - 60) >> 1, (y - 40) >> 1) : [0, 0, 0];
        assert.ok(largestDifference(at(x, y), wanted) <= Number(format.endsWith('srgb')), `at ${x}, ${y}`);
      }
    }
    host.resize(0, 0);
    await screen.show(frame, new FrameStats());
    assert.deepEqual([screen.path, surface.swaps], ['direct', 1]);
    assert.deepEqual(await screen.capture(frame), expected);
  });
}

for (const recipes of [DIRECT, READBACK]) {
  test(`a device lost on the ${recipes[0].path} path hands over to the software renderer`, async () => {
    const { device, open } = await standIn('bgra8unorm');
    const host = windowHost();
    const screen = new Screen(host);
    await screen.open(recipes, 'gpu', open);
    await screen.show(frame, new FrameStats());
    assert.equal(screen.path, recipes[0].path);
    device.destroy();
    host.shown = null;
    for (let i = 0; i < 100 && host.shown === null; i++) await sleep(10, await screen.show(frame, new FrameStats()));
    assert.equal(screen.path, 'software');
    assert.equal(largestDifference(host.shown, expected), 0);
  });
}

test('auto falls back when the GPU does not start, and gpu says why', async () => {
  const fails = () => Promise.reject(new Error('no driver'));
  const screen = new Screen(windowHost());
  await screen.open(DIRECT, 'auto', fails);
  assert.equal(screen.path, 'software');
  await assert.rejects(new Screen(windowHost()).open(DIRECT, 'gpu', fails), /no driver/);
});
