// The JSON that Aseprite writes beside an exported sprite sheet.
import path from 'node:path';
import * as v from 'valibot';
import { UserError } from '../../../../console/machine/errors.ts';
import type { SheetAnimationEntry, SheetEntry, Slice } from '../../../util/tile-index.ts';
import type { AssetSet } from '../../bundler/asset-set.ts';
import { MAX_SOURCE_SIZE, type Picture } from '../../bundler/pictures.ts';
import type { ProjectFile, ProjectFolder } from '../../bundler/project-folder.ts';
import { check, flag, isTable, listOf, oneOf, real, text, whole } from '../fields.ts';
import { findNamed, resolveName } from '../named-files.ts';
import { MAX_FRAMES, orDefaultAnimation } from './sheet.ts';
import { spriteStarts } from './sprite-starts.ts';

const MAX_TAGS = 4096;

const { object, optional } = v;
const pixels = whole(-MAX_SOURCE_SIZE, MAX_SOURCE_SIZE);
const length = whole(0, MAX_SOURCE_SIZE);
const frameNumber = whole(0, MAX_FRAMES - 1);
const box = v.pipe(
  object({ x: pixels, y: pixels, w: length, h: length }),
  v.transform(({ x, y, w, h }) => ({ x, y, width: w, height: h })),
);

const frameSchema = object({
  filename: optional(text, ''),
  frame: box,
  rotated: v.pipe(optional(flag, false), v.literal(false, 'must be false (export without rotation)')),
  spriteSourceSize: optional(box),
  sourceSize: optional(object({ w: length, h: length })),
  duration: optional(whole(1, 65_535), 100),
});

const tagSchema = object({
  name: text,
  from: frameNumber,
  to: frameNumber,
  direction: optional(oneOf('forward', 'reverse', 'pingpong', 'pingpong_reverse'), 'forward'),
  repeat: optional(whole(0, 65_535), 0),
});

const sliceKeySchema = object({
  frame: frameNumber,
  bounds: box,
  center: optional(box),
  pivot: optional(object({ x: real, y: real })),
});

const sheetSchema = object({
  frames: v.pipe(
    listOf(frameSchema),
    v.nonEmpty('must not be empty'),
    v.maxLength(MAX_FRAMES, `must be at most ${MAX_FRAMES}`),
  ),
  meta: object({
    image: optional(text),
    frameTags: v.pipe(listOf(tagSchema), v.maxLength(MAX_TAGS, `must be at most ${MAX_TAGS}`)),
    slices: listOf(object({ name: text, data: optional(text, ''), keys: listOf(sliceKeySchema) })),
  }),
});

type Tag = v.InferOutput<typeof tagSchema>;

export function isAsepriteSheet(json: Record<string, unknown>): boolean {
  return typeof json.frames === 'object' && isTable(json.meta);
}

export function readAseprite(
  json: Record<string, unknown>,
  file: ProjectFile,
  assets: AssetSet,
  folder: ProjectFolder,
): SheetEntry<Picture> {
  const listed = isTable(json.frames)
    ? Object.entries(json.frames).map(([filename, frame]) => ({ ...Object(frame), filename }))
    : json.frames;
  const { frames, meta } = check(sheetSchema, { ...json, frames: listed }, file.name);
  const source = assets.pictures.open(findNamed(folder, file, 'image', imageName(file, meta.image)));
  const { starts, isGuess } = spriteStarts(
    meta.frameTags,
    frames.map(({ filename }) => filename),
  );
  if (isGuess)
    assets.warnings.push(
      `${file.name}: holds several sprites, and whose each tag is had to be guessed. Export with --tagname-format '{title}_{tag}'`,
    );
  const animations = new Map<string, SheetAnimationEntry>();
  meta.frameTags.forEach((tag, i) => {
    const place = `${file.name}: tag '${tag.name}'`;
    if (tag.from > tag.to || starts[i] + tag.to >= frames.length) {
      throw new UserError(`${place} spans frames ${tag.from} to ${tag.to} of ${frames.length}. Export every frame`);
    }
    const name = animations.has(tag.name) ? `${tag.name}#${i}` : tag.name;
    if (name !== tag.name) assets.warnings.push(`${place} has the name of an earlier one, so it is called '${name}'`);
    animations.set(name, animate({ ...tag, name }, starts[i], place));
  });
  return {
    frames: frames.map(({ filename, frame, spriteSourceSize, sourceSize, duration }, i) => ({
      name: path.win32.isAbsolute(filename) ? path.win32.basename(filename) : filename,
      picture: assets.pictures.cut(source, frame, `${file.name}: frame ${i}`),
      seconds: duration / 1000,
      offsetX: spriteSourceSize?.x ?? 0,
      offsetY: spriteSourceSize?.y ?? 0,
      width: sourceSize?.w ?? frame.width,
      height: sourceSize?.h ?? frame.height,
    })),
    animations: orDefaultAnimation([...animations.values()], frames.length),
    slices: meta.slices.map(({ name, data, keys }): Slice => ({
      name,
      data,
      keys: keys
        .map(({ frame, bounds, center = null, pivot = null }) => ({ ...bounds, frame, center, pivot }))
        .sort((a, b) => a.frame - b.frame),
    })),
  };
}

/** Older versions wrote the image's whole path on the artist's computer; it is then looked for beside the JSON. */
function imageName(file: ProjectFile, image: string | undefined): string {
  if (!image) return path.posix.basename(file.name).replace(/json$/i, 'png');
  return resolveName(file, image) === null ? path.win32.basename(image) : image;
}

/** In a ping-pong each way counts as one repeat, and the frame at a turn shows once. */
function animate({ name, from, to, direction, repeat }: Tag, start: number, place: string): SheetAnimationEntry {
  const pass = Array.from({ length: to - from + 1 }, (_, i) => start + from + i);
  if (direction.endsWith('reverse')) pass.reverse();
  const entry = { name, fps: null, flipX: false };
  if (!direction.startsWith('pingpong') || pass.length === 1) return { ...entry, frames: pass, loop: repeat || true };
  const cycle = [...pass, ...pass.slice(1, -1).reverse()];
  if (repeat === 0) return { ...entry, frames: cycle, loop: true };
  const length = repeat * (pass.length - 1) + 1;
  if (length > MAX_FRAMES) throw new UserError(`${place} repeats to more than ${MAX_FRAMES} frames. Let it loop`);
  return { ...entry, frames: Array.from({ length }, (_, i) => cycle[i % cycle.length]), loop: false };
}
