// Rectangles cut from the images that maps and sheets name. Only the rectangles are packed, so such an image may be
// larger than a video page.
import { createHash } from 'node:crypto';
import { UserError } from '../../../console/machine/errors.ts';
import { MAX_PAGES, PAGE_SIZE } from '../../../console/spec/index.ts';
import type { Region } from '../../util/asset-index.ts';
import type { Box } from '../../util/tile-index.ts';
import type { Atlas, Bitmap, Placement } from './atlas.ts';
import { readPng } from './png.ts';
import type { ProjectFile } from './project-folder.ts';

export const MAX_SOURCE_SIZE = 32_768;
/** All such images together, since they are held until the cart is packed. */
const MAX_SOURCE_PIXELS = 2 * 8192 * 8192;
const MAX_PICTURES = 1 << 20;
/** Pictures that nothing uses may fill video memory this far; the rest is for fonts and for the gaps in packing. */
const SPARE_LIMIT = MAX_PAGES * PAGE_SIZE * PAGE_SIZE * 0.75;

export interface SourceImage {
  readonly name: string;
  readonly bitmap: Bitmap;
  /** Set when it is packed whole anyway, as an image of the cart. */
  readonly whole?: Placement;
}

interface Grid {
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly spacing: number;
}

/** It serialises as its Region once the atlas is packed, or as false when it was left out. */
export class Picture {
  isNeeded = false;
  placement: Placement | undefined;

  constructor(
    readonly source: SourceImage,
    readonly box: Box,
  ) {
    this.placement = source.whole;
  }

  get region(): Region | false {
    if (!this.placement) return false;
    const [page, u, v] = this.placement.region;
    const { x, y } = this.source.whole ? this.box : { x: 0, y: 0 };
    return [page, u + x, v + y, this.box.width, this.box.height];
  }

  get isBlank(): boolean {
    const { x, y, width, height } = this.box;
    const { rgba, width: stride } = this.source.bitmap;
    for (let row = y; row < y + height; row++) {
      for (let column = x; column < x + width; column++) if (rgba[(row * stride + column) * 4 + 3] !== 0) return false;
    }
    return true;
  }

  copy(): Bitmap {
    const { x, y, width, height } = this.box;
    const { bitmap } = this.source;
    const rgba = new Uint8Array(width * height * 4);
    for (let row = 0; row < height; row++) {
      const start = ((y + row) * bitmap.width + x) * 4;
      rgba.set(bitmap.rgba.subarray(start, start + width * 4), row * width * 4);
    }
    return { width, height, rgba };
  }

  toJSON(): Region | false {
    return this.region;
  }
}

export class Pictures {
  /** The files in assets/ that are too large to be images of the cart, until a map or a sheet names them. */
  readonly unclaimed: Map<string, UserError> = new Map();
  private readonly sources = new Map<string, SourceImage>();
  private readonly cuts: Picture[] = [];
  private readonly packedByDigest = new Map<string, Placement>();
  private pixels = 0;
  /** Video memory that is lost beside the pictures packed so far. */
  private gaps = 0;

  constructor(private readonly atlas: Atlas) {}

  share(file: ProjectFile, whole: Placement): void {
    this.sources.set(file.name, { name: file.name, bitmap: whole.bitmap, whole });
  }

  /** `key` is a colour, 0xRRGGBB, that stands for transparent. */
  open(file: ProjectFile, key: number | null = null): SourceImage {
    const id = key === null ? file.name : `${file.name}\0${key}`;
    const known = this.sources.get(id);
    if (known) return known;
    const bitmap = readPng(file, MAX_SOURCE_SIZE, MAX_SOURCE_PIXELS / 2);
    if ((this.pixels += bitmap.width * bitmap.height) > MAX_SOURCE_PIXELS) {
      throw new UserError(`${file.name}: the images of maps and sheets pass ${MAX_SOURCE_PIXELS} pixels. Remove some`);
    }
    if (key !== null) clearColor(bitmap.rgba, key);
    const source = { name: file.name, bitmap };
    this.sources.set(id, source);
    this.unclaimed.delete(file.name);
    return source;
  }

  /** `place` names the rectangle in messages. One that is not needed is packed only if there is room. */
  cut(source: SourceImage, box: Box, place: string, isNeeded: boolean = true): Picture {
    const { x, y, width, height } = box;
    const { bitmap } = source;
    if (x < 0 || y < 0 || x + width > bitmap.width || y + height > bitmap.height) {
      throw new UserError(
        `${place} is ${width}×${height} at ${x}, ${y}, outside ${source.name} (${bitmap.width}×${bitmap.height}). Export both again`,
      );
    }
    if (width > PAGE_SIZE || height > PAGE_SIZE) {
      throw new UserError(`${place} is ${width}×${height}, and may be at most ${PAGE_SIZE}×${PAGE_SIZE}. Split it`);
    }
    if (this.cuts.length === MAX_PICTURES) {
      throw new UserError(`${place} takes the cart past ${MAX_PICTURES} tiles and frames. Remove a tileset`);
    }
    const picture = new Picture(source, box);
    picture.isNeeded = isNeeded;
    this.cuts.push(picture);
    return picture;
  }

  /** The whole cells of a grid, row by row, none of them needed yet. */
  cutGrid(source: SourceImage, { width, height, margin, spacing }: Grid, most: number, place: string): Picture[] {
    const fitting = (length: number, size: number): number =>
      Math.floor((length - margin + spacing) / (size + spacing));
    const columns = fitting(source.bitmap.width, width);
    const rows = fitting(source.bitmap.height, height);
    if (!(width * height > 0 && columns > 0 && rows > 0 && columns * rows <= most)) {
      throw new UserError(
        `${place} must cut ${source.name} into 1 to ${most} pieces. Check their size, ${width}×${height}`,
      );
    }
    return Array.from({ length: columns * rows }, (_, i) => {
      const x = margin + (i % columns) * (width + spacing);
      const y = margin + Math.floor(i / columns) * (height + spacing);
      return this.cut(source, { x, y, width, height }, `${place}: a piece`, false);
    });
  }

  /** Hands the pictures to the atlas, and answers a warning for each image of which some were left out. */
  place(): string[] {
    for (const error of this.unclaimed.values()) throw error;
    const waiting = this.cuts.filter(({ placement }) => !placement);
    const leftOut = new Map<string, number>();
    for (const picture of waiting) if (picture.isNeeded) this.pack(picture);
    for (const picture of waiting.filter(({ isNeeded }) => !isNeeded)) {
      const { source, box } = picture;
      if (this.atlas.area + this.gaps + roomTaken(box) <= SPARE_LIMIT) this.pack(picture);
      else leftOut.set(source.name, (leftOut.get(source.name) ?? 0) + 1);
    }
    return Array.from(
      leftOut,
      ([name, count]) =>
        `${name}: ${count} tiles that no map uses are left out to save video memory; setTile refuses them`,
    );
  }

  private pack(picture: Picture): void {
    const bitmap = picture.copy();
    const digest = `${bitmap.width} ${createHash('sha256').update(bitmap.rgba).digest('base64')}`;
    if (!this.packedByDigest.has(digest)) this.gaps += roomTaken(picture.box) - bitmap.width * bitmap.height;
    picture.placement = this.packedByDigest.get(digest) ?? this.atlas.add(picture.source.name, bitmap);
    this.packedByDigest.set(digest, picture.placement);
  }
}

/** A rectangle's share of a page that is full of its like. */
function roomTaken({ width, height }: Box): number {
  return (PAGE_SIZE / Math.floor(PAGE_SIZE / width)) * (PAGE_SIZE / Math.floor(PAGE_SIZE / height));
}

function clearColor(rgba: Uint8Array, key: number): void {
  for (let at = 0; at < rgba.length; at += 4) {
    if (((rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2]) === key) rgba.fill(0, at, at + 4);
  }
}
