// Display lists written by hand and at random, with no SDK in between.
import { Op, packPair, packSource, RandomStream, Source } from '../../console/spec/index.ts';
import { FrameBuilder } from '../../console/video/frame-builder.ts';
import { loadPage } from '../../console/video/pages.ts';

export const rgba = (r, g, b, a = 255) => r | (g << 8) | (b << 16) | (a << 24);
const floats = (values) => new Int32Array(Float32Array.from(values).buffer);
const source = ([page, u, v, w, h], flips) => [
  packSource(page, u, v) | (flips & 1 ? Source.FlipX : 0) | (flips & 2 ? Source.FlipY : 0),
  packPair(w, h),
];

export const cmd = {
  z: (z) => [Op.Z, ...floats([z])],
  clip: (l, t, r, b) => [Op.Clip, packPair(l, t), packPair(r, b)],
  blend: (mode) => [Op.Blend | (mode << 4)],
  rect: (l, t, r, b, color) => [Op.Rect, packPair(l, t), packPair(r, b), color],
  blit: (region, x, y, tint = -1, flips = 0) => [
    source(region, flips)[0] | Op.Blit,
    source(region, flips)[1],
    packPair(x, y),
    tint,
  ],
  sprite: (region, basis, tint = -1, flips = 0) => [
    source(region, flips)[0] | Op.Sprite,
    source(region, flips)[1],
    tint,
    ...floats(basis),
  ],
  ellipse: (basis, color) => [Op.Ellipse, color, ...floats(basis)],
  triangle: (points, color) => [Op.Triangle, color, ...floats(points)],
  quad: (points, color) => [Op.Quad, color, ...floats(points)],
};

export function dice(seed) {
  const stream = new RandomStream(seed);
  const float = (low, high) => low + stream.next() * (high - low);
  const int = (low, high) => Math.floor(float(low, high + 1));
  return { float, int, pick: (items) => items[int(0, items.length - 1)] };
}

function noisePage(width, height, alphas) {
  const { int, pick } = dice(width);
  const words = Int32Array.from({ length: width * height }, () =>
    rgba(int(0, 255), int(0, 255), int(0, 255), pick(alphas)),
  );
  return { width, height, rgba: new Uint8Array(words.buffer) };
}

/** A cut-out page and a see-through one, of sizes that are no multiple of anything. */
export const STORED_PAGES = [noisePage(101, 77, [0, 255, 255]), noisePage(67, 90, [0, 1, 90, 200, 254, 255])];
export const PAGES = STORED_PAGES.map(loadPage);

const builder = new FrameBuilder(PAGES);

export function frameOf(commands) {
  const list = Int32Array.from(commands.flat());
  return builder.build(list, 0, list.length);
}

const WILD = [NaN, Infinity, -Infinity, 1e38, -1e38, 1e9, -1e9, 65536.5, -40000, 1e-30, 0];

/** Commands as [name, ...arguments]. `opaque` leaves out all blending, and `wild` mixes in absurd coordinates. */
export function randomCalls(seed, count, { opaque = false, wild = false, kinds = Object.keys(cmd) } = {}) {
  const { float, int, pick } = dice(seed);
  const tame = (value) =>
    wild && int(0, 5) === 0 ? pick(WILD) : pick([value, Math.round(value), Math.round(value * 2) / 2]);
  const color = () => rgba(int(0, 255), int(0, 255), int(0, 255), opaque ? 255 : pick([255, 255, int(0, 255)]));
  const tint = () => pick([-1, color()]);
  const point = () => [tame(float(-60, 700)), tame(float(-60, 420))];
  const near = ([x, y], reach) => [tame(x + float(-reach, reach)), tame(y + float(-reach, reach))];
  const region = () => {
    const page = opaque ? 0 : int(0, 1);
    const [u, v] = [int(0, 50), int(0, 50)];
    return [page, u, v, int(1, PAGES[page].width - u), int(1, PAGES[page].height - v)];
  };
  const basis = () => {
    const reach = pick([3, 60, 400]);
    const upright = [tame(float(-reach, reach)), 0, 0, tame(float(-reach, reach))];
    return [...point(), ...pick([upright, [...near([0, 0], reach), ...near([0, 0], pick([2, reach]))]])];
  };
  const corners = (n) => {
    const first = point();
    const far = near(first, pick([10, 100, 700]));
    return [...first, ...far, ...near(far, pick([2, 80])), ...near(first, pick([2, 80]))].slice(0, n * 2);
  };
  const box = (size) => {
    const [left, top] = [int(-40, 650), int(-40, 370)];
    return [left, top, left + int(-5, size), top + int(-5, size)];
  };
  const makers = {
    z: () => [tame(pick([0, 1, -1, float(-1000, 1000)]))],
    clip: () => pick([[-5, -5, 700, 400], [-5, -5, 700, 400], box(500)]),
    blend: () => [opaque ? 0 : pick([0, 0, 1])],
    rect: () => [...box(150), color()],
    blit: () => [region(), int(-80, 660), int(-80, 380), tint(), int(0, 3)],
    sprite: () => [region(), basis(), tint(), int(0, 3)],
    ellipse: () => [basis(), color()],
    triangle: () => [corners(3), color()],
    quad: () => [corners(4), color()],
  };
  return Array.from({ length: count }, () => pick(kinds)).map((name) => [name, ...makers[name]()]);
}

export const commandsOf = (calls) => calls.map(([name, ...args]) => cmd[name](...args));

export function largestDifference(a, b) {
  let largest = 0;
  for (let i = 0; i < a.length; i++) largest = Math.max(largest, Math.abs(a[i] - b[i]));
  return largest;
}

export const colorAt = (pixels, x, y) => [...pixels.subarray((y * 640 + x) * 4, (y * 640 + x) * 4 + 3)];
