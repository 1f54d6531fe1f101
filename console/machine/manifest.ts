import * as v from 'valibot';
import {
  CART_FORMAT_VERSION,
  isPortableName,
  type Manifest,
  MAX_CART_LAYERS,
  MAX_GAMEPADS,
  MAX_LAYER_SIZE,
  MAX_NAME_LENGTH,
  MAX_PAGES,
  MAX_SOUND_FRAMES,
  MAX_SOUNDS,
  MAX_TILE_TABLE_WORDS,
  MIN_SOUND_RATE,
  PAGE_SIZE,
  type PageInfo,
  PORTABLE_NAME_RULE,
  SAMPLE_RATE,
  SCREEN_WIDTH,
  SOUND_CHANNELS,
  SPEC_VERSION,
} from '../spec/index.ts';
import { UserError } from './errors.ts';

export function wholeNumber(least: number, most: number): v.GenericSchema<number> {
  const rule = `must be a whole number from ${least} to ${most}`;
  return v.pipe(v.number(rule), v.integer(rule), v.minValue(least, rule), v.maxValue(most, rule));
}

export const cartId: v.GenericSchema<string> = v.pipe(
  v.string('must be text'),
  v.check(isPortableName, `must be ${PORTABLE_NAME_RULE}`),
);

export const displayName: v.GenericSchema<string> = v.pipe(
  v.string('must be text'),
  v.nonEmpty('must not be empty'),
  v.maxLength(MAX_NAME_LENGTH, `must be at most ${MAX_NAME_LENGTH} characters`),
);

const sizeUpTo = (most: number): v.GenericSchema<PageInfo> =>
  v.object({ width: wholeNumber(1, most), height: wholeNumber(1, most) });

const tileTable = v.object({
  tileWidth: wholeNumber(1, PAGE_SIZE),
  tileHeight: wholeNumber(1, PAGE_SIZE),
  tiles: wholeNumber(1, MAX_TILE_TABLE_WORDS),
});

const layer = v.object({
  columns: wholeNumber(1, MAX_LAYER_SIZE),
  rows: wholeNumber(1, MAX_LAYER_SIZE),
  table: wholeNumber(0, MAX_CART_LAYERS - 1),
});

const sound = v.object({
  encoding: v.picklist(['pcm', 'packed', 'chip']),
  frames: wholeNumber(1, MAX_SOUND_FRAMES),
  rate: wholeNumber(MIN_SOUND_RATE, SAMPLE_RATE),
  channels: wholeNumber(1, SOUND_CHANNELS),
  loop: v.optional(v.tuple([wholeNumber(0, MAX_SOUND_FRAMES), wholeNumber(0, MAX_SOUND_FRAMES)])),
});

const versions = v.object({ format: wholeNumber(1, 2 ** 31), spec: wholeNumber(1, 2 ** 31) });

const manifest = v.object({
  ...versions.entries,
  id: cartId,
  title: displayName,
  version: v.optional(displayName),
  author: v.optional(displayName),
  players: wholeNumber(1, MAX_GAMEPADS),
  pages: v.pipe(v.array(sizeUpTo(PAGE_SIZE)), v.maxLength(MAX_PAGES, `must be at most ${MAX_PAGES}`)),
  label: v.optional(sizeUpTo(SCREEN_WIDTH)),
  tileTables: v.optional(
    v.pipe(v.array(tileTable), v.maxLength(MAX_CART_LAYERS, `must be at most ${MAX_CART_LAYERS}`)),
  ),
  layers: v.optional(v.pipe(v.array(layer), v.maxLength(MAX_CART_LAYERS, `must be at most ${MAX_CART_LAYERS}`))),
  sounds: v.optional(v.pipe(v.array(sound), v.maxLength(MAX_SOUNDS, `must be at most ${MAX_SOUNDS}`))),
});

export function parseManifest(json: unknown): Manifest {
  // The versions come first: a newer cart may differ in anything else.
  const { format, spec } = parse(versions, json);
  if (format > CART_FORMAT_VERSION || spec > SPEC_VERSION) {
    throw new UserError(
      `it needs a newer console (it has format ${format} and spec ${spec}; ` +
        `this console plays up to format ${CART_FORMAT_VERSION} and spec ${SPEC_VERSION}). Update rgame-console`,
    );
  }
  return parse(manifest, json);
}

function parse<T>(schema: v.GenericSchema<unknown, T>, json: unknown): T {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UserError(`its manifest is not valid (${v.getDotPath(issue) ?? 'top level'}: ${issue.message})`);
}
