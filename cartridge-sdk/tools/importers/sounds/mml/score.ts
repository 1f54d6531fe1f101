// From MML text to the notes of console/spec/sounds.ts.
import { UserError } from '../../../../../console/machine/errors.ts';
import { pow } from '../../../../../console/spec/math/exponentials.ts';
import {
  CHIP_NOTES,
  CHIP_STEP,
  MAX_SOUND_FRAMES,
  MAX_SOUND_SECONDS,
  Note,
  SAMPLE_RATE,
  SOUND_CHANNELS,
} from '../../../../../console/spec/index.ts';
import type { EncodedSound } from '../../../bundler/asset-set.ts';
import { Channel, INSTRUMENT_COMMANDS, type PlayedNote, type Time } from './channel.ts';
import { Expander, MAX_COMMANDS } from './expand.ts';
import { mmlError, readParts } from './tokens.ts';

/** What one channel at v15 reaches, which leaves room for several. */
const FULL_VOLUME = 0.4;
const FRAMES_A_MS = SAMPLE_RATE / 1000;
const DEFAULT_TEMPO = 120;
const MAX_TEXT_LENGTH = MAX_COMMANDS * 10;

interface TimedNote extends PlayedNote {
  readonly frame: number;
  readonly held: number;
  readonly release: number;
}

export function readChannels(text: string, file: string): Channel[] {
  if (text.length > MAX_TEXT_LENGTH) throw new UserError(`${file}: is over ${MAX_TEXT_LENGTH} characters. Split it`);
  const parts = readParts(text, file);
  const expander = new Expander(parts.macros, INSTRUMENT_COMMANDS);
  const shared = expander.expand(parts.shared);
  const [stray] = new Channel(shared).notes;
  if (stray) throw mmlError(stray.token, "this note is in no channel. Start its line with a name, such as 'lead:'");
  return parts.channels.map((tokens) => new Channel([...shared, ...expander.expand(tokens)]));
}

export function compileMml(text: string, file: string): EncodedSound {
  const channels = readChannels(text, file);
  const frameAt = clockOf(channels);
  const end = Math.max(0, ...channels.map(({ now }) => frameAt(now)));
  const notes = channels.flatMap((channel) => timeNotes(channel.notes, frameAt)).sort((a, b) => a.frame - b.frame);
  const frames = notes.reduce((most, note) => Math.max(most, note.frame + note.held + note.release + CHIP_STEP), end);
  const loopStarts = new Set(channels.flatMap(({ loopStart }) => (loopStart ? frameAt(loopStart) : [])));
  const [loopStart = 0] = loopStarts;

  if (notes.length === 0)
    throw new UserError(`${file}: has no notes. Write some, such as cdefg, or a preset such as @coin`);
  if (frames > MAX_SOUND_FRAMES)
    throw new UserError(`${file}: is longer than the ${MAX_SOUND_SECONDS / 60} minutes that a sound may be`);
  if (loopStarts.size > 1) throw new UserError(`${file}: its channels have their $ at different times. Keep one`);
  if (end - loopStart < CHIP_STEP) throw new UserError(`${file}: has nothing after its $ to loop`);
  const crowded = notes.find((note, i) => i >= CHIP_NOTES && note.frame - notes[i - CHIP_NOTES].frame < CHIP_STEP);
  if (crowded) throw mmlError(crowded.token, `more than ${CHIP_NOTES} notes start within a millisecond`);
  return {
    info: { encoding: 'chip', frames, rate: SAMPLE_RATE, channels: SOUND_CHANNELS, loop: [loopStart, end] },
    bytes: writeNotes(notes),
  };
}

/** A tempo holds for every channel, from its place in the music on. */
function clockOf(channels: readonly Channel[]): (time: Time) => number {
  const changes = channels.flatMap(({ tempos }) => tempos).sort((a, b) => a.at.wholes - b.at.wholes);
  const spans = [{ wholes: 0, seconds: 0, secondsAWhole: 240 / DEFAULT_TEMPO }];
  const secondsAt = (wholes: number, span: (typeof spans)[number]): number =>
    span.seconds + (wholes - span.wholes) * span.secondsAWhole;
  for (const { at, beatsAMinute } of changes) {
    const seconds = secondsAt(at.wholes, spans[spans.length - 1]);
    spans.push({ wholes: at.wholes, seconds, secondsAWhole: 240 / beatsAMinute });
  }
  return ({ wholes, ms }) => {
    let [low, high] = [0, spans.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (spans[middle].wholes <= wholes) low = middle;
      else high = middle - 1;
    }
    return Math.round(secondsAt(wholes, spans[low]) * SAMPLE_RATE + ms * FRAMES_A_MS);
  };
}

function timeNotes(notes: readonly PlayedNote[], frameAt: (time: Time) => number): TimedNote[] {
  return notes.map((note, i) => {
    const frame = frameAt(note.start);
    const held = Math.round(((frameAt(note.end) - frame) * (note.isSlurred ? 8 : note.tone.gate)) / 8);
    // A note may ring on under the next one but no further, so that every channel always has an oscillator.
    const room = i + 2 < notes.length ? frameAt(notes[i + 2].start) - frame - held - CHIP_STEP : Infinity;
    const release = Math.max(0, Math.min(room, Math.round(note.tone.envelope[3] * FRAMES_A_MS)));
    return { ...note, frame, held, release };
  });
}

function writeNotes(notes: readonly TimedNote[]): Uint8Array {
  const words = new Int32Array(notes.length * Note.Words);
  const floats = new Float32Array(words.buffer);
  notes.forEach(({ frame, held, release, key, tone }, i) => {
    const at = i * Note.Words;
    const [attack, decay, sustain] = tone.envelope;
    words[at + Note.Start] = frame;
    words[at + Note.Held] = held;
    words[at + Note.Wave] = tone.wave;
    words[at + Note.Attack] = attack * FRAMES_A_MS;
    words[at + Note.Decay] = decay * FRAMES_A_MS;
    words[at + Note.Release] = release;
    floats[at + Note.Sustain] = sustain / 100;
    floats[at + Note.Volume] = FULL_VOLUME * pow(tone.volume / 15, 1.5);
    floats[at + Note.Pan] = tone.pan / 8;
    floats[at + Note.Duty] = tone.duty / 100;
    floats[at + Note.Hertz] = 440 * pow(2, (key - 69) / 12);
    floats[at + Note.Slide] = pow(2, ((tone.slide / 12) * CHIP_STEP) / Math.max(held, CHIP_STEP));
    floats[at + Note.VibratoDepth] = pow(2, tone.vibrato[0] / 1200) - 1;
    floats[at + Note.VibratoHertz] = tone.vibrato[1];
  });
  return new Uint8Array(words.buffer);
}
