import type { Renderer } from '../drawing/renderer.ts';
import { Z } from '../drawing/z-bands.ts';
import { Node2D } from '../scene/node2d.ts';
import type { TileMap } from '../tiles/tile-map.ts';
import { TileMapRenderer } from '../tiles/tile-map-renderer.ts';
import { View } from '../views/view.ts';

/**
 * A map in a CameraView or WorldView, which keeps that view's cameras inside it. It draws through whichever camera is
 * drawing: its ground just below z 0, and its `above` layers at `Z.OVERLAY`.
 */
export class TileMapNode extends Node2D {
  /** The clock of the animated tiles, in seconds. */
  elapsed = 0;
  private readonly tiles: TileMapRenderer;
  private view: View | null = null;

  constructor(readonly map: TileMap) {
    super({ z: Z.WORLD - 1 });
    this.tiles = new TileMapRenderer(map);
  }

  override onAdd(): void {
    const { pixelWidth, pixelHeight, left, top } = this.map;
    this.view = View.above(this);
    this.view.setWorld(pixelWidth, pixelHeight, left + this.worldX, top + this.worldY);
  }

  override onUpdate(dt: number): void {
    this.elapsed += dt;
  }

  override onDraw(r: Renderer): void {
    const camera = this.view?.drawingCamera;
    if (!camera) return;
    const { viewportWidth, viewportHeight } = camera;
    /* oxlint-disable rgame/draw-in-local-space -- it takes its own position out of the camera's */
    const x = camera.drawX - Math.round(this.worldX);
    const y = camera.drawY - Math.round(this.worldY);
    /* oxlint-enable rgame/draw-in-local-space */
    r.push();
    r.translate(x, y);
    this.tiles.draw(r, x, y, viewportWidth, viewportHeight, this.elapsed);
    this.tiles.drawOverlay(r, x, y, viewportWidth, viewportHeight, Z.OVERLAY - this.z, this.elapsed);
    r.pop();
  }
}
