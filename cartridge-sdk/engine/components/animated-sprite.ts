import type { AnimationSet } from '../animation/animation-set.ts';
import { Animator } from '../animation/animator.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { Picture, type SpriteOptions } from './sprite.ts';

/** Plays and draws a set's animations on its node, starting with the first. */
export class AnimatedSprite<Name extends string = string> extends Picture {
  readonly animator: Animator<Name>;

  constructor(animations: AnimationSet<Name>, options: SpriteOptions = {}) {
    super(options);
    this.animator = new Animator(animations);
  }

  /** Asking for the animation that is playing does not restart it. */
  play(name: Name): void {
    this.animator.play(name);
  }

  override onAttach(): void {
    this.lendSize(this.animator.animation.width, this.animator.animation.height);
  }

  override onUpdate(dt: number): void {
    this.animator.update(dt);
  }

  override onDraw(r: Renderer): void {
    if (!this.visible) return;
    const { width, height, flipX: isMirrored } = this.animator.animation;
    const { image, offsetX, offsetY } = this.animator.frame;
    const flipX = this.flipX !== isMirrored;
    const x = flipX ? width - offsetX - image.width : offsetX;
    const y = this.flipY ? height - offsetY - image.height : offsetY;
    this.paint(r, image, 2 * x - width * this.anchorX, 2 * y - height * this.anchorY, flipX);
  }
}
