import assert from 'node:assert/strict';
import { assets } from '../../../../cartridge-sdk/index.ts';
import { sample } from '../../../support/samples.ts';
import { test } from '../../../support/test.ts';
import { assertRefused, load, pixel, ruler } from '../../../support/tiles-project.ts';

const frame = (filename, i, more = {}) => ({ filename, frame: { x: i * 8, y: 0, w: 8, h: 8 }, duration: 100, ...more });
const numbered = (title, count) => Array.from({ length: count }, (_, i) => `${title} ${i}.aseprite`);
const tag = (name, from, to, more = {}) => ({ name, from, to, direction: 'forward', ...more });
const aseprite = (frames, meta = {}) => ({
  'assets/hero.png': ruler(64, 16),
  'assets/hero.json': { frames, meta: { image: 'hero.png', ...meta } },
});
const grid = (yaml) => ({ 'assets/hero.png': ruler(34, 24), 'assets/hero.sheet.yml': yaml });

/** Each animation's frames, by their places in the sheet. */
function sequences(sheet) {
  const placeOf = ({ image }) => sheet.frames.findIndex((each) => each.image === image);
  return Object.fromEntries(
    sheet.animations.names.map((name) => [name, sheet.animations.get(name).frames.map(placeOf).join(' ')]),
  );
}

async function loadTags(names, frameTags) {
  const { warnings } = await load(
    aseprite(
      names.map((name, i) => frame(name, i)),
      { frameTags },
    ),
  );
  return { sheet: assets.sheet('hero.json'), warnings };
}

test('the hash form, with a trimmed frame and each frame’s own time', async () => {
  const trimmed = {
    frame: { x: 20, y: 3, w: 4, h: 5 },
    spriteSourceSize: { x: 2, y: 1, w: 4, h: 5 },
    sourceSize: { w: 12, h: 10 },
  };
  const { picture } = await load(aseprite({ b: frame(undefined, 1), a: { ...trimmed, duration: 250 } }));
  const sheet = assets.sheet('hero.json');
  const { frames, width, height, plays } = sheet.animations.get('default');
  assert.deepEqual(
    frames.map(({ seconds, offsetX, offsetY }) => [seconds, offsetX, offsetY]),
    [
      [0.1, 0, 0],
      [0.25, 2, 1],
    ],
  );
  assert.deepEqual([width, height, plays], [12, 10, Infinity]);
  assert.deepEqual(
    pixel(
      picture((r) => r.imageAt(sheet.frame('a').image, 0, 0)),
      3,
      4,
    ),
    [23, 7, 255],
  );
  assert.throws(() => sheet.frame(2), /no frame 2/);
});

test('every direction, with and without a repeat', async () => {
  const { sheet } = await loadTags(numbered('hero', 5), [
    tag('forward', 1, 3, { repeat: '2' }),
    tag('reverse', 1, 3, { direction: 'reverse' }),
    tag('bounce', 1, 4, { direction: 'pingpong' }),
    tag('back', 1, 3, { direction: 'pingpong_reverse' }),
    tag('once', 1, 3, { direction: 'pingpong', repeat: '1' }),
    tag('thrice', 1, 3, { direction: 'pingpong', repeat: 3 }),
    tag('still', 2, 2, { direction: 'pingpong' }),
  ]);
  assert.deepEqual(sequences(sheet), {
    forward: '1 2 3',
    reverse: '3 2 1',
    bounce: '1 2 3 4 3 2',
    back: '3 2 1 2',
    once: '1 2 3',
    thrice: '1 2 3 2 1 2 3',
    still: '2',
  });
  assert.deepEqual(
    ['forward', 'bounce', 'thrice'].map((name) => sheet.animations.get(name).plays),
    [2, Infinity, 1],
  );
});

test('tags count from their own sprite when several share a sheet', async () => {
  const titles = [...numbered('bat', 2), ...numbered('rock', 2), ...numbered('rat', 3)];
  const titled = await loadTags(titles, [tag('bat_fly', 0, 1), tag('rat_run', 1, 2)]);
  assert.deepEqual(sequences(titled.sheet), { bat_fly: '0 1', rat_run: '5 6' });
  const byTag = await loadTags(
    ['a_fly:0', 'a_fly:1', 'b_sit:0', 'b_run:0', 'b_run:1'],
    [tag('a_fly', 0, 1), tag('b_sit', 0, 0), tag('b_run', 1, 2)],
  );
  assert.deepEqual(sequences(byTag.sheet), { a_fly: '0 1', b_sit: '2', b_run: '3 4' });
  assert.deepEqual([...titled.warnings, ...byTag.warnings], []);

  const bare = await loadTags([...numbered('bat', 2), ...numbered('rat', 3)], [tag('move', 0, 1), tag('move', 0, 2)]);
  assert.deepEqual(sequences(bare.sheet), { move: '0 1', 'move#1': '2 3 4' });
  assert.match(bare.warnings.join(), /had to be guessed.*it is called 'move#1'/);
});

test('one sprite’s nested tags are not taken for several sprites', async () => {
  const { sheet, warnings } = await loadTags(
    ['a0', 'a1', 'b0', 'b1'],
    [tag('both', 0, 3), tag('a', 0, 1), tag('b', 2, 3)],
  );
  assert.deepEqual([sequences(sheet), warnings], [{ both: '0 1 2 3', a: '0 1', b: '2 3' }, []]);
});

test('a slice holds from each of its keys on', async () => {
  const keys = [
    { frame: 1, bounds: { x: 1, y: 2, w: 3, h: 4 }, pivot: { x: 1, y: 1 }, center: { x: 1, y: 1, w: 1, h: 2 } },
    { frame: 3, bounds: { x: 0, y: 0, w: 0, h: 0 } },
  ];
  await load(aseprite([frame('a', 0)], { image: 'C:\\Users\\ada\\hero.png', slices: [{ name: 'hit', keys }] }));
  const sheet = assets.sheet('hero.json');
  assert.deepEqual(sheet.slice('hit', 2), {
    frame: 1,
    x: 1,
    y: 2,
    width: 3,
    height: 4,
    pivot: { x: 1, y: 1 },
    center: { x: 1, y: 1, width: 1, height: 2 },
  });
  assert.deepEqual([sheet.slice('hit', 0), sheet.slice('hit', 3)], [null, null]);
  assert.throws(() => sheet.slice('hti'), /Did you mean 'hit'/);
});

test('a grid descriptor', async () => {
  const { picture } = await load(
    grid(`frameWidth: 10\nframeHeight: 10\nmargin: 1\nspacing: 1\nfps: 5\nanimations:
  walk: { frames: 0-2 }
  left: { frames: [5-3, 0], fps: 20, flipX: true, loop: 2 }
  die: { frames: 4, loop: False }`),
  );
  const sheet = assets.sheet('hero.sheet.yml');
  assert.deepEqual(sequences(sheet), { walk: '0 1 2', left: '5 4 3 0', die: '4' });
  const [walk, left, die] = sheet.animations.names.map((name) => sheet.animations.get(name));
  assert.deepEqual([walk.frames[0].seconds, left.frames[0].seconds, left.flipX], [0.2, 0.05, true]);
  assert.deepEqual([walk.plays, left.plays, die.plays], [Infinity, 2, 1]);
  assert.deepEqual(
    pixel(
      picture((r) => r.imageAt(sheet.frame(5).image, 0, 0)),
      0,
      0,
    ),
    [23, 12, 255],
  );
});

const SIZE = 'frameWidth: 17\nframeHeight: 12\n';
const REFUSALS = {
  'a frame outside its image': [
    aseprite([frame('a', 8)]),
    /^assets\/hero.json: frame 0 is 8×8 at 64, 0, outside assets\/hero.png/,
  ],
  'a rotated frame': [aseprite([frame('a', 0, { rotated: true })]), /export without rotation/],
  'a tag past the last frame': [
    aseprite([frame('a', 0)], { frameTags: [tag('run', 0, 1)] }),
    /tag 'run' spans frames 0 to 1 of 1/,
  ],
  'a missing image': [aseprite([frame('a', 0)], { image: 'gone.png' }), /its image gone.png is missing/],
  'a misspelt key': [grid(`${SIZE}spaceing: 1`), /^assets\/hero.sheet.yml:3: .*Did you mean 'spacing'/],
  'a frame past the grid': [
    grid(`${SIZE}animations:\n  run: { frames: 2-4 }`),
    /yml:4: run has frame 4, but the sheet's are 0 to 3/,
  ],
};

for (const [name, [files, message]] of Object.entries(REFUSALS))
  test(`refuses ${name}`, () => assertRefused(files, message));

test('the public samples', async () => {
  await load({}, sample('aseprite'));
  assert.deepEqual(sequences(assets.sheet('beetle/beetle.json')), { Loop: '0 1 2 1', 'Animation 2': '2 1' });
  const { frames, plays, width } = assets.sheet('kayahr/kayahr.aseprite.json').animations.get('Tag2');
  assert.deepEqual([frames[0].offsetX, frames[0].image.width, width, plays], [6, 20, 32, 2]);
  const shared = assets.sheet('run-n-gun/frames.json');
  assert.equal(shared.animations.names.length, 11);
  for (const [name, places] of Object.entries(sequences(shared))) {
    assert.equal(places, shared.frames.flatMap((each, i) => (each.name.startsWith(`${name}:`) ? i : [])).join(' '));
  }
});
