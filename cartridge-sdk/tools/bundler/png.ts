import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { messageOf, UserError } from '../../../console/machine/errors.ts';
import { PAGE_SIZE } from '../../../console/spec/index.ts';
import type { Bitmap } from './atlas.ts';
import type { ProjectFile } from './project-folder.ts';

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const END_CHUNK = Buffer.from('\0\0\0\0IEND\xae\x42\x60\x82', 'latin1');

export class ImageTooLarge extends UserError {}

export function readPng(
  { name, path }: ProjectFile,
  maxSize: number = PAGE_SIZE,
  maxPixels: number = Infinity,
): Bitmap {
  const bytes = readFileSync(path);
  if (!bytes.subarray(0, SIGNATURE.length).equals(SIGNATURE)) {
    throw new UserError(`${name}: is not a PNG, whatever its name says. Export it as PNG again`);
  }
  const end = bytes.lastIndexOf(END_CHUNK);
  if (end < 24) throw new UserError(`${name}: is cut short. Export or copy it again`);
  const width = bytes.readUInt32BE(16);
  const height = bytes.readUInt32BE(20);
  if (width > maxSize || height > maxSize || width * height === 0) {
    throw new ImageTooLarge(
      `${name}: is ${width}×${height}, and may be at most ${maxSize}×${maxSize}. Split or shrink it`,
    );
  }
  if (width * height > maxPixels) {
    throw new ImageTooLarge(`${name}: is ${width}×${height}, and may have at most ${maxPixels} pixels. Split it`);
  }
  try {
    // Some editors append their own data, which the decoder would refuse.
    return { width, height, rgba: PNG.sync.read(bytes.subarray(0, end + END_CHUNK.length)).data };
  } catch (error) {
    throw new UserError(`${name}: is a damaged PNG (${messageOf(error)}). Export or copy it again`);
  }
}
