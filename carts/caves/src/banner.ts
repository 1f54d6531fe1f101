import { type Color, Node2D, Players, type Renderer, SCREEN_WIDTH, type TextLike, Tweens, Z } from 'rgame-console/sdk';
import { centredLabel, HEADING, VEIL } from './style.ts';

const HEIGHT = 50;

/** An announcement across the whole screen. A screen in quarters has no room for it, so there each HUD shows it. */
export class Banner extends Node2D {
  opacity = 0;
  readonly heading = this.addChild(centredLabel('', 4, HEADING));
  readonly detail = this.addChild(centredLabel('', 32));
  private readonly tweens = this.addComponent(new Tweens());

  constructor() {
    super({ y: 88, z: Z.HUD + 100, visible: false });
  }

  show(heading: TextLike, detail: TextLike, color: Color): void {
    this.heading.text = heading;
    this.heading.color = color;
    this.detail.text = detail;
    this.tweens.to(this, { opacity: 1 }, 0.25);
    this.tweens.to(this, { opacity: 0 }, 0.4, { delay: 2.8 });
  }

  override onUpdate(): void {
    this.visible = this.opacity > 0 && this.system(Players).seatedCount <= 2;
  }

  override onDraw(r: Renderer): void {
    r.fade(this.opacity);
    r.rect(0, 0, SCREEN_WIDTH, HEIGHT, VEIL);
    r.rect(0, 0, SCREEN_WIDTH, 1, this.heading.color);
    r.rect(0, HEIGHT - 1, SCREEN_WIDTH, 1, this.heading.color);
  }
}
