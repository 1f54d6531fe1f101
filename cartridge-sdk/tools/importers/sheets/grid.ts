// NAME.sheet.yml: an image cut into equal frames, and the animations that they make.
import path from 'node:path';
import * as v from 'valibot';
import { UserError } from '../../../../console/machine/errors.ts';
import { PAGE_SIZE } from '../../../../console/spec/index.ts';
import type { SheetAnimationEntry } from '../../../util/tile-index.ts';
import type { Importer } from '../../bundler/asset-set.ts';
import { checkYaml, table } from '../../bundler/cart-config.ts';
import { placeOfKey, readText } from '../../bundler/text-files.ts';
import { flag, real, text, whole } from '../fields.ts';
import { findNamed } from '../named-files.ts';
import { MAX_FRAMES, orDefaultAnimation } from './sheet.ts';

const SUFFIX = /\.sheet\.ya?ml$/i;
const FRAMES_RULE = 'must be frame numbers or ranges, such as [0, 2, 4-7]';

const fps = v.pipe(real, v.gtValue(0, 'must be above 0'));
const range = v.pipe(v.string(FRAMES_RULE), v.regex(/^\d+(?:\s*-\s*\d+)?$/, FRAMES_RULE));

const animationSchema = table({
  frames: v.pipe(
    v.unknown(),
    v.transform((frames) => [frames].flat()),
    v.array(range),
    v.nonEmpty(FRAMES_RULE),
  ),
  fps: v.optional(fps),
  loop: v.optional(v.union([whole(1, MAX_FRAMES), flag], 'must be true, false or a number of times'), true),
  flipX: v.optional(flag, false),
});

const gridSchema = table({
  image: v.optional(text),
  frameWidth: whole(1, PAGE_SIZE),
  frameHeight: whole(1, PAGE_SIZE),
  margin: v.optional(whole(0, PAGE_SIZE), 0),
  spacing: v.optional(whole(0, PAGE_SIZE), 0),
  fps: v.optional(fps, 10),
  animations: v.optional(v.record(v.string(), animationSchema, 'must be a table of animations by name'), {}),
});

export const gridSheetImporter: Importer = {
  matches: SUFFIX,
  import(file, assetName, { pictures, sheets }, folder): void {
    const yaml = readText(file.path, file.name);
    const grid = checkYaml(gridSchema, yaml, file.name);
    const {
      frameWidth: width,
      frameHeight: height,
      image = path.posix.basename(file.name).replace(SUFFIX, '.png'),
    } = grid;
    const source = pictures.open(findNamed(folder, file, 'image', image));
    const frames = pictures.cutGrid(source, { ...grid, width, height }, MAX_FRAMES, file.name).map((picture, i) => {
      picture.isNeeded = true;
      return { name: String(i), picture, seconds: 1 / grid.fps, offsetX: 0, offsetY: 0, width, height };
    });
    const animations = Object.entries(grid.animations).map(
      ([name, { frames: ranges, fps = null, loop, flipX }]): SheetAnimationEntry => {
        const place = `${placeOfKey(yaml, file.name, ['animations', name])}: ${name}`;
        return { name, frames: expand(ranges, frames.length, place), fps, loop, flipX };
      },
    );
    sheets.set(assetName, { frames, animations: orDefaultAnimation(animations, frames.length), slices: [] });
  },
};

/** A range may run backwards. */
function expand(ranges: readonly string[], frameCount: number, place: string): number[] {
  let total = 0;
  return ranges.flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    const length = Math.abs(last - first) + 1;
    if (Math.max(first, last) >= frameCount) {
      throw new UserError(`${place} has frame ${Math.max(first, last)}, but the sheet's are 0 to ${frameCount - 1}`);
    }
    if ((total += length) > MAX_FRAMES) throw new UserError(`${place} has more than ${MAX_FRAMES} frames`);
    return Array.from({ length }, (_, i) => first + i * Math.sign(last - first));
  });
}
