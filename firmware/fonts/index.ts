// The typefaces that every cart can use. Their metrics are part of the spec version.

export interface FirmwareFace {
  readonly file: string;
  /** The line height when a cart names none. */
  readonly size: number;
  /** For a pixel typeface: the em at which it is crisp. It is only ever drawn at whole multiples of this. */
  readonly gridEm?: number;
}

export const FIRMWARE_FACES: Readonly<Record<string, FirmwareFace>> = {
  sans: { file: 'LiberationSans-Regular.ttf', size: 18 },
  pixel: { file: 'Galmuri9-Subset.ttf', size: 12, gridEm: 10 },
};

export const DEFAULT_FACE = 'sans';

/** What a font covers without being asked, as ranges of code points. */
export const DEFAULT_COVERAGE: readonly (readonly [first: number, last: number])[] = [
  [0x20, 0x7e],
  [0xa0, 0x17f], // Western, Nordic and Central European letters
  [0x218, 0x21b], // Romanian
  [0x300, 0x30c], // combining accents
  [0x370, 0x3ce], // Greek
  [0x400, 0x45f], // Cyrillic
  [0x490, 0x493],
  [0x1e9e, 0x1e9e], // capital sharp s
  [0x2009, 0x203a], // dashes, quotes and the like
  [0x20ac, 0x20ac],
  [0x2116, 0x2122],
  [0x2190, 0x2193],
  [0x2212, 0x2212],
];
