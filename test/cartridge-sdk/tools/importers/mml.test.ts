import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { PRESETS } from '../../../../cartridge-sdk/tools/importers/sounds/mml/presets.ts';
import { compileMml, readChannels } from '../../../../cartridge-sdk/tools/importers/sounds/mml/score.ts';
import { UserError } from '../../../../console/machine/errors.ts';
import { packageFile } from '../../../../console/package-paths.ts';
import { near } from '../../../support/near.ts';
import {
  between,
  edges,
  hertzOf,
  largestStep,
  mix,
  peak,
  play,
  rms,
  strengthAt,
  tune,
} from '../../../support/sounds.ts';
import { test } from '../../../support/test.ts';

const PLAIN = '@sine @env(0,0,100,0) v15 ';
const heard = (mml, seconds = 2, loop = false) => mix([tune(mml)], seconds, { 0: [play({ loop })] })[0];
const same = (a, b) => assert.deepEqual(compileMml(a, 'a'), compileMml(b, 'b'));

test('notes have their pitches, in every tone', () => {
  const notes = {
    'o4 a': 440,
    c: 261.626,
    'c+': 277.183,
    'd-': 277.183,
    'o3 b#': 261.626,
    '>e': 659.255,
    '<<a': 110,
    n69: 440,
    'k-12 a': 220,
  };
  for (const [mml, hertz] of Object.entries(notes)) near(hertzOf(between(heard(PLAIN + mml), 0.05, 0.45)), hertz, 0.01);
  for (const wave of ['@square', '@pulse(12)', '@triangle', '@saw'])
    near(hertzOf(between(heard(`${PLAIN}${wave} a`), 0.05, 0.45)), 440, 0.05);
});

test('each tone has its own overtones, and no constant part', () => {
  const overtones = (wave) => {
    const samples = between(heard(`${PLAIN}${wave} a1`), 0.5, 1.5);
    near(samples.reduce((a, b) => a + b) / samples.length, 0, 1e-3);
    return [2, 3, 4].map((harmonic) => strengthAt(samples, 440 * harmonic) / strengthAt(samples, 440));
  };
  near(overtones('@square'), [0, 1 / 3, 0], 0.01);
  near(overtones('@pulse(25)'), [Math.SQRT1_2, 1 / 3, 0], 0.01);
  near(overtones('@triangle'), [0, 1 / 9, 0], 0.01);
  near(overtones('@saw'), [1 / 2, 1 / 3, 1 / 4], 0.01);
  near(overtones('@sine'), [0, 0, 0], 0.002);
  const noise = between(heard(`${PLAIN}@noise a1`), 0.5, 1.5);
  assert.ok(rms(noise) > 0.2 && strengthAt(noise, 440) < 0.03);
});

test('lengths, dots, ties, rests, the gate and the tempo place every note', () => {
  const { starts, ends } = edges(heard(`${PLAIN} q4 c c8 r8 c4. l16 c c^8 t60 c&c q2 c200ms`, 4));
  near(starts, [0, 0.5, 1, 1.75, 1.875, 2.25, 2.75], 0.001);
  near(ends, [0.25, 0.625, 1.375, 1.8125, 2.0625, 2.5, 2.8], 0.0015);
});

test('channels sound together, each in its place, and share one tempo', () => {
  const [left, right] = mix([tune(`one: t240 ${PLAIN} p-8 a1\ntwo: ${PLAIN} p8 r2\none: r\ntwo: >a2`)], 1.5);
  near([hertzOf(between(left, 0.1, 0.9)), hertzOf(between(right, 0.6, 0.9))], [440, 880], 0.01);
  near([...edges(right).starts, ...edges(right).ends], [0.5, 1], 0.002);
});

test('the envelope, a slide and vibrato do what they say', () => {
  const shaped = heard('@sine v15 @env(200,200,50,400) o6 a2');
  near(
    [0.1, 0.2, 0.3, 0.8, 1.2, 1.41].map((time) => peak(between(shaped, time - 0.001, time + 0.001)) / 0.4),
    [0.5, 1, 0.75, 0.5, 0.25, 0],
    0.015,
  );
  const slid = heard(`${PLAIN} @slide(12) a1`);
  near(
    [0.02, 1, 1.98].map((time) => hertzOf(between(slid, time - 0.02, time + 0.02))),
    [443, 622.3, 874],
    1.5,
  );
  const wavering = heard(`${PLAIN} @vib(100,2) o6 a1`);
  near(
    [0.125, 0.375].map((time) => hertzOf(between(wavering, time - 0.005, time + 0.005))),
    [1864.7, 1655.3],
    2,
  );
});

test('a tune loops from its $ with no gap and no click, and plays once with its tail', () => {
  const looped = heard(`${PLAIN} q4 a $ >a <a`, 4, true);
  near(edges(looped).starts, [0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5], 0.001);
  near(
    [0, 0.5, 1, 1.5, 2, 3.5].map((time) => hertzOf(between(looped, time + 0.02, time + 0.2))),
    [440, 880, 440, 880, 440, 880],
    0.1,
  );
  const ringing = '@sine @env(50,0,100,300) o2 a';
  assert.ok(largestStep(heard(ringing, 2, true)) < 0.008);
  near(edges(heard(ringing), 0.1).ends, [0.8], 0.005);
});

test('repeats, macros and the ways that people write it come to the same notes', () => {
  same('[c [d]3 : e]2 f', 'c ddd e c ddd f');
  same('@up = c e\n@Two = [@up]\n@two g', 'cece g');
  same('T90 L8 O5 C D+ E4.', 't90l8o5cd#e4.');
  same('MML@cde,efg;', '# a heading\r\nA: c d | e ; why\r\nB: e f g // and why\r\n');
  same('c\n  d\u00a0e', 'cde');
  same('c2', 'c4^4');
  same('l8 o5\na: c\nb: e', 'l8 o5 c, l8 o5 e');
});

test('every preset can be heard, and none is too loud', () => {
  for (const name of Object.keys(PRESETS)) {
    const level = peak(heard(`@${name} ${/ms/.test(PRESETS[name]) ? '' : 'c'}`));
    assert.ok(level > 0.1 && level < 0.8, `${name}: ${level}`);
  }
});

test('a mistake names its place and its cure', () => {
  const mistakes = [
    ['cde\n  fgh', /^a\.mml:2:5: 'h' is not part/],
    ['c o c', /:1:3: o needs a number/],
    ['v99 c', /:1:1: the volume must be from 0 to 15, not 99/],
    ['c0', /a length must be from 1/],
    ['@sqare c', /there is no @sqare\. Did you mean '@square'\?/],
    ['@3 c', /instruments go by name/],
    ['@env(1,2) c', /write this as @env\(attack, decay, sustain, release\)/],
    ['@vib(x,1) c', /cents must be from 0 to 900, not x/],
    ['[cde', /:1:1: this '\[' has no '\]'/],
    ['cde]', /:1:4: '\]' belongs in a repeat/],
    ['@a = c @a\n@a', /@a uses itself/],
    ['[[[[c]99]99]99]99', /over the 200000 commands/],
    ['[[[]99999]99999]', /over the 200000 commands/],
    ['t10 [c1]999', /longer than the 30 minutes/],
    ['[>c]9', /too high/],
    ['A cde', /:1: put a colon after a channel's name/],
    ['c,c,c,c,c,c,c,c,c', /at most 8 channels/],
    ['a: c $ c\nb: $ c c', /\$ at different times/],
    ['l8 c\na: d', /:1:4: this note is in no channel/],
    ['c $', /nothing after its \$/],
    ['; nothing yet', /has no notes/],
  ];
  for (const [mml, message] of mistakes) {
    assert.throws(
      () => compileMml(mml, 'a.mml'),
      (error) => error instanceof UserError && message.test(error.message),
      mml,
    );
  }
});

test("the channels of the bundled games' music are all one length, so that none falls silent before the loop", () => {
  const files = readdirSync(packageFile('carts'), { recursive: true }).filter((file) => /music.*\.mml$/.test(file));
  assert.ok(files.length >= 4);
  for (const file of files) {
    const lengths = readChannels(readFileSync(packageFile('carts', file), 'utf8'), file).map(({ now }) => now.wholes);
    assert.equal(new Set(lengths.map((wholes) => wholes.toFixed(6))).size, 1, `${file}: ${lengths}`);
  }
});
