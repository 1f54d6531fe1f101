// An .rgc file is a zip:
//
//   manifest.json   a Manifest
//   checksums.json  the SHA-256, in hex, of every other file by name
//   main.js         one strict-mode script, which sets the port's onTick
//   main.js.map     optional: a source map, for crash messages
//   assets.json     text for the cart's own use
//   pages/N.rgba    video page N: rows of R, G, B, A bytes, not premultiplied
//   label.rgba      optional: the cart's label, in the same form
//   tiles/N.table   tile table N; see tile-layers.ts
//   layers/N.cells  tile layer N, padded to whole blocks
//   sounds/N        sound N; see sounds.ts
import type { SoundInfo } from './sounds.ts';
import type { TileLayerInfo, TileTableInfo } from './tile-layers.ts';

/** The layout of the file, as opposed to the machine that its code expects. */
export const CART_FORMAT_VERSION = 1;

export const CartFiles = {
  manifest: 'manifest.json',
  checksums: 'checksums.json',
  code: 'main.js',
  sourceMap: 'main.js.map',
  assets: 'assets.json',
  label: 'label.rgba',
  page: (index: number): string => `pages/${index}.rgba`,
  tileTable: (index: number): string => `tiles/${index}.table`,
  layer: (index: number): string => `layers/${index}.cells`,
  sound: (index: number): string => `sounds/${index}`,
} as const;

/** A source map names the SDK's files under this prefix, so that a crash can point past them to the author's. */
export const SDK_SOURCE_PREFIX = 'rgame-console:';

export const MAX_CART_FILES = 4096;
/** The most characters in a title, version or author. */
export const MAX_NAME_LENGTH = 128;
/** The size at which the boot menu shows a label. */
export const LABEL_WIDTH = 192;
export const LABEL_HEIGHT = 108;

export interface PageInfo {
  readonly width: number;
  readonly height: number;
}

export interface Manifest {
  readonly format: number;
  readonly spec: number;
  /** Names the cart's saves, so it stays the same from version to version. */
  readonly id: string;
  readonly title: string;
  readonly version?: string | undefined;
  readonly author?: string | undefined;
  readonly players: number;
  readonly pages: readonly PageInfo[];
  /** At most a screen's width each way. */
  readonly label?: PageInfo | undefined;
  readonly tileTables?: readonly TileTableInfo[] | undefined;
  readonly layers?: readonly TileLayerInfo[] | undefined;
  readonly sounds?: readonly SoundInfo[] | undefined;
}
