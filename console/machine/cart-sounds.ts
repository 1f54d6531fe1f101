// Checks a cart's sounds, so that no reader has to.
import { type StoredSound, storedSound } from '../audio/sound.ts';
import {
  CartFiles,
  CHIP_NOTES,
  CHIP_STEP,
  type Manifest,
  MAX_SOUND_FRAMES,
  Note,
  packedWords,
  SAMPLE_RATE,
  Wave,
} from '../spec/index.ts';
import { UserError } from './errors.ts';

const NOTE_RANGES: readonly (readonly [field: Note, least: number, most: number])[] = [
  [Note.Held, 0, MAX_SOUND_FRAMES],
  [Note.Wave, 0, Wave.Noise],
  [Note.Attack, 0, MAX_SOUND_FRAMES],
  [Note.Decay, 0, MAX_SOUND_FRAMES],
  [Note.Release, 0, MAX_SOUND_FRAMES],
  [Note.Sustain, 0, 1],
  [Note.Volume, 0, 1],
  [Note.Pan, -1, 1],
  [Note.Duty, 0, 1],
  [Note.Hertz, 1, SAMPLE_RATE],
  [Note.Slide, 0, 2 ** 16],
  [Note.VibratoDepth, 0, 0.75],
  [Note.VibratoHertz, 0, 1000],
];

export function readSounds({ sounds = [] }: Manifest, read: (name: string) => Uint8Array): StoredSound[] {
  return sounds.map((info, index) => {
    const bytes = read(CartFiles.sound(index));
    const sound = storedSound(info, bytes);
    const { encoding, frames, channels } = info;
    const isValid =
      encoding === 'chip'
        ? bytes.length % (Note.Words * 4) === 0 && isScore(sound)
        : bytes.length === (encoding === 'pcm' ? frames * channels * 2 : packedWords(frames, channels) * 4);
    if (!isValid) throw new UserError(`sound ${index} is not valid`);
    return sound;
  });
}

function isScore({ words, floats, frames, rate, loop }: StoredSound): boolean {
  if (rate !== SAMPLE_RATE || !loop || loop[1] > frames || loop[1] - loop[0] < CHIP_STEP) return false;
  for (let at = 0; at < words.length; at += Note.Words) {
    const start = words[at + Note.Start];
    const earlier = (notes: number): number => words[at - notes * Note.Words + Note.Start] ?? -CHIP_STEP;
    if (start < Math.max(0, earlier(1)) || start < earlier(CHIP_NOTES) + CHIP_STEP || start >= loop[1]) return false;
    for (const [field, least, most] of NOTE_RANGES) {
      const value = (field <= Note.Release ? words : floats)[at + field];
      if (!(value >= least && value <= most)) return false;
    }
  }
  return true;
}
