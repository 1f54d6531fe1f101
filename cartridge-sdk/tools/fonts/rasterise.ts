/** One step of a glyph's outline, as in an SVG path: M, L, Q, C or Z with its points. */
export interface PathStep {
  readonly type: string;
  readonly values: readonly number[];
}

export interface Coverage {
  /** Of the top-left pixel, from the glyph's origin on the baseline, with y down. */
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  readonly alpha: Uint8Array;
}

const SCANLINES_PER_PIXEL = 16;
const CURVE_SEGMENTS = 8;
/** An outline this close to a pixel's edge is on it. */
const SLIVER = 1e-6;

/** Its points' x and y in turn. */
type Contour = number[];

/** Fills an outline by the non-zero rule. It uses plain arithmetic only, so the bytes are the same everywhere. */
export function rasterise(path: readonly PathStep[], scale: number): Coverage {
  const contours = flatten(path, scale);
  const bounds = Float64Array.of(Infinity, Infinity, -Infinity, -Infinity);
  for (const contour of contours) {
    for (let i = 0; i < contour.length; i++) {
      bounds[i & 1] = Math.min(bounds[i & 1], contour[i]);
      bounds[2 + (i & 1)] = Math.max(bounds[2 + (i & 1)], contour[i]);
    }
  }
  if (bounds[0] === Infinity) return { left: 0, top: 0, width: 0, height: 0, alpha: new Uint8Array() };
  const left = Math.floor(bounds[0] + SLIVER);
  const top = Math.floor(bounds[1] + SLIVER);
  const width = Math.max(0, Math.ceil(bounds[2] - SLIVER) - left);
  const height = Math.max(0, Math.ceil(bounds[3] - SLIVER) - top);

  const covered = new Float64Array(width * height);
  const crossings = new Crossings(height * SCANLINES_PER_PIXEL);
  for (const contour of contours) crossings.trace(contour, left, top);
  const { first, next, across, winding } = crossings;
  for (let scanline = 0; scanline < first.length; scanline++) {
    const row = Math.floor(scanline / SCANLINES_PER_PIXEL) * width;
    for (let at = first[scanline], inside = 0; at >= 0 && next[at] >= 0; at = next[at]) {
      inside += winding[at];
      if (inside === 0) continue;
      const start = Math.max(0, across[at]);
      const end = Math.min(width, across[next[at]]);
      for (let x = Math.floor(start); x < end; x++) covered[row + x] += Math.min(end, x + 1) - Math.max(start, x);
    }
  }
  const alpha = new Uint8Array(covered.length);
  for (let i = 0; i < alpha.length; i++) alpha[i] = Math.round((covered[i] * 255) / SCANLINES_PER_PIXEL);
  return { left, top, width, height, alpha };
}

/** Where an outline crosses each scanline and which way, as a linked list for each, from left to right. */
class Crossings {
  readonly first: Int32Array;
  readonly next: number[] = [];
  readonly across: number[] = [];
  readonly winding: number[] = [];

  constructor(scanlines: number) {
    this.first = new Int32Array(scanlines).fill(-1);
  }

  trace(contour: Contour, left: number, top: number): void {
    const { first, next, across, winding } = this;
    for (let from = 0; from < contour.length; from += 2) {
      const to = (from + 2) % contour.length;
      const start = (contour[from + 1] - top) * SCANLINES_PER_PIXEL - 0.5;
      const end = (contour[to + 1] - top) * SCANLINES_PER_PIXEL - 0.5;
      for (let line = Math.ceil(Math.min(start, end)) | 0; line < Math.max(start, end); line++) {
        const x = contour[from] - left + ((contour[to] - contour[from]) * (line - start)) / (end - start);
        let before = -1;
        let after = first[line];
        for (; after >= 0 && across[after] <= x; after = next[after]) before = after;
        if (before < 0) first[line] = next.length;
        else next[before] = next.length;
        next.push(after);
        across.push(x);
        winding.push(end > start ? 1 : -1);
      }
    }
  }
}

function flatten(path: readonly PathStep[], scale: number): Contour[] {
  const contours: Contour[] = [];
  for (const { type, values } of path) {
    if (type === 'M') contours.push([]);
    const contour = contours[contours.length - 1];
    const points = values.map((value, i) => (i & 1 ? -value : value) * scale);
    if (points.length <= 2) {
      contour.push(...points);
      continue;
    }
    const controls = contour.slice(-2).concat(points);
    for (let i = 1; i <= CURVE_SEGMENTS; i++)
      contour.push(onCurve(controls, 0, i / CURVE_SEGMENTS), onCurve(controls, 1, i / CURVE_SEGMENTS));
  }
  return contours;
}

/** One coordinate of the point at `t` along a quadratic or cubic curve. */
function onCurve(controls: Contour, axis: number, t: number): number {
  const a = controls[axis];
  const b = controls[axis + 2];
  const c = controls[axis + 4];
  const s = 1 - t;
  return controls.length > 6
    ? s * s * s * a + 3 * s * t * (s * b + t * c) + t * t * t * controls[axis + 6]
    : s * s * a + 2 * s * t * b + t * t * c;
}
