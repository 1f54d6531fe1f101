import assert from 'node:assert/strict';
import {
  assets,
  BLACK,
  BLUE,
  Color,
  drawn,
  GREEN,
  node,
  port,
  RED,
  Renderer,
  start,
  WHITE,
} from '../../support/engine.ts';
import { test } from '../../support/test.ts';

const quarters = () => assets.image('quarters.png');
const corners = ({ at, boxOf }) => {
  const [x, y, width, height] = boxOf();
  return [at(x, y), at(x + width - 1, y), at(x, y + height - 1), at(x + width - 1, y + height - 1)];
};

test('shapes land where they are put', () => {
  const cases = [
    [(r) => r.rect(10, 20, 30, 40), [10, 20, 30, 40]],
    [(r) => r.rect(10.6, 20.4, 30, 40), [11, 20, 30, 40]],
    [(r) => r.rect(-1e30, -1e30, 2e30, 2e30), [0, 0, 640, 360]],
    [(r) => r.line(10, 20, 50, 20), [10, 20, 40, 1]],
    [(r) => r.line(10, 50, 10, 20, null, 3), [9, 20, 3, 30]],
    [(r) => r.circle(100, 100, 10), [90, 90, 20, 20]],
    [(r) => r.ring(100, 100, 10), [90, 90, 20, 20]],
    [(r) => r.ring(100, 100, 10, null, 99), [90, 90, 20, 20]],
    [(r) => [r.scale(2, 1), r.ring(50, 50, 10)], [80, 40, 40, 20]],
    [(r) => [r.ring(5, 5, 0), r.ring(5, 5, -3), r.ring(5, 5, NaN), r.ring(5, 5, 4, null, 0)], null],
    [(r) => r.triangle(0, 0, 21, 0, 0, 21), [0, 0, 20, 20]],
    [(r) => r.quad(5, 5, 25, 5, 25, 15, 5, 15), [5, 5, 20, 10]],
    [(r) => [r.scale(2, 1), r.circle(50, 50, 10)], [80, 40, 40, 20]],
    [(r) => [r.rect(5, 5, -3, 4), r.circle(5, 5, 0), r.line(5, 5, 5, 5)], null],
  ];
  for (const [draw, expected] of cases) assert.deepEqual(drawn(draw).boxOf(), expected, String(draw));
});

test('a ring is round, has no gaps, and blends each pixel once', () => {
  const glass = new Color(255, 0, 0, 128);
  const [once] = drawn((r) => r.rect(0, 0, 1, 1, glass)).at(0, 0);
  for (const [radius, width, scale] of [
    [6, 1, 1],
    [90, 1, 1],
    [170, 12, 1],
    [4, 1, 40],
  ]) {
    const { at } = drawn((r) => [r.translate(180, 180), r.scale(scale), r.ring(0, 0, radius, glass, width)]);
    for (let i = 0; i < 360 * 360; i++) {
      const [x, y] = [i % 360, Math.floor(i / 360)];
      const fromCentre = Math.hypot(x - 179.5, y - 179.5);
      const depth = Math.min(radius * scale - fromCentre, fromCentre - (radius - width) * scale);
      if (Math.abs(depth) > 1 / 3) assert.equal(at(x, y)[0], depth > 0 ? once : 0);
    }
  }
});

test('imageAt goes by the top-left corner, and a negative scale mirrors inside the same rectangle', () => {
  const cases = [
    [[], 1, [RED, GREEN, BLUE, WHITE]],
    [[-1], 1, [GREEN, RED, WHITE, BLUE]],
    [[1, -1], 1, [BLUE, WHITE, RED, GREEN]],
    [[-3, -3], 3, [WHITE, BLUE, GREEN, RED]],
  ];
  for (const [scales, size, expected] of cases) {
    const picture = drawn((r) => r.imageAt(quarters(), 10, 20, ...scales));
    assert.deepEqual([picture.boxOf(), corners(picture)], [[10, 20, 8 * size, 4 * size], expected]);
  }
});

test('image is centred, and turns clockwise', () => {
  assert.deepEqual(drawn((r) => r.image(quarters(), 100, 100)).boxOf(), [96, 98, 8, 4]);
  const turned = drawn((r) => r.image(quarters(), 100, 100, Math.PI / 2, 2));
  assert.deepEqual(
    [turned.boxOf(), corners(turned)],
    [
      [96, 92, 8, 16],
      [BLUE, RED, WHITE, GREEN],
    ],
  );
});

test('an image can be cut up', () => {
  assert.deepEqual(
    quarters()
      .tiles(4, 2)
      .map((tile) => drawn((r) => r.imageAt(tile, 0, 0)).at(3, 1)),
    [RED, GREEN, BLUE, WHITE],
  );
  assert.throws(() => quarters().sub(4, 0, 5, 1), RangeError);
  assert.throws(() => quarters().tiles(3), /does not divide/);
  assert.throws(() => assets.image('Quarter.png'), /Did you mean 'quarters.png'/);
});

test('tint, fade, blending and z', () => {
  const at = (draw) => drawn(draw).at(7, 3);
  const fill = (r, color, z) => r.rect(0, 0, 9, 9, color, z);
  assert.deepEqual(
    at((r) => r.imageAt(quarters(), 0, 0, 1, 1, [255, 128, 0])),
    [255, 128, 0],
  );
  assert.deepEqual(
    at((r) => [r.tint(Color.YELLOW), r.fade(0.5), fill(r, Color.CYAN)]),
    [0, 128, 0],
  );
  assert.deepEqual(
    at((r) => [fill(r, [200, 100, 0]), r.blend('add'), fill(r, [100, 100, 9])]),
    [255, 200, 9],
  );
  assert.deepEqual(
    at((r) => [fill(r, Color.RED, 1), fill(r, Color.BLUE, 1), fill(r, Color.GREEN)]),
    BLUE,
  );
  assert.deepEqual(
    at((r) => [fill(r, Color.RED), r.raise(-2), fill(r, Color.BLUE, 1)]),
    RED,
  );
});

test('transforms and clips nest, and pop undoes them', () => {
  const picture = drawn((r) => {
    r.push();
    r.translate(100, 100);
    r.clip(-50, 0, 100, 30);
    r.push();
    r.rotate(Math.PI / 2);
    r.scale(2);
    r.clip(5, 0, 100, 10);
    r.rect(0, -100, 200, 200, Color.RED);
    r.pop();
    r.rect(40, 20, 100, 100, Color.GREEN);
    r.pop();
    r.rect(0, 0, 5, 5, Color.BLUE);
  });
  assert.deepEqual([RED, GREEN, BLUE].map(picture.boxOf), [
    [80, 110, 20, 20],
    [140, 120, 10, 10],
    [0, 0, 5, 5],
  ]);
  assert.throws(() => drawn((r) => [r.translate(1, 1), r.pop()]), /no push/);
});

test('what misses the clip, or is not a number, never reaches the list', () => {
  const draw = (r) => {
    for (const x of [-100, 700, NaN, Infinity]) {
      r.imageAt(quarters(), x, 0);
      r.image(quarters(), x, 0, 1);
      r.rect(x, 0, 9, 9);
      r.circle(x, 0, 9);
      r.line(x, 0, x, 9);
      r.text('hi', x, 0);
    }
    assert.deepEqual([r.isVisible(-9, 0, 9, 9), r.isVisible(-9, 0, 10, 9)], [false, true]);
  };
  assert.equal(drawn(draw).primitives, 0);
});

test('drawing outside the draw phase throws, and measuring does not', () => {
  let kept;
  start(node({ onDraw: (r) => (kept = r) })).tick();
  for (const call of [
    () => kept.rect(0, 0, 1, 1),
    () => kept.text('', 0, 0),
    () => kept.imageAt(quarters(), 0, 0),
    () => kept.translate(1, 1),
    () => kept.line(0, 0, 1, 1),
  ]) {
    assert.throws(call, /only allowed in the draw phase/);
  }
  assert.deepEqual([Math.floor(kept.textWidth('Hello') * 10) / 10, kept.textHeight()], [38.7, 18]);
  assert.equal(port.header[0], 0);
});

test('text lies in the box that textWidth and textHeight give, from its top-left corner', () => {
  for (const text of ['Hello', 'AVATAR To', 'Hg pq', 'Щука Ωμέγα']) {
    const [x, y, width, height] = drawn((r) => r.text(text, 100, 50)).boxOf();
    const right = 100 + new Renderer().textWidth(text);
    assert.ok(
      x >= 100 && x <= 102 && y >= 50 && y + height <= 68 && x + width <= right + 1 && x + width >= right - 2.5,
      text,
    );
  }
  const font = assets.font();
  assert.ok(font.textWidth('AV') < font.textWidth('A') + font.textWidth('V'));
  assert.equal(font.textWidth('ÄV'), font.textWidth('AV'));
});

test('the default font covers the languages of Europe, and shows one box for anything else', () => {
  assert.ok(assets.font().covers('äöüßẞ àâçèéêëîïôùûÿœŒ «» ìò ñ¿¡ ãõ åæøðþ ąćęłńóśźżŁ ‘’“”„ € Ελληνικά ёЁ Привет їґ'));
  const picture = (text) => drawn((r) => r.text(text, 0, 0)).pixels;
  for (const missing of ['😀', '\ud800', '\n']) assert.deepEqual(picture(`a${missing}b`), picture('a日b'));
  const { at, boxOf } = drawn((r) => r.text('日', 0, 0));
  assert.deepEqual([boxOf(), at(1, 2), at(5, 7)], [[1, 2, 9, 12], WHITE, BLACK]);
});

test('the pixel font is crisp, and setting r.font changes every plain call', () => {
  const r = new Renderer();
  r.font = assets.font('pixel');
  const { pixels } = drawn((other) => other.text('Größe 12 Привет', 0.3, 0.7));
  assert.equal(r.textHeight(), 12);
  r.font = null;
  assert.deepEqual(new Set(pixels), new Set([0, 255]));
});
