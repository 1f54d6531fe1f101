import { assets, Color, Node2D, Random, type Renderer, SCREEN_HEIGHT, SCREEN_WIDTH, Z } from 'rgame-console/sdk';
import { ICE, STEEL } from './style.ts';

const NEBULA = assets.image('nebula.png');
const GIANT = assets.image('giant.png');
const MOON = assets.image('moon.png');
/** Dark and small, so that nobody takes the far belt for something to shoot. They go from far to near. */
const PEBBLES = assets.image('pebbles.png').tiles(10);
const SHADES = [Color.fromHex('#343a66'), Color.fromHex('#5d6690'), STEEL, ICE];
/** The bright ones. The faint ones are part of the nebula. */
const STARS = 32;
const TWINKLE_PERIOD = 290;
const TWINKLE_TICKS = 50;
const BELT = 36;

/** Where something is that drifts to the left, and comes round again once it is `margin` out of sight. */
function drifted(x: number, distance: number, margin: number): number {
  const span = SCREEN_WIDTH + 2 * margin;
  return SCREEN_WIDTH + margin - (((SCREEN_WIDTH + margin - x + distance) | 0) % span);
}

/** Space behind every scene, in layers that pass the faster the nearer they are. */
export class Backdrop extends Node2D {
  private readonly random = new Random(7);
  private readonly stars = Array.from({ length: STARS }, () => ({
    x: this.random.int(0, SCREEN_WIDTH),
    y: this.random.int(0, SCREEN_HEIGHT),
    depth: this.random.int(2, SHADES.length - 1),
  }));
  private readonly belt = Array.from({ length: BELT }, () => ({
    x: this.random.int(0, SCREEN_WIDTH),
    y: this.random.int(-22, 22),
    pebble: this.random.int(0, PEBBLES.length - 1),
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
      const { x, y, pebble } = this.belt[i];
      const left = drifted(x, this.seconds * (3.5 + pebble / 2), 10);
      r.imageAt(PEBBLES[pebble], left, y + 210 + (left >> 3));
    }
  }

  private drawStars(r: Renderer): void {
    const beat = Math.floor(this.seconds * 60);
    for (let i = 0; i < STARS; i++) {
      const { x, y, depth } = this.stars[i];
      const left = drifted(x, this.seconds * (1 + depth / 4), 2);
      if ((beat + i * 46) % TWINKLE_PERIOD < TWINKLE_TICKS) {
        r.rect(left - 2, y, 5, 1, SHADES[depth - 2]);
        r.rect(left, y - 2, 1, 5, SHADES[depth - 2]);
      }
      r.rect(left, y, 1, 1, SHADES[depth]);
    }
  }
}
