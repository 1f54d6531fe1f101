import { type Camera, type Image, Node2D, type Renderer, TileMapRenderer, View } from 'rgame-console/sdk';
import type { Cave } from './cave.ts';
import { DEPTH } from './style.ts';
import { modulo } from './wrap.ts';

/** The rock and the two backdrops behind it, repeated without end. */
export class Scenery extends Node2D {
  private readonly tiles: TileMapRenderer;
  private view!: View;
  private elapsed = 0;

  constructor(private readonly cave: Cave) {
    super();
    this.tiles = new TileMapRenderer(cave.map, { wrap: true });
  }

  override onAdd(): void {
    this.view = View.above(this);
  }

  override onUpdate(dt: number): void {
    this.elapsed += dt;
  }

  override onDraw(r: Renderer): void {
    const camera = this.view.drawingCamera;
    if (!camera) return;
    const { cavern } = this.cave;
    const { drawX, drawY, viewportWidth, viewportHeight } = camera;
    r.translate(drawX, drawY);
    this.drawBackdrop(r, camera, cavern.far, 2);
    this.drawBackdrop(r, camera, cavern.near, 1);
    r.raise(DEPTH.rock);
    this.tiles.draw(r, drawX, drawY, viewportWidth, viewportHeight, this.elapsed);
  }

  /** It scrolls half as fast for each of `halvings`. A lap of the cave is then a whole number of images. */
  private drawBackdrop(r: Renderer, camera: Camera, image: Image, halvings: number): void {
    for (let y = -modulo(camera.drawY >> halvings, image.height); y < camera.viewportHeight; y += image.height) {
      for (let x = -modulo(camera.drawX >> halvings, image.width); x < camera.viewportWidth; x += image.width) {
        r.imageAt(image, x, y, 1, 1, undefined, DEPTH.backdrop);
      }
    }
  }
}
