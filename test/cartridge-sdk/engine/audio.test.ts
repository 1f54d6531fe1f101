import assert from 'node:assert/strict';
import { checkVoiceCommands } from '../../../console/audio/voice-commands.ts';
import { WavRecorder } from '../../../console/audio/wav-recorder.ts';
import { Section } from '../../../console/spec/index.ts';
import { assets, AudioBus, AudioDirector, connect, port, record, start } from '../../support/engine.ts';
import { near } from '../../support/near.ts';
import { edges, hertzOf, peak, recording, sides, sine, strengthAt } from '../../support/sounds.ts';
import { test } from '../../support/test.ts';

const SOUNDS = [recording(0.5, sine(440)), recording(1, sine(200)), recording(1, sine(900))];

/** Answers a function that plays on for some seconds, and answers the left and right of what was heard. */
function listen() {
  connect({ sounds: { 'beep.wav': [0, 0.5], 'low.ogg': [1, 1], 'high.ogg': [2, 1] } });
  const { tick } = start();
  const recorder = new WavRecorder(SOUNDS);
  return (seconds) => {
    const out = new Float32Array(Math.round(seconds * 60) * 1600);
    for (let at = 0; at < out.length; at += 1600) {
      tick();
      checkVoiceCommands(port.sections[Section.Voices], 0, port.header[Section.Voices], SOUNDS.length);
      recorder.mixer.command(port.sections[Section.Voices], 0, port.header[Section.Voices]);
      out.set(
        Float32Array.from(recorder.tick(), (sample) => sample / 32_768),
        at,
      );
    }
    return sides(out);
  };
}

const tracks = ([left]) => [200, 900].map((hertz) => strengthAt(left, hertz));

test('a sound plays with its volume, pitch and pan, and its handle knows when it ends', () => {
  const hear = listen();
  const played = record(AudioBus.onPlaySound);
  const beep = AudioBus.playSound('beep.wav', 0.5, 2, -1);
  const [left, right] = hear(0.2);
  near([hertzOf(left), peak(left), peak(right)], [880, 0.25, 0], 0.01);
  assert.deepEqual([played, beep.sound, beep.isPlaying], [[beep], assets.sound('beep.wav'), true]);
  near(edges(hear(0.1)[0]).ends, [0.05], 0.005);
  assert.deepEqual([beep.isPlaying, AudioDirector.voicesInUse], [false, 0]);
});

test('a handle changes and stops its own sound, and never the one that took its voice', () => {
  const hear = listen();
  const hum = AudioBus.loopSound('beep.wav');
  near(peak(hear(2)[0].subarray(-2000)), 0.5, 0.01);
  hum.pitch = 0.5;
  near(hertzOf(hear(0.5)[0]), 220, 0.1);
  hum.stop(0.5);
  near(edges(hear(1)[0], 0.1).ends, [0.5], 0.01);
  AudioBus.playSound('low.ogg');
  hum.stop();
  near(tracks(hear(0.5)), [0.5, 0], 0.01);
  AudioDirector.stopSounds();
  near(edges(hear(0.2)[0]).ends, [0.005], 0.001);
});

test('music loops, fades across, and is not restarted by asking for it again', () => {
  const hear = listen();
  AudioBus.playMusic('low.ogg');
  near(tracks(hear(2.5)), [0.5, 0], 0.01);
  const playing = AudioDirector.music;
  AudioBus.playMusic('low.ogg', 1);
  hear(1 / 60);
  assert.deepEqual([AudioDirector.music === playing, port.header[Section.Voices]], [true, 0]);
  AudioBus.playMusic('high.ogg', 2);
  near(tracks(hear(1)), [0.375, 0.125], 0.01);
  hear(1);
  near(tracks(hear(1)), [0, 0.5], 0.01);
  AudioBus.stopMusic(1);
  assert.equal(AudioDirector.music, null);
  hear(0.5);
  AudioBus.playMusic('high.ogg');
  hear(0.1);
  near([...tracks(hear(1)), AudioDirector.voicesInUse], [0, 0.5, 1], 0.01);
});

test('music and effects have volumes of their own', () => {
  const hear = listen();
  AudioBus.playMusic('low.ogg');
  AudioBus.loopSound('high.ogg');
  AudioDirector.musicVolume = 0.2;
  near(tracks(hear(0.5)), [0.1, 0.5], 0.01);
  AudioDirector.effectsVolume = 0;
  near(tracks(hear(0.5)), [0.1, 0], 0.01);
});

test('a flood of sounds takes the oldest one-offs, and leaves loops and the music', () => {
  const hear = listen();
  AudioBus.playMusic('low.ogg');
  const hum = AudioBus.loopSound('high.ogg');
  const beeps = Array.from({ length: 10_000 }, () => AudioBus.playSound('beep.wav'));
  hear(0.1);
  assert.deepEqual(
    beeps.filter((beep) => beep.isPlaying),
    beeps.slice(-30),
  );
  assert.deepEqual([hum.isPlaying, AudioDirector.music.isPlaying, AudioDirector.voicesInUse], [true, true, 32]);
});

test('a wrong name or a number that is none throws, and one out of range is held within it', () => {
  listen();
  assert.throws(() => AudioBus.playSound('beap.wav'), /no sound 'beap.wav'. Did you mean 'beep.wav'/);
  assert.throws(() => AudioBus.playSound('beep.wav', NaN), /volume must be a number/);
  assert.throws(() => AudioBus.playSound('beep.wav', { volume: 1 }), /volume must be a number/);
  assert.throws(() => AudioBus.playMusic('low.ogg', -1), /a fade must be a number from 0 up/);
  const { volume, pitch, pan } = AudioBus.playSound('beep.wav', 7, 0, -3);
  assert.deepEqual([volume, pitch, pan], [1, 0.125, -1]);
});
