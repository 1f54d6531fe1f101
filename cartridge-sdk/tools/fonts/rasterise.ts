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

type Point = readonly [x: number, y: number];

/** Fills an outline by the non-zero rule. It uses plain arithmetic only, so the bytes are the same everywhere. */
export function rasterise(path: readonly PathStep[], scale: number): Coverage {
  const contours = flatten(path, scale);
  const points = contours.flat();
  if (points.length === 0) return { left: 0, top: 0, width: 0, height: 0, alpha: new Uint8Array() };
  const [[left, right], [top, bottom]] = [0, 1].map((axis) => [
    Math.floor(points.reduce((least, point) => Math.min(least, point[axis]), Infinity) + SLIVER),
    Math.ceil(points.reduce((most, point) => Math.max(most, point[axis]), -Infinity) - SLIVER),
  ]);
  const width = Math.max(0, right - left);
  const height = Math.max(0, bottom - top);

  const covered = new Float64Array(width * height);
  crossingsByScanline(contours, left, top, height).forEach((crossings, scanline) => {
    const row = Math.floor(scanline / SCANLINES_PER_PIXEL) * width;
    crossings.sort((a, b) => a[0] - b[0]);
    for (let i = 0, winding = 0; i < crossings.length - 1; i++) {
      winding += crossings[i][1];
      if (winding === 0) continue;
      const start = Math.max(0, crossings[i][0]);
      const end = Math.min(width, crossings[i + 1][0]);
      for (let x = Math.floor(start); x < end; x++) covered[row + x] += Math.min(end, x + 1) - Math.max(start, x);
    }
  });
  const alpha = new Uint8Array(covered.map((sum) => Math.round((sum * 255) / SCANLINES_PER_PIXEL)));
  return { left, top, width, height, alpha };
}

/** For each scanline, where the outline crosses it and which way. */
function crossingsByScanline(contours: Point[][], left: number, top: number, height: number): [number, number][][] {
  const scanlines = Array.from({ length: height * SCANLINES_PER_PIXEL }, (): [number, number][] => []);
  for (const contour of contours) {
    contour.forEach((from, i) => {
      const to = contour[(i + 1) % contour.length];
      const start = (from[1] - top) * SCANLINES_PER_PIXEL - 0.5;
      const end = (to[1] - top) * SCANLINES_PER_PIXEL - 0.5;
      for (let line = Math.ceil(Math.min(start, end)); line < Math.max(start, end); line++) {
        scanlines[line].push([
          from[0] - left + ((to[0] - from[0]) * (line - start)) / (end - start),
          Math.sign(end - start),
        ]);
      }
    });
  }
  return scanlines;
}

function flatten(path: readonly PathStep[], scale: number): Point[][] {
  const contours: Point[][] = [];
  for (const { type, values } of path) {
    if (type === 'M') contours.push([]);
    const contour = contours[contours.length - 1];
    const points: Point[] = [];
    for (let i = 0; i < values.length; i += 2) points.push([values[i] * scale, -values[i + 1] * scale]);
    if (points.length < 2) {
      contour.push(...points);
      continue;
    }
    const controls = [contour[contour.length - 1], ...points];
    for (let i = 1; i <= CURVE_SEGMENTS; i++) contour.push(pointOnCurve(controls, i / CURVE_SEGMENTS));
  }
  return contours;
}

function pointOnCurve(controls: readonly Point[], t: number): Point {
  const [a, b, c, d] = controls;
  const s = 1 - t;
  const along = (axis: number): number =>
    d
      ? s * s * s * a[axis] + 3 * s * t * (s * b[axis] + t * c[axis]) + t * t * t * d[axis]
      : s * s * a[axis] + 2 * s * t * b[axis] + t * t * c[axis];
  return [along(0), along(1)];
}
