import { positive } from './options.ts';

export interface CollisionBoxOptions {
  readonly offsetX?: number;
  readonly offsetY?: number;
  readonly width: number;
  readonly height: number;
}

export interface FeetOptions {
  readonly spriteWidth: number;
  readonly spriteHeight: number;
  readonly width: number;
  readonly height: number;
}

/** A rectangle placed by its top-left corner from a node's origin, whatever size the node's picture is. */
export class CollisionBox {
  readonly offsetX: number;
  readonly offsetY: number;
  readonly width: number;
  readonly height: number;

  constructor({ offsetX = 0, offsetY = 0, width, height }: CollisionBoxOptions) {
    this.offsetX = offsetX;
    this.offsetY = offsetY;
    this.width = positive('width', width);
    this.height = positive('height', height);
    Object.freeze(this);
  }

  /** A box at the feet of a sprite that is drawn by its top-left corner. */
  static bottomAnchored({ spriteWidth, spriteHeight, width, height }: FeetOptions): CollisionBox {
    return new CollisionBox({ offsetX: (spriteWidth - width) / 2, offsetY: spriteHeight - height, width, height });
  }

  /** A box round the node's origin. */
  static centered(width: number, height: number): CollisionBox {
    return new CollisionBox({ offsetX: -width / 2, offsetY: -height / 2, width, height });
  }

  /** A box that stands on the node's origin, for a sprite with the anchor `bottom`. */
  static standing(width: number, height: number): CollisionBox {
    return new CollisionBox({ offsetX: -width / 2, offsetY: -height, width, height });
  }

  /** Left, top, width and height for a node at x, y. Pass `out` to reuse an array. */
  aabb(x: number, y: number, out: number[] = []): number[] {
    out[0] = x + this.offsetX;
    out[1] = y + this.offsetY;
    out[2] = this.width;
    out[3] = this.height;
    return out;
  }
}
