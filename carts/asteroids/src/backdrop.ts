import { assets, Color, Node2D, Random, type Renderer, SCREEN_HEIGHT, SCREEN_WIDTH, Z } from 'rgame-console/sdk';
import { ICE, STEEL } from './style.ts';

const NEBULA = assets.image('nebula.png');
const GIANT = assets.image('giant.png');
const MOON = assets.image('moon.png');
const PEBBLES = assets.image('rock-small.png').tiles(20);
/** Dark and small, so that nobody takes the far belt for something to shoot. */
const FAR_AWAY = Color.fromHex('#404678');
const SHADES = [Color.fromHex('#343a66'), Color.fromHex('#5d6690'), STEEL, ICE];
const STARS = 90;
const BELT = 36;

/** Where something is that drifts to the left, and comes round again once it is `margin` out of sight. */
function drifted(x: number, distance: number, margin: number): number {
  const span = SCREEN_WIDTH + 2 * margin;
  return SCREEN_WIDTH + margin - ((SCREEN_WIDTH + margin - x + Math.floor(distance)) % span);
}

/** Space behind every scene, in layers that pass the faster the nearer they are. */
export class Backdrop extends Node2D {
  private readonly random = new Random(7);
  private readonly stars = Array.from({ length: STARS }, () => ({
    x: this.random.int(0, SCREEN_WIDTH),
    y: this.random.int(0, SCREEN_HEIGHT),
    depth: this.random.int(0, SHADES.length - 1),
  }));
  private readonly belt = Array.from({ length: BELT }, () => ({
    x: this.random.int(0, SCREEN_WIDTH),
    y: this.random.int(-22, 22),
    size: this.random.float(0.2, 0.5),
  }));
  private seconds = 0;

  constructor() {
    super({ z: Z.BACKGROUND });
  }

  override onUpdate(dt: number): void {
    this.seconds += dt;
  }

  override onDraw(r: Renderer): void {
    const seam = drifted(0, this.seconds, 0);
    r.imageAt(NEBULA, seam - SCREEN_WIDTH, 0);
    r.imageAt(NEBULA, seam, 0);
    this.drawStars(r);
    r.image(MOON, drifted(170, this.seconds * 2, 200), 288);
    r.image(GIANT, drifted(530, this.seconds * 2.5, 130), 236);
    for (let i = 0; i < BELT; i++) {
      const { x, y, size } = this.belt[i];
      const left = drifted(x, this.seconds * size * 18, 10);
      r.imageAt(PEBBLES[i % PEBBLES.length], left, y + 210 + (left >> 3), size, size, FAR_AWAY);
    }
  }

  private drawStars(r: Renderer): void {
    for (let i = 0; i < STARS; i++) {
      const { x, y, depth } = this.stars[i];
      const left = drifted(x, this.seconds * (1 + depth / 4), 2);
      if (depth >= 2 && Math.sin(this.seconds * 1.3 + i) > 0.85) {
        r.rect(left - 2, y, 5, 1, SHADES[depth - 2]);
        r.rect(left, y - 2, 1, 5, SHADES[depth - 2]);
      }
      r.rect(left, y, 1, 1, SHADES[depth]);
    }
  }
}
