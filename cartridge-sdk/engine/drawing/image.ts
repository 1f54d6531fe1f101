import { packPair, packSource } from '../../../console/spec/index.ts';

/** A rectangle of video memory. Get one from `assets.image`, or cut one from another. */
export class Image {
  /** @internal As the display list holds them. */
  readonly sourceWord: number;
  /** @internal */
  readonly sizeWord: number;

  constructor(
    private readonly page: number,
    private readonly u: number,
    private readonly v: number,
    readonly width: number,
    readonly height: number,
  ) {
    this.sourceWord = packSource(page, u, v);
    this.sizeWord = packPair(width, height);
  }

  /** A part of this image. It shares the pixels. */
  sub(x: number, y: number, width: number, height: number): Image {
    const fits = x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= this.width && y + height <= this.height;
    if (!fits || (x % 1) + (y % 1) + (width % 1) + (height % 1) !== 0) {
      throw new RangeError(
        `${width}×${height} at ${x}, ${y} is not whole pixels inside an image of ${this.width}×${this.height}`,
      );
    }
    return new Image(this.page, this.u + x, this.v + y, width, height);
  }

  /** Cuts the image into a grid, and answers its cells row by row. */
  tiles(width: number, height: number = width): Image[] {
    if (!(width > 0 && height > 0) || this.width % width !== 0 || this.height % height !== 0) {
      throw new RangeError(`an image of ${this.width}×${this.height} does not divide into tiles of ${width}×${height}`);
    }
    const columns = this.width / width;
    return Array.from({ length: columns * (this.height / height) }, (_, i) =>
      this.sub((i % columns) * width, Math.floor(i / columns) * height, width, height),
    );
  }
}
