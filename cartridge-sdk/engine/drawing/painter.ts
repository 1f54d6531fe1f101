import { registers } from '../../../console/spec/math/exact-arithmetic.ts';
import { sinCosInPlace } from '../../../console/spec/math/trigonometry.ts';
import { Op, OpWords, packPair, type Port, sharing, Source } from '../../../console/spec/index.ts';
import { FONT_UNIT_BITS, FONT_UNITS } from '../../util/asset-index.ts';
import type { Font } from '../text/font.ts';
import { DisplayWriter } from './display-writer.ts';
import { Image } from './image.ts';
import { type Pen, PenStack, snap } from './pen.ts';

/** Moves a line off the boundary between two pixels, so that one along y = 10 lights row 10. */
const LINE_NUDGE = 1 / 16;

const FAR = 1 << 24;

const MAX_RING_SIDES = 128;

export function flipsOf(flipX: boolean, flipY: boolean): number {
  return (flipX ? Source.FlipX : 0) | (flipY ? Source.FlipY : 0);
}

/**
 * Does the work behind the Renderer's calls: transforms a shape, leaves it out when it misses the clip, and writes it.
 * Numbers arrive in `args`, because a fraction passed to a function too large to inline is allocated on the heap.
 */
export class Painter extends sharing({
  args: new Float64Array(8),
  /** Left, top, right and bottom on screen of the shape last measured. */
  bounds: new Float64Array(4),
}) {
  readonly pens: PenStack = new PenStack();
  readonly writer: DisplayWriter;
  isDrawing = false;
  private lastClipId = 0;
  private readonly pen: Pen = this.pens.pen;

  constructor(port: Port) {
    super();
    this.writer = new DisplayWriter(port, this.pen);
  }

  checkDrawing(): void {
    if (!this.isDrawing) throw new Error('drawing is only allowed in the draw phase; move this call into onDraw');
  }

  /** args: x, y, width, height. */
  rect(color: number): void {
    const { args, pen, bounds, writer } = this;
    this.checkDrawing();
    if (!(args[2] > 0 && args[3] > 0)) return;
    if (pen.isPlain) {
      bounds[0] = args[0] + pen.tx;
      bounds[1] = args[1] + pen.ty;
      bounds[2] = args[0] + args[2] + pen.tx;
      bounds[3] = args[1] + args[3] + pen.ty;
    } else {
      this.rectToCorners();
      if (pen.b !== 0 || pen.c !== 0) return this.polygon(4, color);
      this.measureCorners(4);
    }
    if (!this.touchesClip()) return;
    // Quicker than Math.max and Math.min, which must look out for NaN and -0.
    const left = bounds[0] > pen.left ? snap(bounds[0]) | 0 : pen.left;
    const top = bounds[1] > pen.top ? snap(bounds[1]) | 0 : pen.top;
    const right = bounds[2] < pen.right ? snap(bounds[2]) | 0 : pen.right;
    const bottom = bounds[3] < pen.bottom ? snap(bounds[3]) | 0 : pen.bottom;
    const at = left < right && top < bottom ? writer.reserve(OpWords.Rect) : -1;
    if (at < 0) return;
    writer.words[at] = Op.Rect;
    writer.words[at + 1] = packPair(left, top);
    writer.words[at + 2] = packPair(right, bottom);
    writer.words[at + 3] = writer.tinted(color);
  }

  /** args: both ends, then the width. */
  line(color: number): void {
    const { args, pen } = this;
    const dx = args[2] - args[0];
    const dy = args[3] - args[1];
    const reach = args[4] / 2 / Math.sqrt(dx * dx + dy * dy);
    args[4] = args[2] - dy * reach;
    args[5] = args[3] + dx * reach;
    args[6] = args[0] - dy * reach;
    args[7] = args[1] + dx * reach;
    for (let i = 0; i < 4; i++) args[i] += i & 1 ? -dx * reach : dy * reach;
    const { tx, ty } = pen;
    pen.tx += LINE_NUDGE;
    pen.ty += LINE_NUDGE;
    this.polygon(4, color);
    pen.tx = tx;
    pen.ty = ty;
  }

  /** args: three or four corners. */
  polygon(corners: number, color: number): void {
    this.checkDrawing();
    this.measureCorners(corners);
    this.writeShape(corners === 3 ? Op.Triangle : Op.Quad, corners * 2, color);
  }

  /** args: the centre, then the two radii. */
  ellipse(color: number): void {
    const { args, bounds } = this;
    this.checkDrawing();
    if (!(args[2] > 0 && args[3] > 0)) return;
    args[5] = args[3];
    args[3] = args[4] = 0;
    this.transformBasis();
    for (let axis = 0; axis < 2; axis++) {
      const reach = Math.abs(args[2 + axis]) + Math.abs(args[4 + axis]);
      bounds[axis] = args[axis] - reach;
      bounds[2 + axis] = args[axis] + reach;
    }
    this.writeShape(Op.Ellipse, 6, color);
  }

  /** args: the centre, the radius and the width. Its quads share their edges, so no pixel is blended twice. */
  ring(color: number): void {
    const { args, pen } = this;
    this.checkDrawing();
    const x = args[0];
    const y = args[1];
    const outer = args[2];
    const inner = Math.max(0, outer - args[3]);
    if (!(outer > inner)) return;
    const scale = Math.sqrt(Math.max(pen.a * pen.a + pen.b * pen.b, pen.c * pen.c + pen.d * pen.d));
    // Enough to stay within a third of a pixel of the circle, and the same in each quarter.
    const sides = Math.min(4 * Math.ceil(Math.sqrt(outer * scale) + 1), MAX_RING_SIDES);
    registers[0] = (2 * Math.PI) / sides;
    sinCosInPlace();
    const stepSin = registers[0];
    const stepCos = registers[1];
    for (let side = 1, cos = 1, sin = 0; side <= sides; side++) {
      args[0] = x + inner * cos;
      args[1] = y + inner * sin;
      args[2] = x + outer * cos;
      args[3] = y + outer * sin;
      const nextCos = side === sides ? 1 : cos * stepCos - sin * stepSin;
      sin = side === sides ? 0 : sin * stepCos + cos * stepSin;
      cos = nextCos;
      args[4] = x + outer * cos;
      args[5] = y + outer * sin;
      args[6] = x + inner * cos;
      args[7] = y + inner * sin;
      this.polygon(4, color);
    }
  }

  /** args: the centre, the angle, and both scales. */
  imageCentred(image: Image, tint: number): void {
    const { args } = this;
    this.checkImage(image);
    const width = image.width * args[3];
    const height = image.height * args[4];
    registers[0] = args[2];
    sinCosInPlace();
    const sin = registers[0];
    const cos = registers[1];
    args[2] = width * cos;
    args[3] = width * sin;
    args[4] = -height * sin;
    args[5] = height * cos;
    args[0] -= (args[2] + args[4]) / 2;
    args[1] -= (args[3] + args[5]) / 2;
    this.sprite(image, tint);
  }

  /** args: the top-left corner, and both scales. */
  imageAt(image: Image, tint: number): void {
    const { args, pen } = this;
    this.checkImage(image);
    if (pen.isPlain && Math.abs(args[2]) === 1 && Math.abs(args[3]) === 1) {
      const x = snap(args[0] + pen.tx);
      const y = snap(args[1] + pen.ty);
      // Also false for NaN. Anything nearer is a small whole number, which costs nothing to pass.
      if (Math.abs(x) + Math.abs(y) < FAR) this.blit(image, x | 0, y | 0, flipsOf(args[2] < 0, args[3] < 0), tint);
      return;
    }
    args[2] *= image.width;
    args[5] = args[3] * image.height;
    args[3] = args[4] = 0;
    // A mirrored image starts from the far side of the same rectangle.
    args[0] -= Math.min(args[2], 0);
    args[1] -= Math.min(args[5], 0);
    this.sprite(image, tint);
  }

  /** An image at its own size, with its top-left corner given in half pixels, for the engine's own sprites. */
  imageAtHalves(image: Image, halvesX: number, halvesY: number, flips: number, tint: number): void {
    const { args, pen } = this;
    if (pen.isPlain) {
      const x = snap(pen.tx + halvesX * 0.5);
      const y = snap(pen.ty + halvesY * 0.5);
      if (Math.abs(x) + Math.abs(y) < FAR) this.blit(image, x | 0, y | 0, flips, tint);
      return;
    }
    args[0] = halvesX / 2;
    args[1] = halvesY / 2;
    args[2] = flips & Source.FlipX ? -1 : 1;
    args[3] = flips & Source.FlipY ? -1 : 1;
    this.imageAt(image, tint);
  }

  /** args: the top-left corner. Only the first `length` code units are drawn. */
  text(text: string, font: Font, color: number, length: number): void {
    const { args, pen } = this;
    this.checkDrawing();
    if (pen.isPlain) return this.plainText(text, font, color, length);
    const x = args[0];
    const y = args[1];
    for (const { cursor } = font.walk(text); cursor.index < length && font.next();) {
      const { image, offsetX, offsetY } = cursor.glyph;
      if (image === null) continue;
      args[0] = x + Math.round(cursor.position / FONT_UNITS) + offsetX;
      args[1] = y + offsetY;
      args[2] = args[3] = 1;
      this.imageAt(image, color);
    }
  }

  /** args: x, y, width, height. Under a rotation the clip is the rectangle's bounding box. */
  clip(): void {
    const { bounds } = this;
    const pen = this.pens.edit();
    this.args[2] = Math.max(0, this.args[2]);
    this.args[3] = Math.max(0, this.args[3]);
    this.rectToCorners();
    this.measureCorners(4);
    pen.left = Math.min(Math.max(snap(bounds[0]), pen.left), pen.right) | 0;
    pen.top = Math.min(Math.max(snap(bounds[1]), pen.top), pen.bottom) | 0;
    pen.right = Math.max(Math.min(snap(bounds[2]), pen.right), pen.left) | 0;
    pen.bottom = Math.max(Math.min(snap(bounds[3]), pen.bottom), pen.top) | 0;
    pen.clipId = this.lastClipId = (this.lastClipId % 0x3fff_ffff) + 1;
  }

  /** args: x, y, width, height. */
  isVisible(): boolean {
    this.rectToCorners();
    this.measureCorners(4);
    return this.touchesClip();
  }

  /** The line snaps as a whole, or its letters would shuffle as it moves. From there on it is all whole numbers. */
  private plainText(text: string, font: Font, color: number, length: number): void {
    const { args, pen } = this;
    const left = snap(args[0] + pen.tx);
    const top = snap(args[1] + pen.ty);
    if (!(Math.abs(left) + Math.abs(top) < FAR)) return;
    const x = left | 0;
    const y = top | 0;
    for (const { cursor } = font.walk(text); cursor.index < length && font.next();) {
      const { image, offsetX, offsetY } = cursor.glyph;
      const along = (cursor.position + FONT_UNITS / 2) >> FONT_UNIT_BITS;
      if (image !== null) this.blit(image, x + along + offsetX, y + offsetY, 0, color);
    }
  }

  private checkImage(image: Image): void {
    this.checkDrawing();
    if (!(image instanceof Image)) throw new TypeError(`expected an Image from assets.image(), got ${String(image)}`);
  }

  private blit(image: Image, x: number, y: number, flips: number, tint: number): void {
    const { pen } = this;
    if (x < pen.right && y < pen.bottom && x + image.width > pen.left && y + image.height > pen.top) {
      this.writer.blit(image.sourceWord | flips, image.sizeWord, x, y, tint);
    }
  }

  /** args: the image's first corner, then its top edge and its left edge as vectors. */
  private sprite(image: Image, tint: number): void {
    const { args, bounds, writer } = this;
    this.transformBasis();
    for (let axis = 0; axis < 2; axis++) {
      const across = args[2 + axis];
      const down = args[4 + axis];
      // Half of a number plus or minus its size is its part above or below zero, and takes no branch.
      bounds[axis] = args[axis] + (across - Math.abs(across)) / 2 + (down - Math.abs(down)) / 2;
      bounds[2 + axis] = args[axis] + (across + Math.abs(across)) / 2 + (down + Math.abs(down)) / 2;
    }
    if (!this.touchesClip()) return;
    if (args[3] === 0 && args[4] === 0 && Math.abs(args[2]) === image.width && Math.abs(args[5]) === image.height) {
      return this.blit(image, snap(bounds[0]) | 0, snap(bounds[1]) | 0, flipsOf(args[2] < 0, args[5] < 0), tint);
    }
    const at = writer.reserve(OpWords.Sprite);
    if (at < 0) return;
    writer.words[at] = image.sourceWord | Op.Sprite;
    writer.words[at + 1] = image.sizeWord;
    writer.words[at + 2] = writer.tinted(tint);
    for (let i = 0; i < 6; i++) writer.floats[at + 3 + i] = args[i];
  }

  private writeShape(op: Op, numbers: number, color: number): void {
    const { writer } = this;
    const at = this.touchesClip() ? writer.reserve(2 + numbers) : -1;
    if (at < 0) return;
    writer.words[at] = op;
    writer.words[at + 1] = writer.tinted(color);
    for (let i = 0; i < numbers; i++) writer.floats[at + 2 + i] = this.args[i];
  }

  private rectToCorners(): void {
    const { args } = this;
    args[5] = args[7] = args[1] + args[3];
    args[2] = args[4] = args[0] + args[2];
    args[3] = args[1];
    args[6] = args[0];
  }

  /** Moves a point and two vectors from local space to the screen. */
  private transformBasis(): void {
    const { args, pen } = this;
    this.transformVectors(3);
    args[0] += pen.tx;
    args[1] += pen.ty;
  }

  /** Moves corners from local space to the screen, and sets the bounds round them. */
  private measureCorners(count: number): void {
    const { args, pen, bounds } = this;
    this.transformVectors(count);
    bounds[0] = bounds[1] = Infinity;
    bounds[2] = bounds[3] = -Infinity;
    for (let i = 0; i < count * 2; i++) {
      args[i] += i & 1 ? pen.ty : pen.tx;
      bounds[i & 1] = Math.min(bounds[i & 1], args[i]);
      bounds[2 + (i & 1)] = Math.max(bounds[2 + (i & 1)], args[i]);
    }
  }

  private transformVectors(count: number): void {
    const { args, pen } = this;
    if (pen.isPlain) return;
    for (let i = 0; i < count * 2; i += 2) {
      const x = args[i];
      args[i] = pen.a * x + pen.c * args[i + 1];
      args[i + 1] = pen.b * x + pen.d * args[i + 1];
    }
  }

  /** False for bounds that hold a NaN, which keeps NaN out of the list. */
  private touchesClip(): boolean {
    const { bounds, pen } = this;
    return bounds[0] < pen.right && bounds[1] < pen.bottom && bounds[2] > pen.left && bounds[3] > pen.top;
  }
}
