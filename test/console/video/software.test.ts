import assert from 'node:assert/strict';
import { BadOutput } from '../../../console/machine/errors.ts';
import { MAX_PRIMITIVES, MAX_SCREENS_DRAWN } from '../../../console/spec/index.ts';
import { LatestFrame } from '../../../console/video/latest-frame.ts';
import { letterbox } from '../../../console/video/letterbox.ts';
import { SoftwareRenderer } from '../../../console/video/software/software-renderer.ts';
import { NO_TILES, TileMemory } from '../../../console/video/tile-memory.ts';
import {
  cmd,
  colorAt,
  commandsOf,
  dice,
  frameOf,
  largestDifference,
  PAGES,
  randomCalls,
  rgba,
  STORED_PAGES,
} from '../../support/display-lists.ts';
import { test } from '../../support/test.ts';

const renderer = new SoftwareRenderer();
const draw = (commands) => renderer.draw(frameOf(commands)).slice();
const litCount = (pixels) => new Int32Array(pixels.buffer).filter((word) => word & 0xffffff).length;

/** Rects and blits the plain way: back to front, a pixel at a time. */
function paintPlainly(calls) {
  const state = { z: [0], clip: [0, 0, 640, 360], blend: [0] };
  const primitives = calls.flatMap(([name, ...args]) =>
    name in state ? ((state[name] = args), []) : { name, args, ...state },
  );
  const pixels = new Uint8ClampedArray(640 * 360 * 4).map((_, i) => (i % 4 === 3 ? 255 : 0));
  const scaled = (a, b) => Math.round((a * b) / 255);
  const premultiplied = ([r, g, b, a]) => [scaled(r, a), scaled(g, a), scaled(b, a), a];
  const bytesOf = (word) => premultiplied(new Uint8Array(Int32Array.of(word).buffer));
  for (const { name, args, clip, blend } of primitives.sort((a, b) => Math.fround(a.z[0]) - Math.fround(b.z[0]))) {
    const [page, u, v, width, height] = name === 'blit' ? args[0] : [];
    const [left, top, right, bottom] = name === 'blit' ? [args[1], args[2], args[1] + width, args[2] + height] : args;
    const tint = bytesOf(name === 'blit' ? args[3] : args[4]);
    for (let y = Math.max(top, clip[1], 0); y < Math.min(bottom, clip[3], 360); y++) {
      for (let x = Math.max(left, clip[0], 0); x < Math.min(right, clip[2], 640); x++) {
        let color = tint;
        if (name === 'blit') {
          const at =
            (v + (args[4] & 2 ? bottom - 1 - y : y - top)) * PAGES[page].width +
            u +
            (args[4] & 1 ? right - 1 - x : x - left);
          color = premultiplied(STORED_PAGES[page].rgba.subarray(at * 4)).map((value, i) => scaled(value, tint[i]));
        }
        for (let i = 0, at = (y * 640 + x) * 4; i < 3; i++, at++)
          pixels[at] = color[i] + scaled(pixels[at], blend[0] ? 255 : 255 - color[3]);
      }
    }
  }
  return pixels;
}

test('drawing front to back gives the picture that back to front does', () => {
  for (let seed = 0; seed < 4; seed++) {
    const calls = randomCalls(seed, 500, { kinds: ['z', 'clip', 'blend', 'rect', 'blit', 'blit'] });
    assert.equal(largestDifference(draw(commandsOf(calls)), paintPlainly(calls)), 0, `seed ${seed}`);
  }
});

test('sprites that come again and again, and so are stamped, give the same picture', () => {
  const { int } = dice(4);
  for (let seed = 0; seed < 4; seed++) {
    const calls = randomCalls(seed, 150, { kinds: ['clip', 'blend', 'rect', 'blit', 'blit'] }).flatMap((call) =>
      call[0] === 'blit' ? Array.from({ length: 9 }, () => call.with(2, int(-9, 600)).with(3, int(-9, 330))) : [call],
    );
    assert.equal(largestDifference(draw(commandsOf(calls)), paintPlainly(calls)), 0, `seed ${seed}`);
  }
});

test('more looks than can be kept as stamps, in number or in size, give the same picture', () => {
  const { int } = dice(5);
  for (const [looks, side] of [
    [5000, 3],
    [200, 66],
  ]) {
    const calls = Array.from({ length: looks * 7 }, (_, i) => {
      const look = Math.floor(i / 7);
      return ['blit', [1, 0, 0, side, side], int(0, 570), int(0, 290), rgba(look & 255, look >> 8, 99), 0];
    });
    const expected = paintPlainly(calls);
    for (let frame = 0; frame < 2; frame++) assert.equal(largestDifference(draw(commandsOf(calls)), expected), 0);
  }
});

test('more dots than can wait at once still blend in order', () => {
  const { int } = dice(1);
  const calls = Array.from({ length: 700 }, (_, i) => [
    'blit',
    [1, 0, 0, 67, 90],
    int(0, 570),
    int(0, 270),
    rgba(i, 255, 9, 40),
    0,
  ]);
  // Sprites at their own size, with one row or column cut off, which keeps them from being stamped.
  const sprites = calls.flatMap(([, region, x, y, tint]) => [
    cmd.clip(0, y + 1, 640, 360),
    cmd.sprite(region, [x, y, 67, 0, 0, 90], tint),
  ]);
  const clipped = calls.flatMap((call) => [['clip', 0, call[3] + 1, 640, 360], call]);
  assert.equal(largestDifference(draw(sprites), paintPlainly(clipped)), 0);
});

test('more strokes than can wait at once still blend in order', () => {
  const calls = Array.from({ length: 12_000 }, (_, i) => [
    'blit',
    [1, i % 60, 0, 1, 90],
    i % 631,
    i % 263,
    rgba(i & 255, i >> 8, 9, 99),
    0,
  ]);
  assert.equal(largestDifference(draw(commandsOf(calls)), paintPlainly(calls)), 0);
});

test('a frame that nobody looked at is built when asked for, and one over budget is always noticed', () => {
  const latest = new LatestFrame(PAGES, TileMemory.of(NO_TILES));
  let overBudget = 0;
  for (let seed = 0; seed < 60; seed++) {
    const one = commandsOf(
      randomCalls(seed, 1, { wild: seed % 2 === 0, kinds: ['rect', 'blit', 'sprite', 'ellipse', 'triangle', 'quad'] }),
    );
    // The fewest copies that go over, if that can be done at all.
    const { pieceCount, dropped } = frameOf(Array.from({ length: 20_000 }, () => one[0]));
    const copies = dropped > 0 ? 20_000 - dropped + 1 : 3;
    const commands = Array.from({ length: copies }, () => one[0]);
    const list = Int32Array.from(commands.flat());
    const expected = frameOf(commands);
    latest.take(list, 0, 0);
    assert.equal(latest.take(list, 0, list.length), expected.dropped, `seed ${seed}`);
    list.fill(0);
    const words = expected.pieceCount * 4;
    assert.deepEqual(latest.frame.pieces.subarray(0, words), expected.pieces.subarray(0, words));
    if (pieceCount > 0 && dropped > 0) overBudget++;
  }
  assert.ok(overBudget > 5);
});

test('a sprite at its own size covers what a blit does, however it is flipped', () => {
  for (const flips of [0, 1, 2, 3]) {
    for (const [x, snapped] of [
      [20, 20],
      [20.5, 20],
      [20.6, 21],
    ]) {
      const region = [0, 3, 5, 40, 30];
      assert.deepEqual(
        draw([cmd.sprite(region, [x, x, 40, 0, 0, 30], -1, flips)]),
        draw([cmd.blit(region, snapped, snapped, -1, flips)]),
      );
    }
  }
});

test('whole scales repeat each texel equally', () => {
  const plain = draw([cmd.blit([0, 0, 0, 90, 50], 0, 0)]);
  const scaled = draw([cmd.sprite([0, 0, 0, 90, 50], [0, 0, 630, 0, 0, 350])]);
  for (let y = 0; y < 350; y += 3) {
    for (let x = 0; x < 630; x++)
      assert.deepEqual(colorAt(scaled, x, y), colorAt(plain, Math.floor(x / 7), Math.floor(y / 7)));
  }
});

test('triangles that share edges leave no gap and no overlap', () => {
  const { float } = dice(2);
  for (let round = 0; round < 10; round++) {
    const hub = [float(101, 299), float(51, 199)];
    const rim = [
      [100, 50],
      [float(100, 300), 50],
      [300, 50],
      [300, 200],
      [100, 200],
    ];
    const fan = rim.map((corner, i) => cmd.triangle([...hub, ...corner, ...rim[(i + 1) % 5]], rgba(255, 0, 0, 100)));
    assert.deepEqual(draw(fan), draw([cmd.rect(100, 50, 300, 200, rgba(255, 0, 0, 100))]));
  }
});

test('a circle is the pixels whose centres lie inside it', () => {
  const pixels = draw([cmd.ellipse([100, 100, 30, 40, -40, 30], -1)]);
  for (let y = 40; y < 160; y++) {
    for (let x = 40; x < 160; x++)
      assert.equal(colorAt(pixels, x, y)[0] > 0, Math.hypot(x - 99.5, y - 99.5) < 50, `${x}, ${y}`);
  }
});

test('a dart-shaped quad keeps its notch, whichever corner comes first', () => {
  const corners = [100, 100, 200, 150, 100, 200, 150, 150];
  for (let first = 0; first < 8; first += 2) {
    const pixels = draw([cmd.quad([...corners.slice(first), ...corners.slice(0, first)], -1)]);
    assert.ok(Math.abs(litCount(pixels) - 2500) <= 50);
    assert.deepEqual(colorAt(pixels, 120, 150), [0, 0, 0]);
  }
});

test('a primitive with a coordinate that is not finite draws nothing', () => {
  for (const bad of [NaN, Infinity, -Infinity]) {
    for (let i = 0; i < 8; i++) {
      const numbers = [10, 10, 200, 20, 150, 200, 15, 180].with(i, bad);
      const shapes =
        i < 6
          ? [
              cmd.triangle(numbers.slice(0, 6), -1),
              cmd.ellipse(numbers.slice(0, 6), -1),
              cmd.sprite([0, 0, 0, 9, 9], numbers.slice(0, 6)),
            ]
          : [];
      assert.equal(litCount(draw([...shapes, cmd.quad(numbers, -1)])), 0, `${bad} at ${i}`);
    }
  }
});

test('what is over either budget is dropped and counted', () => {
  const many = frameOf(Array.from({ length: MAX_PRIMITIVES + 3 }, () => cmd.rect(0, 0, 1, 1, -1)));
  assert.deepEqual([many.pieceCount, many.dropped], [MAX_PRIMITIVES, 3]);
  const large = frameOf(Array.from({ length: MAX_SCREENS_DRAWN + 2 }, () => cmd.rect(-99, -99, 999, 999, -1)));
  assert.deepEqual([large.pieceCount, large.dropped], [MAX_SCREENS_DRAWN, 2]);
});

test('thin diagonals are not charged for their whole box', () => {
  assert.equal(frameOf(Array.from({ length: 3000 }, () => cmd.quad([0, 0, 640, 359, 640, 360, 0, 1], -1))).dropped, 0);
});

test('a malformed list is refused', () => {
  const lists = [
    [0],
    [15],
    cmd.rect(0, 0, 1, 1, -1).slice(0, 3),
    cmd.blend(2),
    cmd.blit([2, 0, 0, 1, 1], 0, 0),
    cmd.blit([0, 100, 0, 2, 1], 0, 0),
  ];
  for (const list of lists) assert.throws(() => frameOf([list]), BadOutput);
});

test('the letterbox is the largest whole scale, centred', () => {
  assert.deepEqual(letterbox(1920, 1200), { x: 0, y: 60, width: 1920, height: 1080 });
  assert.deepEqual(letterbox(1279, 800), { x: 319, y: 220, width: 640, height: 360 });
  assert.deepEqual(letterbox(320, 400), { x: 0, y: 110, width: 320, height: 180 });
  assert.deepEqual(letterbox(0, 0), { x: 0, y: 0, width: 1, height: 1 });
});
