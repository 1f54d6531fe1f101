import type { Cart } from '../../console/machine/cart-file.ts';
import { countCells } from '../../console/machine/cart-tiles.ts';
import { printableLine } from '../../console/machine/printable.ts';
import {
  CartFiles,
  MAX_CART_BYTES,
  MAX_CART_LAYERS,
  MAX_CELLS,
  MAX_LAYERS,
  MAX_PAGES,
  MAX_UNPACKED_BYTES,
  MIB,
  PAGE_SIZE,
} from '../../console/spec/index.ts';
import type { AssetIndex } from '../util/asset-index.ts';
import type { MapEntry } from '../util/tile-index.ts';

export function formatBytes(bytes: number): string {
  if (bytes < 1024) return `${bytes} B`;
  return bytes < MIB ? `${(bytes / 1024).toFixed(1)} KiB` : `${Number((bytes / MIB).toFixed(1))} MiB`;
}

/** A cart's contents, and its use of each budget that can be known without running it. */
export function describeCart({ manifest, files, assets }: Cart, fileBytes: number): string {
  const unpacked = [...files.values()].reduce((sum, { length }) => sum + length, 0);
  const texels = manifest.pages.reduce((sum, { width, height }) => sum + width * height, 0);
  const budget = (used: number, limit: number): string =>
    `${formatBytes(used)} of ${formatBytes(limit)} (${((used / limit) * 100).toFixed(1)}%)`;
  const pageSizes = manifest.pages.map(({ width, height }) => `${width}×${height}`).join(', ');
  const { id, version, author, players, format, spec, layers = [] } = manifest;
  const cells = countCells(layers);
  return [
    section(manifest.title, Object.entries({ id, version, author, players, format, spec })),
    section('Budgets', [
      ['cart file', budget(fileBytes, MAX_CART_BYTES)],
      ['unpacked', budget(unpacked, MAX_UNPACKED_BYTES)],
      ['video pages', `${manifest.pages.length} of ${MAX_PAGES} (${pageSizes})`],
      ['video memory', budget(texels * 4, MAX_PAGES * PAGE_SIZE * PAGE_SIZE * 4)],
      ['tile layers', `${layers.length} of ${MAX_CART_LAYERS}`],
      ['tile cells', `${cells} of ${MAX_CELLS} (${((cells / MAX_CELLS) * 100).toFixed(1)}%)`],
    ]),
    section(
      'Files',
      Array.from(files, ([name, { length }]) => [name, formatBytes(length)]),
    ),
    ...describeAssets(assets),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function describeAssets(json: string): string[] {
  try {
    const { images, fonts, locales, defaultLocale, maps = {}, sheets = {}, sounds = {} }: AssetIndex = JSON.parse(json);
    return [
      section(
        'Images',
        Object.entries(images).map(([name, [page, , , w, h]]) => [name, `${w}×${h} on page ${page}`]),
      ),
      section(
        'Tile maps',
        Object.entries(maps).map(([name, map]) => [name, describeMap(map)]),
      ),
      section(
        'Sprite sheets',
        Object.entries(sheets).map(([name, { frames, animations }]) => [
          name,
          `${frames.length} frames; ${animations.map((each) => each.name).join(', ')}`,
        ]),
      ),
      section(
        'Sounds',
        Object.entries(sounds).map(([name, [index, seconds]]) => [
          name,
          `${seconds.toFixed(2)} s, in ${CartFiles.sound(index)}`,
        ]),
      ),
      section(
        'Fonts',
        Object.entries(fonts).map(([name, font]) => [name, `${font.height} px, ${font.glyphs.length} glyphs`]),
      ),
      section(
        'Languages',
        Object.keys(locales).map((name) => [name, name === defaultLocale ? 'default' : '']),
      ),
    ];
  } catch {
    // A cart that was not built on the SDK keeps whatever it likes there.
    return [];
  }
}

function describeMap({ columns, rows, tileWidth, tileHeight, layers }: MapEntry): string {
  const tileLayers = layers.filter(({ kind }) => kind === 'tiles').length;
  return `${columns}×${rows} cells of ${tileWidth}×${tileHeight}, ${tileLayers} of ${MAX_LAYERS} tile layers`;
}

function section(heading: string, rows: readonly (readonly unknown[])[]): string {
  const shown = rows
    .filter(([, value]) => value !== undefined)
    .map((row) => row.map((cell) => printableLine(String(cell))));
  const width = Math.min(
    40,
    shown.reduce((most, [name]) => Math.max(most, name.length), 0),
  );
  const lines = shown.map(([name, value]) => `  ${name.padEnd(width)}  ${value}`.trimEnd());
  return lines.length === 0 ? '' : [printableLine(heading), ...lines].join('\n');
}
