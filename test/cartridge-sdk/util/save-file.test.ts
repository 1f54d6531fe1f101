import assert from 'node:assert/strict';
import fc from 'fast-check';
import { MAX_SAVE_BYTES, saveBytes, Section } from '../../../console/spec/index.ts';
import { connect, port, SaveFile } from '../../support/engine.ts';
import { forAll } from '../../support/property.ts';
import { test } from '../../support/test.ts';

test('a save reads as the fallback, then as a copy of what was written, then as gone', () => {
  const save = new SaveFile('slot1.json');
  assert.deepEqual([save.exists(), save.read(), save.read(null)], [false, {}, null]);
  const state = { dog: [120, 80], sheep: [[40, 40]] };
  assert.equal(save.write(state), save);
  state.dog[0] = 0;
  save.read().dog[1] = 0;
  assert.deepEqual(new SaveFile('SLOT1.json').read(), { dog: [120, 80], sheep: [[40, 40]] });
  assert.equal(save.delete().delete().exists(), false);
});

test('saves from the console are there from the start', () => {
  connect({ saves: [['a', '{"level":3}']] });
  assert.equal(new SaveFile('a').read().level, 3);
});

test('a name cannot leave the folder, or mean something special on any system', () => {
  for (const name of [
    '../x',
    'a/b',
    'a\\b',
    'c:x',
    '.hidden',
    'end.',
    'NUL.json',
    'com1',
    '',
    'é',
    'x'.repeat(65),
    null,
  ]) {
    assert.throws(() => new SaveFile(name), /cannot name a save/, String(name));
  }
});

test('what JSON would change is refused by its place, and the old save stays', () => {
  const save = new SaveFile('a').write({ kept: true });
  const cycle = {};
  cycle.self = cycle;
  for (const value of [
    NaN,
    Infinity,
    undefined,
    new Map(),
    new Date(),
    () => {},
    1n,
    new Uint8Array(1),
    Array(2),
    cycle,
    new (class Hero {
      hp = 1;
    })(),
  ]) {
    assert.throws(() => save.write({ list: [0, { value }] }), /cannot save state\.list\[1\]\.value/);
  }
  assert.throws(() => save.write([1]), /plain object/);
  assert.deepEqual(save.read(), { kept: true });
});

test('the quota counts files, and bytes of UTF-8', () => {
  const save = new SaveFile('big');
  save.write({ a: 'é'.repeat((MAX_SAVE_BYTES - 8) / 2) });
  assert.throws(() => new SaveFile('more').write({}), /4 MiB/);
  save.write({});
  for (let i = 1; i < 64; i++) new SaveFile(`s${i}`).write({});
  assert.throws(() => new SaveFile('more').write({}), /64 saves/);
  forAll([fc.string({ unit: 'binary' })], (text) => assert.equal(saveBytes(text), Buffer.byteLength(text)));
});

test('many writes in a tick reach the console as one', () => {
  for (let n = 0; n < 100; n++) new SaveFile('a').write({ n });
  new SaveFile('b').write({}).delete();
  port.endTick();
  assert.equal(port.header[Section.Saves], 2 + 1 + '{"n":99}'.length / 2);
});
