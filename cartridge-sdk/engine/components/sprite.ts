import { Color } from '../../util/color.ts';
import { checkKeys } from '../../util/options.ts';
import { suggest } from '../../util/suggest.ts';
import { Image } from '../drawing/image.ts';
import { flipsOf } from '../drawing/painter.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { Component } from '../scene/component.ts';

/** In halves of the picture's width and height. */
const ANCHORS = { center: [1, 1], 'top-left': [0, 0], bottom: [1, 2] } as const;

/** The point of the picture that lies on the node's origin. `bottom` is the middle of its lower edge. */
export type Anchor = keyof typeof ANCHORS;

export function anchorHalves(anchor: Anchor): readonly [x: number, y: number] {
  if (Object.hasOwn(ANCHORS, anchor)) return ANCHORS[anchor];
  throw new RangeError(`no such anchor '${anchor}'. ${suggest(anchor, Object.keys(ANCHORS))}`);
}

export interface SpriteOptions {
  /** `center` when left out. */
  readonly anchor?: Anchor;
  readonly tint?: Color;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  /** Adds to the node's. */
  readonly z?: number;
}

/** What Sprite and AnimatedSprite share. */
export abstract class Picture extends Component {
  visible = true;
  tint: Color;
  flipX: boolean;
  flipY: boolean;
  z: number;
  protected readonly anchorX: number;
  protected readonly anchorY: number;

  constructor(options: SpriteOptions) {
    super();
    checkKeys(new.target.name, options, ['anchor', 'tint', 'flipX', 'flipY', 'z']);
    const { anchor = 'center', tint, flipX = false, flipY = false, z = 0 } = options;
    [this.anchorX, this.anchorY] = anchorHalves(anchor);
    this.tint = Color.coerce(tint);
    this.flipX = flipX;
    this.flipY = flipY;
    this.z = z;
  }

  /** A node with no size takes its picture's. */
  protected lendSize(width: number, height: number): void {
    this.transform.width ||= width;
    this.transform.height ||= height;
  }

  /** The corner is in half pixels. */
  protected paint({ painter }: Renderer, image: Image, x: number, y: number, flipX: boolean): void {
    painter.checkDrawing();
    painter.writer.z = this.z;
    painter.imageAtHalves(image, x, y, flipsOf(flipX, this.flipY), this.tint.word);
  }
}

/** Draws an image on its node. */
export class Sprite extends Picture {
  constructor(
    public image: Image,
    options: SpriteOptions = {},
  ) {
    super(options);
    if (!(image instanceof Image))
      throw new TypeError(`Sprite needs an Image from assets.image(), got ${String(image)}`);
  }

  override onAttach(): void {
    this.lendSize(this.image.width, this.image.height);
  }

  override onDraw(r: Renderer): void {
    if (!this.visible) return;
    const { image } = this;
    this.paint(r, image, 0 - image.width * this.anchorX, 0 - image.height * this.anchorY, this.flipX);
  }
}
