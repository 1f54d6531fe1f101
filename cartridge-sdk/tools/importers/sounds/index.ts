import { readFileSync } from 'node:fs';
import { UserError } from '../../../../console/machine/errors.ts';
import type { EncodedSound, Importer } from '../../bundler/asset-set.ts';
import type { ProjectFile } from '../../bundler/project-folder.ts';
import { readText } from '../../bundler/text-files.ts';
import { compileMml } from './mml/score.ts';
import { readOgg } from './ogg.ts';
import { encodeRecording } from './recording.ts';
import { readWav } from './wav.ts';

/** How each kind of file starts. */
const SIGNATURES: readonly (readonly [kind: string, start: RegExp])[] = [
  ['WAV', /^RIFF....WAVE/s],
  ['Ogg', /^OggS/],
  ['MP3', /^(?:ID3|\xff[\xf2\xf3\xfa\xfb])/],
  ['FLAC', /^fLaC/],
  ['AIFF', /^FORM....AIF/s],
  ['MP4', /^....ftyp/s],
];

export const soundImporter: Importer = {
  matches: /\.(?:wav|og[ga]|mml)$/i,
  async import(file, assetName, { sounds, cache }): Promise<void> {
    const name = assetName.replace(/\w+$/, (extension) => extension.toLowerCase());
    sounds.set(name, await cache.of(file, encode));
  },
};

async function encode(file: ProjectFile): Promise<EncodedSound> {
  const { name } = file;
  if (/mml$/i.test(name)) return compileMml(readText(file.path, name), name);
  const bytes = readFileSync(file.path);
  const claimed = /wav$/i.test(name) ? 'WAV' : 'Ogg';
  const actual = SIGNATURES.find(([, start]) => start.test(bytes.toString('latin1', 0, 12)))?.[0];
  if (actual !== claimed) {
    const finding = actual ? `is ${actual}, not ${claimed}` : `is not ${claimed}`;
    throw new UserError(`${name}: ${finding}, whatever its name says. Export it again as WAV or Ogg Vorbis`);
  }
  return encodeRecording(name, claimed === 'WAV' ? readWav(name, bytes) : await readOgg(name, bytes));
}
