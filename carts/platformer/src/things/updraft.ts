import { AudioBus, Color, type Renderer, TICK_SECONDS } from 'rgame-console/sdk';
import { Hero } from '../hero/hero.ts';
import { AirCurrent, scatter, STREAK } from './air-current.ts';

const LIFT = 3400;
const RISING_SPEED = 240;
const HAZE = Color.WHITE.withAlpha(28);

export class Updraft extends AirCurrent {
  override onAdd(): void {
    this.collider.onEnter.connect(({ node }) => {
      if (node instanceof Hero) AudioBus.playSound('sounds/wind.mml', 0.5, 2);
    });
  }

  override onDraw(r: Renderer): void {
    const { width, height } = this;
    r.rect(-width / 2, -height, width, height, HAZE);
    for (let i = 0; i < height / 10; i++) {
      const risen = (scatter(i, 0.618) * height + this.elapsed * (170 + (i % 4) * 30)) % height;
      r.rect((scatter(i, 0.7549) - 0.5) * width, -risen, 1, 8 + (i % 3) * 5, STREAK);
    }
  }

  protected push({ body }: Hero): void {
    if (body.velocityY > -RISING_SPEED) body.velocityY -= LIFT * TICK_SECONDS;
  }
}
