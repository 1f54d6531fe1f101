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
  frames: v.pipe(listOf(frameSchema), v.nonEmpty('must not be empty'), v.maxLength(MAX_FRAMES, 'are too many')),
  meta: object({
    image: optional(text),
    frameTags: listOf(tagSchema),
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
  const starts = spriteStarts(meta.frameTags, frames);
  const animations = new Map<string, SheetAnimationEntry>();
  meta.frameTags.forEach((tag, i) => {
    const place = `${file.name}: tag '${tag.name}'`;
    if (tag.from > tag.to || starts[i] + tag.to >= frames.length) {
      throw new UserError(`${place} spans frames ${tag.from} to ${tag.to} of ${frames.length}. Export every frame`);
    }
    if (animations.has(tag.name)) assets.warnings.push(`${place} is left out, since an earlier tag has its name`);
    else animations.set(tag.name, animate(tag, starts[i], place));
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

/**
 * The frame that each tag counts from. When several sprites share a sheet, each one's tags count from its own first
 * frame, and only the frames' names tell which that is.
 */
function spriteStarts(tags: readonly Tag[], frames: readonly { readonly filename: string }[]): number[] {
  const stems = frames.map(({ filename }) => filename.replace(/[\s:_#-]*\d*(?:\.[a-z]+)?$/i, ''));
  const firstOfStem = new Map(stems.map((stem, i) => [stem, i] as const).reverse());
  const runs = stems.map((_, i) => i).filter((i) => stems[i] !== stems[i - 1]);
  let run = 0;
  return tags.map(({ name, from }, i) => {
    // Frames named after their tag.
    const named = firstOfStem.get(name);
    if (named !== undefined && named >= from) return named - from;
    // Frames named after their sprite, whose name starts the tag's.
    const owners = runs.filter((start) => stems[start] !== '' && name.startsWith(stems[start]));
    const owner = owners.sort((a, b) => stems[b].length - stems[a].length).at(0);
    if (owner !== undefined && isNumberedAfresh(frames, owner)) return owner;
    // Tags come in order of their first frame, so a step back is the next sprite.
    const stepsBack = i > 0 && (from < tags[i - 1].from || (from === 0 && tags[i - 1].from === 0));
    if (stepsBack && run + 1 < runs.length && isNumberedAfresh(frames, runs[run + 1])) run++;
    return runs[run];
  });
}

/** Whether a frame's name numbers it as the sheet's first is numbered, or not at all. */
function isNumberedAfresh(frames: readonly { readonly filename: string }[], index: number): boolean {
  const number = /(\d+)(?:\.[a-z]+)?$/i.exec(frames[index].filename);
  return number === null || Number(number[1]) === 0;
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
