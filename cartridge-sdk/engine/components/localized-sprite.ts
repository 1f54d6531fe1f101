import type { ImagePath } from '../../util/asset-names.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { localizedImage } from '../text/localized-image.ts';
import { Sprite, type SpriteOptions } from './sprite.ts';

/** A Sprite of `localizedImage(path)`, which follows the language as it changes. */
export class LocalizedSprite extends Sprite {
  constructor(
    public path: ImagePath,
    options?: SpriteOptions,
  ) {
    super(localizedImage(path), options);
  }

  /** Here and not in update, since the language may change while the node is paused. */
  override onDraw(r: Renderer): void {
    this.image = localizedImage(this.path);
    super.onDraw(r);
  }
}
