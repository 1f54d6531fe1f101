import { UserError } from '../../../console/machine/errors.ts';
import { packageFile } from '../../../console/package-paths.ts';
import { DEFAULT_COVERAGE, DEFAULT_FACE, FIRMWARE_FACES } from '../../../firmware/fonts/index.ts';
import { FONT_UNITS, type FontEntry, KERNING_CLASSES, MISSING_GLYPH } from '../../util/asset-index.ts';
import type { Atlas, Placement } from '../bundler/atlas.ts';
import { CONFIG_FILE, type FontConfig } from '../bundler/cart-config.ts';
import type { FileCache } from '../bundler/file-cache.ts';
import type { ProjectFile } from '../bundler/project-folder.ts';
import type { Coverage } from './rasterise.ts';
import { Typeface } from './typeface.ts';

/** Above this size the default coverage would fill pages, so a font gets ASCII and what the cart uses. */
const LARGEST_FULLY_COVERED = 48;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;
const NO_INK: Coverage = { left: 0, top: 0, width: 0, height: 0, alpha: new Uint8Array() };

/** A FontEntry whose glyphs have no place yet. */
export interface BakedFont extends Omit<FontEntry, 'glyphs'> {
  readonly glyphs: readonly (readonly [number, number, number, number, number, Placement])[];
}

export interface BakeOptions {
  /** The characters that the cart's text uses. */
  readonly used: ReadonlySet<number>;
  readonly atlas: Atlas;
  readonly cache: FileCache;
  readonly findFile: (name: string) => ProjectFile | null;
}

export function bakeFont(name: string, config: FontConfig, { used, atlas, cache, findFile }: BakeOptions): BakedFont {
  const faces = [...new Set([...config.face, DEFAULT_FACE])].map((face) =>
    cache.of(findFace(name, face, findFile), openFace),
  );
  const { height, em, baseline } = measure(name, config, faces[0]);
  const units = (ems: number): number => Math.round(ems * em * FONT_UNITS);

  const place = (code: number, advance: number, kerningClass: number, ink: Coverage): BakedFont['glyphs'][number] => {
    const rgba = new Uint8Array(ink.alpha.length * 4).fill(255);
    for (let i = 0; i < ink.alpha.length; i++) rgba[i * 4 + 3] = ink.alpha[i];
    return [code, advance, kerningClass, ink.left, baseline + ink.top, atlas.add(`font ${name}`, { ...ink, rgba })];
  };
  const box = missingBox(em);
  const glyphs = [place(MISSING_GLYPH, (box.width + 2) * FONT_UNITS, 0, box)];
  const coverage = height > LARGEST_FULLY_COVERED ? DEFAULT_COVERAGE.slice(0, 1) : DEFAULT_COVERAGE;
  const wanted = new Set([...coverage.flatMap(([first, last]) => range(first, last)), ...used]);
  for (const code of [...wanted].sort((a, b) => a - b)) {
    const character = String.fromCodePoint(code);
    const face = faces.find((each) => each.has(code));
    const base = character.normalize('NFD').charCodeAt(0);
    const kerningClass = face === faces[0] && base < KERNING_CLASSES ? base : 0;
    if (INVISIBLE.test(character)) glyphs.push(place(code, 0, 0, NO_INK));
    else if (face) glyphs.push(place(code, units(face.advance(code)), kerningClass, face.draw(code, em)));
  }
  const kerning = faces[0].kerning.map(([left, right, amount]) => [left, right, units(amount)] as const);
  return { height, glyphs, kerning };
}

const openFace = (file: ProjectFile): Typeface => new Typeface(file.path, file.name);

function findFace(font: string, face: string, findFile: BakeOptions['findFile']): ProjectFile {
  if (Object.hasOwn(FIRMWARE_FACES, face))
    return { name: face, path: packageFile('firmware/fonts', FIRMWARE_FACES[face].file) };
  const file = findFile(face);
  if (file) return file;
  throw new UserError(
    `${CONFIG_FILE}: fonts.${font} names ${face}, which is neither a file in the cart nor one of ` +
      Object.keys(FIRMWARE_FACES).join(', '),
  );
}

/** `size` is the line height, with the em rounded up to whole pixels; `em` gives the em itself. */
function measure(name: string, config: FontConfig, face: Typeface): { height: number; em: number; baseline: number } {
  const firmware = Object.hasOwn(FIRMWARE_FACES, config.face[0]) ? FIRMWARE_FACES[config.face[0]] : null;
  const lineEms = face.ascent + face.descent;
  const height =
    config.size ?? (config.em ? Math.round(config.em * lineEms) : (firmware ?? FIRMWARE_FACES[DEFAULT_FACE]).size);
  if (firmware?.gridEm && height < firmware.size) {
    throw new UserError(
      `${CONFIG_FILE}: fonts.${name} is too small; ${config.face[0]} needs a size of ${firmware.size} or more`,
    );
  }
  const em =
    config.em ??
    (firmware?.gridEm ? Math.floor(height / firmware.size) * firmware.gridEm : Math.ceil(height / lineEms));
  const spare = Math.max(0, Math.floor((height - em * lineEms) / 2));
  return { height, em, baseline: height - spare - Math.ceil(em * face.descent - 0.01) };
}

/** Drawn here and not taken from the typeface, whose own may be blank. */
function missingBox(em: number): Coverage {
  const width = Math.max(3, Math.round(em * 0.5));
  const height = Math.max(4, Math.round(em * 0.7));
  const stroke = Math.ceil(em / 20);
  const isEdge = (at: number, size: number): boolean => at < stroke || at >= size - stroke;
  const alpha = Uint8Array.from({ length: width * height }, (_, i) =>
    isEdge(i % width, width) || isEdge(Math.floor(i / width), height) ? 255 : 0,
  );
  return { left: 1, top: -height, width, height, alpha };
}

function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, i) => first + i);
}
