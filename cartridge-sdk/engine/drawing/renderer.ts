import { BlendMode, modulate, SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../console/spec/index.ts';
import type { ColorLike } from '../../util/color.ts';
import { consolePort } from '../../util/console-port.ts';
import { defaultFont, setDefaultFont } from '../text/default-font.ts';
import type { Font, TextLike } from '../text/font.ts';
import { colorWord } from './color-words.ts';
import type { Image } from './image.ts';
import { Painter } from './painter.ts';
import type { Pen } from './pen.ts';

export type Blend = 'normal' | 'add';

/**
 * Draws, in the local space of the node whose `onDraw` it was given to. A colour left out is white. `z` adds to the
 * node's own; lower z is drawn first, and equal z keeps call order. Angles are radians, clockwise.
 *
 * `translate`, `rotate`, `scale`, `clip`, `tint`, `fade`, `blend` and `raise` last until the matching `pop`, or else
 * through the rest of the node and its children.
 */
export class Renderer {
  readonly width: number = SCREEN_WIDTH;
  readonly height: number = SCREEN_HEIGHT;
  /** @internal */
  readonly painter: Painter = new Painter(consolePort());
  // Each call fills the painter's `args` in itself: a helper that V8 did not inline would allocate its fractions.
  private readonly writer = this.painter.writer;

  /** The font for text calls that name none. */
  get font(): Font {
    return defaultFont();
  }

  set font(font: Font) {
    setDefaultFont(font);
  }

  /** Opens the draw phase, with an empty frame. The console does this each tick. */
  beginFrame(): void {
    this.painter.pens.reset();
    this.writer.begin();
    this.painter.isDrawing = true;
  }

  /** Closes the draw phase, and hands the frame to the console. */
  endFrame(): void {
    this.painter.isDrawing = false;
    this.writer.end();
  }

  rect(x: number, y: number, width: number, height: number, color?: ColorLike, z: number = 0): void {
    const { args } = this.painter;
    args[0] = x;
    args[1] = y;
    args[2] = width;
    args[3] = height;
    this.writer.z = z;
    this.painter.rect(colorWord(color));
  }

  line(x1: number, y1: number, x2: number, y2: number, color?: ColorLike, width: number = 1, z: number = 0): void {
    const { args } = this.painter;
    args[0] = x1;
    args[1] = y1;
    args[2] = x2;
    args[3] = y2;
    args[4] = width;
    this.writer.z = z;
    this.painter.line(colorWord(color));
  }

  // prettier-ignore
  triangle(
    x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, color?: ColorLike, z: number = 0,
  ): void {
    const { args } = this.painter;
    args[0] = x1;
    args[1] = y1;
    args[2] = x2;
    args[3] = y2;
    args[4] = x3;
    args[5] = y3;
    this.writer.z = z;
    this.painter.polygon(3, colorWord(color));
  }

  /** The corners go round the shape, either way. */
  // prettier-ignore
  quad(
    x1: number, y1: number, x2: number, y2: number, x3: number, y3: number, x4: number, y4: number,
    color?: ColorLike, z: number = 0,
  ): void {
    const { args } = this.painter;
    args[0] = x1;
    args[1] = y1;
    args[2] = x2;
    args[3] = y2;
    args[4] = x3;
    args[5] = y3;
    args[6] = x4;
    args[7] = y4;
    this.writer.z = z;
    this.painter.polygon(4, colorWord(color));
  }

  circle(x: number, y: number, radius: number, color?: ColorLike, z: number = 0): void {
    const { args } = this.painter;
    args[0] = x;
    args[1] = y;
    args[2] = radius;
    args[3] = radius;
    this.writer.z = z;
    this.painter.ellipse(colorWord(color));
  }

  /** The outline of a circle. Its `width` lies inside the radius. */
  ring(x: number, y: number, radius: number, color?: ColorLike, width: number = 1, z: number = 0): void {
    const { args } = this.painter;
    args[0] = x;
    args[1] = y;
    args[2] = radius;
    args[3] = width;
    this.writer.z = z;
    this.painter.ring(colorWord(color));
  }

  /** Draws an image centred on x, y, rotated and scaled about that point. */
  // prettier-ignore
  image(
    image: Image, x: number, y: number, angle: number = 0, scaleX: number = 1, scaleY: number = Math.abs(scaleX),
    tint?: ColorLike, z: number = 0,
  ): void {
    const { args } = this.painter;
    args[0] = x;
    args[1] = y;
    args[2] = angle;
    args[3] = scaleX;
    args[4] = scaleY;
    this.writer.z = z;
    this.painter.imageCentred(image, colorWord(tint));
  }

  /** Draws an image by its top-left corner. A negative scale mirrors it inside the same rectangle. */
  // prettier-ignore
  imageAt(
    image: Image, x: number, y: number, scaleX: number = 1, scaleY: number = Math.abs(scaleX),
    tint?: ColorLike, z: number = 0,
  ): void {
    const { args } = this.painter;
    args[0] = x;
    args[1] = y;
    args[2] = scaleX;
    args[3] = scaleY;
    this.writer.z = z;
    this.painter.imageAt(image, colorWord(tint));
  }

  /** Draws one line of text by its top-left corner. A character that the font lacks shows as a box. */
  text(text: TextLike, x: number, y: number, color?: ColorLike, z: number = 0, font: Font = defaultFont()): void {
    const line = text.toString();
    this.painter.args[0] = x;
    this.painter.args[1] = y;
    this.writer.z = z;
    this.painter.text(line, font, colorWord(color), line.length);
  }

  /** Works outside the draw phase too. */
  textWidth(text: TextLike, font: Font = defaultFont()): number {
    return font.textWidth(text);
  }

  /** The height of a line. Works outside the draw phase too. */
  textHeight(font: Font = defaultFont()): number {
    return font.height;
  }

  /** Whether any of this rectangle would show. What would not is left out anyway; this saves working it out. */
  isVisible(x: number, y: number, width: number, height: number): boolean {
    const { args } = this.painter;
    args[0] = x;
    args[1] = y;
    args[2] = width;
    args[3] = height;
    return this.painter.isVisible();
  }

  /** Remembers the transform, clip, tint, blend and z, for `pop` to bring back. */
  push(): void {
    this.painter.checkDrawing();
    this.painter.pens.push();
  }

  pop(): void {
    this.painter.checkDrawing();
    this.painter.pens.pop();
  }

  translate(x: number, y: number): void {
    this.editPen().translate(x, y);
  }

  rotate(angle: number): void {
    const { args } = this.painter;
    args[0] = angle;
    args[1] = 1;
    args[2] = 1;
    this.editPen().turn(args, 0);
  }

  scale(x: number, y: number = x): void {
    const { args } = this.painter;
    args[0] = 0;
    args[1] = x;
    args[2] = y;
    this.editPen().turn(args, 0);
  }

  /** Narrows the clip to this rectangle, or under a rotation to its bounding box. */
  clip(x: number, y: number, width: number, height: number): void {
    this.painter.checkDrawing();
    const { args } = this.painter;
    args[0] = x;
    args[1] = y;
    args[2] = width;
    args[3] = height;
    this.painter.clip();
  }

  /** Multiplies the colours of what follows. */
  tint(color: ColorLike): void {
    const pen = this.editPen();
    pen.tint = modulate(pen.tint, colorWord(color));
  }

  /** Multiplies the alpha of what follows by `opacity`, from 0 to 1. */
  fade(opacity: number): void {
    const pen = this.editPen();
    pen.tint = modulate(pen.tint, (Math.round(Math.min(Math.max(opacity, 0), 1) * 255) << 24) | 0xff_ffff);
  }

  blend(mode: Blend): void {
    if (mode !== 'normal' && mode !== 'add') throw new RangeError(`blend takes 'normal' or 'add', got ${mode}`);
    this.editPen().blend = mode === 'add' ? BlendMode.Add : BlendMode.Normal;
  }

  /** Adds to the z of what follows. */
  raise(z: number): void {
    this.editPen().z += z;
  }

  private editPen(): Pen {
    this.painter.checkDrawing();
    return this.painter.pens.edit();
  }
}
