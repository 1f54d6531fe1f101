import type { Renderer } from '../drawing/renderer.ts';
import type { NodeOptions } from '../scene/node2d.ts';
import { Camera } from './camera.ts';
import { View } from './view.ts';

/** Shows its children through one camera, in a viewport at the node's own position. */
export class CameraView extends View {
  constructor(
    public camera: Camera = new Camera(),
    options?: NodeOptions,
  ) {
    super(options);
  }

  cameraFor(_seat: number): Camera {
    return this.camera;
  }

  setWorld(width: number, height: number, left?: number, top?: number): void {
    this.camera.setWorld(width, height, left, top);
  }

  /** @internal */
  updateCameras(dt: number): void {
    this.camera.update(dt);
  }

  override drawChildren(r: Renderer): void {
    this.drawThrough(r, this.camera, 0, 0);
  }
}
