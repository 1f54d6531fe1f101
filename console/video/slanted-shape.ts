// Turns a shape given in floats into the box and whole-number detail that frame.ts describes.
import { sharing } from '../spec/index.ts';
import { Detail, ELLIPSE_RADIUS } from './frame.ts';

/** Just past a pixel's centre, so that a mirrored sprite covers the pixels that the plain one does. */
const SAMPLE = 0.5 + 1 / 256;
/** Triangle corners snap to sixteenths of a pixel. */
const SUBPIXELS = 16;
/** A function stays below this all over its box, which leaves 32-bit arithmetic room to spare. */
const MAX_VALUE = 1 << 30;
const MAX_EDGE_STEP = 1 << 19;
/** Past this, edges are approximate and a strip fitted to the corners might cut them. */
const MAX_STRIP_COORDINATE = 16_000;

export class Box {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
}

export class SlantedShape extends sharing({
  /** The caller puts the shape's points and vectors here, as the display list orders them. */
  input: new Float64Array(6),
  corners: new Float64Array(8),
  /** Left, top, right and bottom, before clipping. */
  bounds: new Float64Array(4),
  /** a, b and c of two linear functions, before rounding. */
  exact: new Float64Array(6),
}) {
  readonly box: Box = new Box();
  /** The pixels that drawing it may touch. */
  area = 0;

  private readonly detailFloats: Float32Array;

  constructor(
    private readonly details: Int32Array,
    private readonly clip: Box,
  ) {
    super();
    this.detailFloats = new Float32Array(details.buffer);
  }

  /** Each of these writes the detail at word `at`, and answers false when there is nothing to draw. */
  sprite(at: number, u: number, v: number, width: number, height: number): boolean {
    const { input, exact, details, box } = this;
    if (!this.encloseParallelogram(at, 0)) return false;
    const determinant = input[2] * input[5] - input[3] * input[4];
    const x = box.left + SAMPLE - input[0];
    const y = box.top + SAMPLE - input[1];
    exact[0] = (width * input[5]) / determinant;
    exact[1] = (-width * input[4]) / determinant;
    exact[2] = exact[0] * x + exact[1] * y;
    exact[3] = (-height * input[3]) / determinant;
    exact[4] = (height * input[2]) / determinant;
    exact[5] = exact[3] * x + exact[4] * y;
    const shift = this.roundFunctions(at, Math.max(width, height));
    details[at + 3] = width << shift;
    details[at + Detail.Row + 3] = height << shift;
    details[at + Detail.U] = u;
    details[at + Detail.V] = v;
    return shift >= 0;
  }

  ellipse(at: number): boolean {
    const { input, exact, box } = this;
    if (!this.encloseParallelogram(at, -1)) return false;
    // The same ellipse as a circle that is sheared sideways only, which makes each row one span.
    const halfHeight = Math.sqrt(input[3] * input[3] + input[5] * input[5]);
    const halfWidth = Math.abs(input[2] * input[5] - input[3] * input[4]) / halfHeight;
    const shear = (input[2] * input[3] + input[4] * input[5]) / (halfHeight * halfHeight);
    const x = box.left + 0.5 - input[0];
    const y = box.top + 0.5 - input[1];
    exact[0] = ELLIPSE_RADIUS / halfWidth;
    exact[1] = -shear * exact[0];
    exact[2] = exact[0] * x + exact[1] * y;
    exact[3] = 0;
    exact[4] = ELLIPSE_RADIUS / halfHeight;
    exact[5] = exact[4] * y;
    return this.roundFunctions(at, ELLIPSE_RADIUS) >= 0;
  }

  triangle(at: number): boolean {
    const { input, corners, bounds } = this;
    for (let i = 0; i < 6; i++) corners[i] = Math.round(input[i] * SUBPIXELS) / SUBPIXELS;
    const turn =
      (corners[2] - corners[0]) * (corners[5] - corners[1]) - (corners[3] - corners[1]) * (corners[4] - corners[0]);
    for (let axis = 0; axis < 2; axis++) {
      bounds[axis] = Math.min(corners[axis], corners[2 + axis], corners[4 + axis]);
      bounds[2 + axis] = Math.max(corners[axis], corners[2 + axis], corners[4 + axis]);
    }
    if (turn === 0 || !this.enclose(at)) return false;
    if (this.mayLean) this.leanStrip(at, 3);
    for (let edge = 0; edge < 3; edge++) {
      const from = edge * 2;
      const to = (from + 2) % 6;
      if (turn > 0) this.writeEdge(at + edge * Detail.Row, from, to);
      else this.writeEdge(at + edge * Detail.Row, to, from);
    }
    return true;
  }

  /** Worked out in one direction and then negated, so two triangles that share an edge leave no gap and no overlap. */
  private writeEdge(at: number, from: number, to: number): void {
    const { corners, details, box } = this;
    const rise = corners[to + 1] - corners[from + 1];
    const ownsTies = rise < 0 || (rise === 0 && corners[to] > corners[from]);
    const first = ownsTies ? from : to;
    const second = ownsTies ? to : from;
    let a = (corners[first + 1] - corners[second + 1]) * SUBPIXELS;
    let b = (corners[second] - corners[first]) * SUBPIXELS;
    let c = a * (0.5 - corners[first]) + b * (0.5 - corners[first + 1]);
    const shrink = Math.min(1, MAX_EDGE_STEP / Math.max(a, Math.abs(b)));
    a = Math.round(a * shrink);
    b = Math.round(b * shrink);
    c = Math.max(-MAX_VALUE, Math.min(MAX_VALUE, Math.floor(c * shrink))) + a * box.left + b * box.top;
    details[at] = ownsTies ? a : -a;
    details[at + 1] = ownsTies ? b : -b;
    details[at + 2] = ownsTies ? c : -c - 1;
  }

  /** Of origin + s * first + t * second, for s and t from `low` to 1. */
  private encloseParallelogram(at: number, low: number): boolean {
    const { input, corners, bounds } = this;
    for (let axis = 0; axis < 2; axis++) {
      // Each vector's middle and half length, which takes no branch, as Math.min would.
      const first = (input[2 + axis] * (1 + low)) / 2;
      const second = (input[4 + axis] * (1 + low)) / 2;
      const firstReach = (Math.abs(input[2 + axis]) * (1 - low)) / 2;
      const secondReach = (Math.abs(input[4 + axis]) * (1 - low)) / 2;
      const origin = input[axis];
      bounds[axis] = origin + (first - firstReach) + (second - secondReach);
      bounds[2 + axis] = origin + (first + firstReach) + (second + secondReach);
    }
    if (!this.enclose(at)) return false;
    if (!this.mayLean) return true;
    for (let corner = 0; corner < 4; corner++) {
      const s = corner === 1 || corner === 2 ? 1 : low;
      const t = corner >= 2 ? 1 : low;
      corners[corner * 2] = input[0] + s * input[2] + t * input[4];
      corners[corner * 2 + 1] = input[1] + s * input[3] + t * input[5];
    }
    this.leanStrip(at, 4);
    return true;
  }

  /** Makes the box, and an upright strip, from the bounds. */
  private enclose(at: number): boolean {
    const { bounds, clip, box } = this;
    const left = Math.max(clip.left, Math.ceil(bounds[0] - SAMPLE));
    const top = Math.max(clip.top, Math.ceil(bounds[1] - SAMPLE));
    const right = Math.min(clip.right, Math.ceil(bounds[2] - 0.5));
    const bottom = Math.min(clip.bottom, Math.ceil(bounds[3] - 0.5));
    if (!(left < right && top < bottom && bounds[2] - bounds[0] + (bounds[3] - bounds[1]) < Infinity)) return false;
    box.left = left | 0;
    box.top = top | 0;
    box.right = right | 0;
    box.bottom = bottom | 0;
    this.area = Math.imul(box.right - box.left, box.bottom - box.top);

    const floats = this.detailFloats;
    floats[at + Detail.StripLeft] = left;
    floats[at + Detail.StripWidth] = right - left;
    floats[at + Detail.StripSlope] = 0;
    return true;
  }

  private get mayLean(): boolean {
    const { bounds, box } = this;
    return box.right - box.left > 32 && Math.max(-bounds[0], -bounds[1], bounds[2], bounds[3]) < MAX_STRIP_COORDINATE;
  }

  /** Leans the strip along the longest edge, if that makes it much narrower than the box. */
  private leanStrip(at: number, cornerCount: number): void {
    const { corners, box } = this;
    let slope = 0;
    for (let i = 0, longest = 0; i < cornerCount * 2; i += 2) {
      const next = (i + 2) % (cornerCount * 2);
      const run = corners[next] - corners[i];
      const rise = corners[next + 1] - corners[i + 1];
      if (run * run + rise * rise <= longest) continue;
      longest = run * run + rise * rise;
      slope = run / rise;
    }
    let left = Infinity;
    let right = -Infinity;
    for (let i = 0; i < cornerCount * 2; i += 2) {
      const xAtTop = corners[i] - slope * (corners[i + 1] - box.top);
      left = Math.min(left, xAtTop);
      right = Math.max(right, xAtTop);
    }
    const margin = 1 + Math.abs(slope) / 8;
    const width = right - left + 2 * margin;
    if (!(width * 2 < box.right - box.left)) return;
    this.detailFloats[at + Detail.StripLeft] = left - margin;
    this.detailFloats[at + Detail.StripWidth] = width;
    this.detailFloats[at + Detail.StripSlope] = slope;
    this.area = (Math.fround(width) * (box.bottom - box.top)) | 0;
  }

  /** Stores both functions with as many fraction bits as fit, and answers how many: negative when none do. */
  private roundFunctions(at: number, limit: number): number {
    const { exact, details, box } = this;
    const width = box.right - box.left;
    const height = box.bottom - box.top;
    const largest = Math.max(
      limit,
      Math.abs(exact[0]) * width + Math.abs(exact[1]) * height + Math.abs(exact[2]),
      Math.abs(exact[3]) * width + Math.abs(exact[4]) * height + Math.abs(exact[5]),
    );
    if (!(largest < MAX_VALUE)) return -1;
    const shift = Math.clz32(largest) - 2;
    const scale = 1 << shift;
    for (let i = 0; i < 3; i++) {
      // Math.round branches on the fraction, which no processor can foresee.
      details[at + i] = Math.floor(exact[i] * scale + 0.5);
      details[at + Detail.Row + i] = Math.floor(exact[3 + i] * scale + 0.5);
    }
    details[at + Detail.Shift] = shift;
    return shift;
  }
}
