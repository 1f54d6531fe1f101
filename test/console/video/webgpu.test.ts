import assert from 'node:assert/strict';
import { FrameBuilder } from '../../../console/video/frame-builder.ts';
import { SoftwareRenderer } from '../../../console/video/software/software-renderer.ts';
import { GpuRenderer } from '../../../console/video/webgpu/gpu-renderer.ts';
import { Readback } from '../../../console/video/webgpu/readback.ts';
import {
  cmd,
  colorAt,
  commandsOf,
  dice,
  frameOf,
  largestDifference,
  randomCalls,
  rgba,
} from '../../support/display-lists.ts';
import { realGpu } from '../../support/gpu.ts';
import { near } from '../../support/near.ts';
import { test } from '../../support/test.ts';

const software = new SoftwareRenderer();

async function compare(lists, tolerance) {
  const { device } = await realGpu();
  device.pushErrorScope('validation');
  const readback = new Readback(new GpuRenderer(device));
  for (const [index, calls] of lists.entries()) {
    const frame = frameOf(commandsOf(calls));
    const difference = largestDifference(await readback.draw(frame), software.draw(frame));
    assert.ok(difference <= tolerance, `list ${index} differs by ${difference}`);
  }
  assert.equal(await device.popErrorScope(), null);
}

const lists = (count, length, options) =>
  Array.from({ length: count }, (_, seed) => randomCalls(seed, length, options));

test('opaque and cut-out lists are identical in both renderers, at any angle', () =>
  compare(lists(40, 200, { opaque: true }), 0));
test('blended lists agree to within 2 of 255', () => compare(lists(40, 200, {}), 2));
test('absurd coordinates draw the same in both', () => compare(lists(60, 25, { wild: true, opaque: true }), 0));
test('an empty frame, and one with many details, agree', () =>
  compare([[], randomCalls(1, 1500, { kinds: ['triangle', 'z'] }), []], 2));

test('upright sprites that repeat, zoomed or stretched, on whole pixels or not, are identical in both', () => {
  const { float, int, pick } = dice(7);
  const repeats = () => {
    const [width, height, zoom] = [int(1, 14), int(1, 14), int(1, 7)];
    const [across, down] = pick([
      [zoom, zoom],
      [zoom, zoom],
      [zoom, int(1, 30)],
      [float(1, 9), float(1, 9)],
    ]);
    const [region, tint, flips] = [
      [0, int(0, 50), int(0, 50), width, height],
      pick([-1, rgba(200, 90, 255)]),
      int(0, 3),
    ];
    const at = (most) => int(-20, most) + pick([0, 0, 0.5, 0.504, float(0, 1)]);
    return Array.from({ length: 12 }, () => [
      'sprite',
      region,
      [at(640), at(360), width * across, 0, 0, height * down],
      tint,
      flips,
    ]);
  };
  return compare(
    Array.from({ length: 20 }, () => Array.from({ length: 25 }, repeats).flat()),
    0,
  );
});

test('an overlay with pages of its own lies over the frame in both', async () => {
  const readback = new Readback(new GpuRenderer((await realGpu()).device));
  const frame = frameOf(commandsOf(randomCalls(1, 200, { opaque: true })));
  const white = { width: 1, height: 1, texels: Int32Array.of(-1) };
  const list = Int32Array.from([...cmd.rect(0, 0, 320, 360, 128 << 24), ...cmd.blit([0, 0, 0, 1, 1], 5, 5)]);
  const overlay = new FrameBuilder([white]).build(list, 0, list.length);
  const plain = software.draw(frame).slice();
  const both = software.draw(frame, overlay);
  assert.deepEqual([colorAt(both, 5, 5), colorAt(both, 400, 200)], [[255, 255, 255], colorAt(plain, 400, 200)]);
  near(
    colorAt(both, 200, 200),
    colorAt(plain, 200, 200).map((value) => value / 2),
    1,
  );
  assert.ok(largestDifference(await readback.draw(frame, overlay), both) <= 2);
});

test('50,000 sprites take as many draw calls as 100', async () => {
  const { device } = await realGpu();
  const renderer = new GpuRenderer(device);
  const { prototype } = (await import('webgpu')).globals.GPURenderPassEncoder;
  const { draw } = prototype;
  const calls = [];
  prototype.draw = function (...args) {
    calls.push(args[1]);
    return draw.apply(this, args);
  };
  for (const count of [100, 50_000]) {
    const sprites = Array.from({ length: count }, (_, i) => [
      ...cmd.blend(i % 2),
      ...cmd.clip(0, 0, 640 - (i % 3), 360),
      ...cmd.blit([i % 2, 0, 0, 16, 16], i % 600, i % 340),
    ]);
    renderer.draw(frameOf(sprites)).finish();
  }
  prototype.draw = draw;
  assert.deepEqual(calls, [100, 50_000]);
});
