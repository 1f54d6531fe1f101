// Checked by `tsc`: what a node may tween on itself.
import { Node2D, Tweens } from '../../cartridge-sdk/index.ts';

export class Lamp extends Node2D {
  glow = 0;
  caption = '';
  private readonly tweens = this.addComponent(new Tweens());

  light(): number {
    // @ts-expect-error It has no such field.
    this.tweens.to(this, { gloww: 1 }, 1);
    // @ts-expect-error The field is not a number.
    this.tweens.to(this, { caption: 1 }, 1);
    // @ts-expect-error The goal is not a number.
    this.tweens.to(this, { glow: 'full' }, 1);
    return this.tweens.to(this, { x: 5, glow: 1 }, 1).target.glow;
  }
}
