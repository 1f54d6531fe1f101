import { AnimatedSprite, AnimationSet, assets, CircleCollider, type Renderer } from 'rgame-console/sdk';
import { CaveNode } from './cave-node.ts';
import { DEPTH, GLOW, GOLD } from './style.ts';

const SPIN = new AnimationSet({ spin: { frames: assets.image('crystal.png').tiles(16, 22), fps: 9 } });
const LIGHT = GOLD.withAlpha(130);

export class Crystal extends CaveNode {
  readonly collider = this.addComponent(new CircleCollider(13));
  private readonly sprite = this.addComponent(new AnimatedSprite(SPIN));

  override onAdd(): void {
    this.sprite.play('spin');
  }

  override onDraw(r: Renderer): void {
    r.blend('add');
    r.imageAt(GLOW, -32, -32, 1, 1, LIGHT, DEPTH.glow);
  }
}
