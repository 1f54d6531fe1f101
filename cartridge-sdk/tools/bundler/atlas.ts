import { UserError } from '../../../console/machine/errors.ts';
import { MAX_PAGES, PAGE_SIZE } from '../../../console/spec/index.ts';
import type { StoredPage } from '../../../console/video/pages.ts';
import type { Region } from '../../util/asset-index.ts';

export interface Bitmap {
  readonly width: number;
  readonly height: number;
  /** R, G, B, A bytes, not premultiplied. */
  readonly rgba: Uint8Array;
}

/** A bitmap's place. It serialises as its Region, which is known once the atlas is packed. */
export class Placement {
  region: Region = [0, 0, 0, 0, 0];

  constructor(
    readonly name: string,
    readonly bitmap: Bitmap,
  ) {}

  toJSON(): Region {
    return this.region;
  }
}

/** The top edge of what a page holds so far, as steps from left to right. */
class Skyline {
  width = 0;
  height = 0;
  private steps = [{ x: 0, y: 0 }];

  constructor(private readonly maxWidth: number) {}

  /** Takes the highest place that fits, and answers it; or null. */
  place(width: number, height: number): { x: number; y: number } | null {
    const { steps } = this;
    let best = null;
    for (let i = 0; i < steps.length && steps[i].x + width <= this.maxWidth; i++) {
      let y = 0;
      for (let j = i; j < steps.length && steps[j].x < steps[i].x + width; j++) y = Math.max(y, steps[j].y);
      if (y + height <= PAGE_SIZE && (best === null || y < best.y)) best = { x: steps[i].x, y };
    }
    if (best) this.raise(best.x, best.x + width, best.y + height);
    return best;
  }

  private raise(left: number, right: number, y: number): void {
    const { steps } = this;
    const after = { x: right, y: steps.findLast(({ x }) => x <= right)?.y ?? 0 };
    const raised = [...steps.filter(({ x }) => x < left), { x: left, y }, after, ...steps.filter(({ x }) => x > right)];
    this.steps = raised.filter((step, i) => step.y !== raised[i - 1]?.y);
    this.width = Math.max(this.width, right);
    this.height = Math.max(this.height, y);
  }
}

/** Packs bitmaps into video pages. Sampling never reads past a sprite's edge, so they need no gaps. */
export class Atlas {
  area = 0;
  private readonly placements: Placement[] = [];

  add(name: string, bitmap: Bitmap): Placement {
    this.area += bitmap.width * bitmap.height;
    if (this.area > MAX_PAGES * PAGE_SIZE * PAGE_SIZE) throw videoMemoryFull(name);
    const placement = new Placement(name, bitmap);
    if (bitmap.rgba.length > 0) this.placements.push(placement);
    return placement;
  }

  pack(): StoredPage[] {
    const tallestFirst = this.placements.toSorted(
      (a, b) => b.bitmap.height - a.bitmap.height || b.bitmap.width - a.bitmap.width,
    );
    // A small cart gets a small, roughly square page.
    const widest = tallestFirst.reduce((most, { bitmap }) => Math.max(most, bitmap.width), 0);
    const maxWidth = Math.min(PAGE_SIZE, Math.max(widest, Math.ceil(Math.sqrt(this.area * 2))));
    const skylines = Array.from({ length: MAX_PAGES }, () => new Skyline(maxWidth));
    for (const placement of tallestFirst) placement.region = findRoom(skylines, placement);

    const pages = skylines
      .filter(({ width }) => width > 0)
      .map(({ width, height }) => ({ width, height, rgba: new Uint8Array(width * height * 4) }));
    for (const placement of tallestFirst) copyInto(pages[placement.region[0]], placement);
    return pages;
  }
}

function findRoom(skylines: readonly Skyline[], { name, bitmap }: Placement): Region {
  for (const [page, skyline] of skylines.entries()) {
    const at = skyline.place(bitmap.width, bitmap.height);
    if (at) return [page, at.x, at.y, bitmap.width, bitmap.height];
  }
  throw videoMemoryFull(name);
}

function copyInto(page: StoredPage, { region: [, u, v, width, height], bitmap }: Placement): void {
  for (let y = 0; y < height; y++) {
    page.rgba.set(bitmap.rgba.subarray(y * width * 4, (y + 1) * width * 4), ((v + y) * page.width + u) * 4);
  }
}

function videoMemoryFull(name: string): UserError {
  return new UserError(
    `${name}: does not fit; video memory is ${MAX_PAGES} pages of ${PAGE_SIZE}×${PAGE_SIZE}. Remove or shrink some images`,
  );
}
