// A display list, as a test reads it.
import { Op, Source } from '../../../console/spec/index.ts';
import { floatsOf, wordsOf } from '../../../console/video/list-checker.ts';
import type { AssetIndex, Region } from '../../util/asset-index.ts';
import type { Drawn } from './api.ts';

type Point = readonly [x: number, y: number];

const pair = (word: number): Point => [(word << 16) >> 16, word >> 16];

function holds([page, u, v, width, height]: Region, source: number): boolean {
  const across = ((source >> Source.UShift) & Source.CoordinateMask) - u;
  const down = ((source >> Source.VShift) & Source.CoordinateMask) - v;
  return (
    ((source >> Source.PageShift) & Source.PageMask) === page &&
    across >= 0 &&
    across < width &&
    down >= 0 &&
    down < height
  );
}

export function readDrawn(list: Int32Array, { images, sheets, fonts }: AssetIndex): Drawn[] {
  const floats = floatsOf(list);
  const glyphs = Object.values(fonts).flatMap((font) => font.glyphs.map((glyph) => [null, glyph[5]] as const));
  const regions = [
    ...Object.entries(images),
    ...Object.entries(sheets).flatMap(([name, { frames }]) => frames.map(({ picture }) => [name, picture] as const)),
    ...glyphs,
  ];
  const owners = new Map<number, (typeof regions)[number] | undefined>();
  const points = (at: number, count: number): Point[] =>
    Array.from({ length: count }, (_, i) => [floats[at + 2 * i], floats[at + 2 * i + 1]]);
  const stretched = (at: number): Point[] => {
    const [[x, y], [ax, ay], [dx, dy]] = points(at, 3);
    return Array.from({ length: 4 }, (_, i) => [x + (i & 1) * ax + (i >> 1) * dx, y + (i & 1) * ay + (i >> 1) * dy]);
  };

  const drawn: Drawn[] = [];
  let z = 0;
  const add = (kind: Drawn['kind'], corners: readonly Point[], color: number, source: number | null = null): void => {
    if (source !== null && !owners.has(source))
      owners.set(
        source,
        regions.find(([, region]) => region && holds(region, source)),
      );
    const asset = source === null ? undefined : owners.get(source)?.[0];
    if (asset === null) return;
    const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
    const [x, y] = [Math.min(...xs), Math.min(...ys)];
    const size = { width: Math.max(...xs) - x, height: Math.max(...ys) - y };
    drawn.push({
      kind,
      asset: asset ?? null,
      x,
      y,
      ...size,
      z,
      color: [...new Uint8Array(Int32Array.of(color).buffer)],
    });
  };

  for (let at = 0; at < list.length; at += wordsOf(list[at] & Op.Mask)) {
    const op = list[at] & Op.Mask;
    if (op === Op.Z) z = floats[at + 1];
    if (op === Op.Rect) add('rect', [pair(list[at + 1]), pair(list[at + 2])], list[at + 3]);
    if (op === Op.Sprite) add('image', stretched(at + 3), list[at + 2], list[at]);
    if (op === Op.Triangle) add('triangle', points(at + 2, 3), list[at + 1]);
    if (op === Op.Quad) add('quad', points(at + 2, 4), list[at + 1]);
    if (op === Op.TileLayer) add('tiles', stretched(at + 5), list[at + 4]);
    if (op === Op.Blit) {
      const [[width, height], [x, y]] = [pair(list[at + 1]), pair(list[at + 2])];
      add('image', [pair(list[at + 2]), [x + width, y + height]], list[at + 3], list[at]);
    }
    if (op === Op.Ellipse) {
      const [[x, y], [ax, ay], [bx, by]] = points(at + 2, 3);
      const [across, down] = [Math.hypot(ax, bx), Math.hypot(ay, by)];
      add(
        'ellipse',
        [
          [x - across, y - down],
          [x + across, y + down],
        ],
        list[at + 1],
      );
    }
  }
  return drawn.sort((a, b) => a.z - b.z);
}
