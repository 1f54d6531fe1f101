import type { ColorLike } from '../../util/color.ts';
import { colorWord } from '../drawing/color-words.ts';
import type { Image } from '../drawing/image.ts';
import type { Renderer } from '../drawing/renderer.ts';

/** Anything that can fill a rectangle of any size. */
export interface Backdrop {
  draw(r: Renderer, x: number, y: number, width: number, height: number): void;
}

/** An image whose corners keep their size while its edges and middle stretch. */
export class NineSlice implements Backdrop {
  /** Row by row; null where a border is 0 wide. */
  private readonly parts: readonly (Image | null)[];
  /** Where the three columns start and end, then the three rows. */
  private readonly cuts = new Int32Array(8);

  /** The borders are in pixels of the image. */
  constructor(
    image: Image,
    private readonly left: number,
    private readonly top: number = left,
    private readonly right: number = left,
    private readonly bottom: number = top,
  ) {
    if (left + right >= image.width || top + bottom >= image.height) {
      throw new RangeError(`these borders leave no middle in an image of ${image.width}×${image.height}`);
    }
    const { cuts } = this;
    this.cut(image.width, image.height);
    this.parts = Array.from({ length: 9 }, (_, i) => {
      const [column, row] = [i % 3, 4 + Math.floor(i / 3)];
      const [width, height] = [cuts[column + 1] - cuts[column], cuts[row + 1] - cuts[row]];
      return width * height === 0 ? null : image.sub(cuts[column], cuts[row], width, height);
    });
  }

  draw(r: Renderer, x: number, y: number, width: number, height: number, tint?: ColorLike, z: number = 0): void {
    const { cuts, parts } = this;
    if (!(width > 0 && height > 0)) return;
    const { painter } = r;
    const { args } = painter;
    const left = Math.round(x);
    const top = Math.round(y);
    const color = colorWord(tint);
    painter.writer.z = z;
    this.cut(Math.round(width), Math.round(height));
    for (let i = 0; i < parts.length; i++) {
      const part = parts[i];
      const column = i % 3;
      const row = 4 + (i - column) / 3;
      if (part === null) continue;
      args[0] = left + cuts[column];
      args[1] = top + cuts[row];
      args[2] = (cuts[column + 1] - cuts[column]) / part.width;
      args[3] = (cuts[row + 1] - cuts[row]) / part.height;
      painter.imageAt(part, color);
    }
  }

  private cut(width: number, height: number): void {
    cutAxis(this.cuts, 0, width, this.left, this.right);
    cutAxis(this.cuts, 4, height, this.top, this.bottom);
  }
}

/** Borders that do not fit share the room there is. */
function cutAxis(cuts: Int32Array, at: number, size: number, before: number, after: number): void {
  cuts[at + 1] = before + after > size ? (before * size) / (before + after) : before;
  cuts[at + 2] = Math.max(cuts[at + 1], size - after);
  cuts[at + 3] = size;
}
