import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { pack } from '../../../../cartridge-sdk/tools/importers/sounds/pack.ts';
import { dice } from '../../../support/display-lists.ts';
import { near } from '../../../support/near.ts';
import { sample } from '../../../support/samples.ts';
import {
  between,
  edges,
  hertzOf,
  mix,
  peak,
  readWithSox,
  rms,
  sine,
  sox,
  stored,
  strengthAt,
} from '../../../support/sounds.ts';
import { test } from '../../../support/test.ts';
import { assertRefused, load } from '../../../support/tiles-project.ts';

const soundOf = async (name, bytes) => (await load({ [`assets/${name}`]: bytes })).cart.sounds[0];
const decibelsAboveError = (heard, wanted) =>
  20 * Math.log10(rms(wanted) / rms(wanted.map((value, i) => value - heard[i])));

test('WAV and Ogg of every common rate and depth play at their pitch, length and level', async () => {
  const formats = [
    ['a.wav', '-r 8000 -b 8'],
    ['a.wav', '-r 11025 -e u-law'],
    ['a.wav', '-r 22050 -b 16'],
    ['a.wav', '-r 32000 -e ima-adpcm'],
    ['a.WAV', '-r 44100 -b 24'],
    ['a.wav', '-r 48000 -b 32'],
    ['a.wav', '-r 88200 -e float -b 32'],
    ['a.wav', '-r 192000 -e float -b 64'],
    ['a.ogg', '-r 8000'],
    ['a.Ogg', '-r 44100'],
    ['a.ogg', '-r 96000'],
  ];
  for (const [name, format] of formats) {
    const sides = mix([await soundOf(name, sox(name, `${format} -c 2`, 'synth 0.5 sine 440 sine 660 vol 0.5'))], 1);
    const levels = sides.flatMap((side) => [440, 660].map((hertz) => strengthAt(between(side, 0.05, 0.45), hertz)));
    near(levels, [0.5, 0, 0, 0.5], 0.02);
    near(edges(sides[0], 0.1).ends, [0.5], 0.03);
  }
});

test('what lies above hearing in a high-rate file does not fold down into it', async () => {
  const [left] = mix([await soundOf('a.wav', sox('a.wav', '-r 96000 -b 16', 'synth 0.5 sine 30000 vol 0.5'))], 0.5);
  assert.ok(strengthAt(left, 18_000) < 1e-3);
});

test('the public samples sound as SoX reads them', async () => {
  const expected = {
    'coin1.wav': [8648, 44_100],
    'rockHit2.wav': [10_042, 48_000],
    'jump.ogg': [7403, 44_100],
    'walking.ogg': [43_243, 48_000],
  };
  for (const [name, format] of Object.entries(expected)) {
    const sound = await soundOf(name, readFileSync(sample('audio', name)));
    assert.deepEqual([sound.frames, sound.rate], format);
    const [wanted] = readWithSox(sample('audio', name));
    const quality = decibelsAboveError(mix([sound], 1)[0].subarray(240), wanted.subarray(240));
    assert.ok(quality > 20, `${name}: ${quality} dB`);
  }
  const tiny = await soundOf('a.wav', readFileSync(sample('audio', 'waveformatex-8bit-11025Hz-mono.wav')));
  assert.deepEqual([tiny.frames, tiny.rate], [4, 11_025]);
});

test('a WAV with a note of odd length before its sound, or from a pipe, is the same sound', async () => {
  const plain = sox('a.wav', '-r 8000 -b 16', 'synth 0.1 sine 440');
  const noted = Buffer.concat([
    plain.subarray(0, 36),
    Buffer.from('LIST\x03\0\0\0abc\0', 'latin1'),
    plain.subarray(36),
  ]);
  const piped = Buffer.from(plain).fill(255, 40, 44);
  for (const bytes of [plain, noted, piped])
    assert.deepEqual(Buffer.from((await soundOf('a.wav', bytes)).samples.buffer), plain.subarray(44));
});

test('a file that is cut short, damaged or not what its name says is an error', async () => {
  const [wav, ogg] = ['a.wav', 'a.ogg'].map((name) => sox(name, '-r 44100', 'synth 3 pinknoise'));
  const flipped = Buffer.from(ogg);
  flipped[ogg.length >> 1] ^= 1;
  const cases = [
    ['a.wav', wav.subarray(0, -1), /^assets\/a\.wav: is cut short/],
    ['a.wav', wav.subarray(0, 30), /is cut short/],
    ['a.ogg', ogg.subarray(0, -1), /is cut short/],
    ['a.ogg', ogg.subarray(0, ogg.lastIndexOf('OggS')), /is cut short/],
    ['a.ogg', flipped, /damaged Ogg file, at byte/],
    ['a.ogg', Buffer.concat([ogg, ogg]), /several Ogg files/],
    ['a.ogg', wav, /is WAV, not Ogg, whatever its name says/],
    ['a.wav', ogg, /is Ogg, not WAV/],
    ['a.wav', sox('a.flac', '-r 8000', 'synth 0.1 sine 440'), /is FLAC, not WAV/],
    ['a.wav', '', /is not WAV/],
    ['a.wav', sox('a.wav', '-r 8000 -c 6', 'synth 0.1 sine 440'), /has 6 channels/],
    ['a.wav', sox('a.wav', '-r 8000', 'trim 0 0'), /holds no sound/],
    ['a.wav', sox('a.wav', '-r 8000 -e gsm-full-rate', 'synth 0.1 sine 440'), /Export it as 16-bit PCM/],
  ];
  for (const [name, bytes, message] of cases) await assertRefused({ [`assets/${name}`]: bytes }, message);
  assert.match(
    (await load({ 'assets/a.mp3': 'x' })).warnings[0],
    /a\.mp3: is left out; sounds must be WAV, Ogg Vorbis or MML/,
  );
});

test('packing keeps tones, noise, silence and sudden full-scale changes', () => {
  const { float } = dice(1);
  const signals = [
    [50, (time) => sine(220, 0.4)(time) + sine(1370, 0.2)(time)],
    [12, () => float(-0.5, 0.5)],
    [20, (time) => ((time * 4) % 2 < 1 ? 0 : sine(3000, 1)(time))],
    [13, (time) => Math.sign(sine(300)(time))],
  ];
  for (const [least, valueAt] of signals) {
    const wanted = Float32Array.from({ length: 48_000 }, (_, i) => valueAt(i / 48_000));
    const words = pack([Int16Array.from(wanted, (value) => value * 32_767), new Int16Array(48_000)]);
    const info = { encoding: 'packed', frames: 48_000, rate: 48_000, channels: 2 };
    const [left, right] = mix([stored({ info, bytes: new Uint8Array(words.buffer) })], 1);
    const quality = decibelsAboveError(left.subarray(240), wanted.subarray(240));
    assert.ok(quality > least && peak(right) < 2e-4, `${quality} dB, and ${peak(right)} of silence`);
  }
});

test('ten minutes of stereo Ogg fit in a cart, and are still in tune at the end', async () => {
  const { cart, bytes } = await load({
    'assets/a.ogg': sox('a.ogg', '-r 44100 -c 2', 'synth 10 sine 440 sine 660 vol 0.5 repeat 59'),
  });
  assert.ok(bytes.length < 22 * 2 ** 20);
  const [left, right] = mix(cart.sounds, 601);
  near(
    [left, right].map((side) => hertzOf(between(side, 599, 600))),
    [440, 660],
    0.05,
  );
  near(edges(between(left, 599, 601), 0.1).ends, [1], 0.01);
});
