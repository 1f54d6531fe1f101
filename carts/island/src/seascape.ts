import { assets, type Color, type ImagePath, Node2D, Random, type Renderer, Z } from 'rgame-console/sdk';

const HORIZON = 240;
const GLINTS = 50;

/** The island seen from the sea, with light moving on the water. */
export class Seascape extends Node2D {
  private readonly picture;
  private readonly random = new Random(3);
  private readonly glints = Array.from({ length: GLINTS }, () => {
    const depth = this.random.int(2, 118);
    // Near the horizon, the island is in the way on the right.
    return { x: this.random.int(0, depth < 56 ? 270 : 640), depth };
  });
  private seconds = 0;

  constructor(
    picture: ImagePath,
    private readonly glint: Color,
  ) {
    super({ z: Z.BACKGROUND });
    this.picture = assets.image(picture);
  }

  override onUpdate(dt: number): void {
    this.seconds += dt;
  }

  override onDraw(r: Renderer): void {
    r.imageAt(this.picture, 0, 0);
    for (let i = 0; i < GLINTS; i++) {
      const { x, depth } = this.glints[i];
      const half = Math.round(Math.sin(this.seconds * 1.2 + i) * (2 + depth / 20));
      if (half > 0) r.rect(x - half, HORIZON + depth, 2 * half, 1, this.glint);
    }
  }
}
