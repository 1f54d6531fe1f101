import { MAX_GAMEPADS } from '../../../console/spec/index.ts';
import { Color } from '../../util/color.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { Z } from '../drawing/z-bands.ts';
import { Players } from '../input/players.ts';
import { Camera } from './camera.ts';
import { type Region, regionOf, WHOLE_SCREEN } from './split-layout.ts';
import { View } from './view.ts';

/** Split screen: its children update once a tick, and are drawn once for each seated player, through their camera. */
export class WorldView extends View {
  /** The lines between the players' regions; null for none. */
  dividerColor: Color | null = Color.BLACK;
  /** The seat that the children are being drawn for; null outside that, and while collapsed. */
  drawingSeat: number | null = null;
  private readonly cameras = Array.from({ length: MAX_GAMEPADS }, () => new Camera());
  private sharedCamera: Camera | null = null;
  private world: Parameters<Camera['setWorld']> | null = null;

  get isCollapsed(): boolean {
    return this.sharedCamera !== null;
  }

  cameraFor(seat: number): Camera {
    const camera = this.cameras[seat];
    if (!camera) throw new RangeError(`there is no seat ${seat}`);
    return camera;
  }

  setWorld(width: number, height: number, left: number = 0, top: number = 0): void {
    this.world = [width, height, left, top];
    for (const camera of [...this.cameras, this.sharedCamera]) camera?.setWorld(width, height, left, top);
  }

  /** Shows everybody one camera, on the whole screen: seat 0's when none is given. */
  collapse(camera: Camera = this.cameras[0]): void {
    this.sharedCamera = camera;
    if (this.world) camera.setWorld(...this.world);
    this.fitCameras();
  }

  /** Gives each player a region again. */
  split(): void {
    this.sharedCamera = null;
    this.fitCameras();
  }

  /** @internal */
  updateCameras(dt: number): void {
    const { cameras, sharedCamera } = this;
    this.fitCameras();
    for (let seat = 0; seat < cameras.length; seat++) if (cameras[seat] !== sharedCamera) cameras[seat].update(dt);
    sharedCamera?.update(dt);
  }

  override drawChildren(r: Renderer): void {
    const players = this.fitCameras();
    if (this.sharedCamera) return this.drawThrough(r, this.sharedCamera, 0, 0);
    for (let seat = 0; seat < this.cameras.length; seat++) {
      const region = regionOf(players, seat);
      if (region === null) continue;
      this.drawingSeat = seat;
      this.drawThrough(r, this.cameras[seat], region.x, region.y);
      this.drawDividers(r, region);
    }
    this.drawingSeat = null;
  }

  private fitCameras(): Players | null {
    const players = this.findSystem(Players);
    for (let seat = 0; seat < this.cameras.length; seat++) {
      const { width, height } = regionOf(players, seat) ?? WHOLE_SCREEN;
      this.cameras[seat].setViewport(width, height);
    }
    this.sharedCamera?.setViewport(WHOLE_SCREEN.width, WHOLE_SCREEN.height);
    return players;
  }

  private drawDividers(r: Renderer, { x, y, width, height }: Region): void {
    if (this.dividerColor === null) return;
    if (x > 0) r.rect(x - 1, y, 2, height, this.dividerColor, Z.HUD - 1);
    if (y > 0) r.rect(x, y - 1, width, 2, this.dividerColor, Z.HUD - 1);
  }
}
