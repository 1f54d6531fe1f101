import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../console/spec/index.ts';
import { checkKeys, notNegative } from '../../util/options.ts';
import { Random } from '../../util/random.ts';
import { snap } from '../drawing/pen.ts';
import type { Branch } from '../scene/branch.ts';
import type { Node2D } from '../scene/node2d.ts';
import { toParent, Vector } from '../scene/transform.ts';
import { CameraAxis } from './camera-axis.ts';

export interface CameraOptions {
  readonly viewportWidth?: number;
  readonly viewportHeight?: number;
  /** With no world size, the camera goes anywhere. */
  readonly worldWidth?: number;
  readonly worldHeight?: number;
}

export interface FollowOptions {
  /** Seconds in which the camera closes about two thirds of the gap. 0, the default, keeps the target dead centre. */
  readonly smoothing?: number;
  /** The point to centre, from the target's origin. */
  readonly offsetX?: number;
  readonly offsetY?: number;
}

const scratch = new Vector();

/** Which part of the world a view shows. It never shows past the world's edges. */
export class Camera {
  private readonly across = new CameraAxis();
  private readonly down = new CameraAxis();
  private followed: Branch | null = null;
  private offsetX = 0;
  private offsetY = 0;
  private smoothing = 0;
  private shakeStrength = 0;
  private shakeDecay = 0;
  /** Its own, so that shaking does not change the game's random numbers. */
  private readonly random = new Random(0);

  constructor(options: CameraOptions = {}) {
    checkKeys('Camera', options, ['viewportWidth', 'viewportHeight', 'worldWidth', 'worldHeight']);
    this.setViewport(options.viewportWidth ?? SCREEN_WIDTH, options.viewportHeight ?? SCREEN_HEIGHT);
    this.setWorld(options.worldWidth ?? Infinity, options.worldHeight ?? Infinity);
    this.centerOn(Math.floor(this.viewportWidth / 2), Math.floor(this.viewportHeight / 2));
  }

  /** The world position of the view's top-left corner, without any shake. */
  get x(): number {
    this.track();
    return this.across.start;
  }

  get y(): number {
    this.track();
    return this.down.start;
  }

  /** The corner as it is drawn: on a whole pixel, and shaken. */
  get drawX(): number {
    this.track();
    return this.across.drawnStart;
  }

  get drawY(): number {
    this.track();
    return this.down.drawnStart;
  }

  get viewportWidth(): number {
    return this.across.viewport;
  }

  get viewportHeight(): number {
    return this.down.viewport;
  }

  get target(): Node2D | null {
    return this.followed?.node ?? null;
  }

  setViewport(width: number, height: number): void {
    this.across.viewport = width;
    this.down.viewport = height;
  }

  setWorld(width: number, height: number, left: number = 0, top: number = 0): void {
    this.across.worldSize = width;
    this.down.worldSize = height;
    this.across.worldStart = left;
    this.down.worldStart = top;
  }

  /** Looks at a point, and stops following. */
  centerOn(x: number, y: number): void {
    this.followed = null;
    this.across.center = x;
    this.down.center = y;
    this.catchUp();
  }

  /** Keeps a node in the middle. Null stays where the camera is. */
  follow(target: Node2D | null, { smoothing = 0, offsetX = 0, offsetY = 0 }: FollowOptions = {}): void {
    this.track();
    this.followed = target?.branch ?? null;
    this.smoothing = notNegative('smoothing', smoothing);
    this.offsetX = Math.round(offsetX);
    this.offsetY = Math.round(offsetY);
    if (target) this.catchUp();
  }

  /** Jumps to the target, such as after a teleport. */
  catchUp(): void {
    this.track();
    if (this.followed) this.locateTarget(this.followed, false);
    this.across.catchUp();
    this.down.catchUp();
  }

  /** Shakes by up to `pixels`, dying away over `seconds`. A weaker shake does not cut a stronger one short. */
  shake(pixels: number, seconds: number): void {
    if (pixels < this.shakeStrength || !(seconds > 0)) return;
    this.shakeStrength = pixels;
    this.shakeDecay = pixels / seconds;
  }

  /** Moves smoothing and shake on. The view that shows the camera calls this. */
  update(dt: number): void {
    if (this.smoothing > 0 && this.followed !== null) {
      const kept = this.smoothing / (this.smoothing + dt);
      this.locateTarget(this.followed, false);
      this.across.smooth(kept);
      this.down.smooth(kept);
    }
    this.shakeStrength = Math.max(0, this.shakeStrength - this.shakeDecay * dt);
    const strength = this.shakeStrength;
    this.across.shake = strength > 0 ? Math.round(this.random.float(-strength, strength)) : 0;
    this.down.shake = strength > 0 ? Math.round(this.random.float(-strength, strength)) : 0;
  }

  /** Reads the target when asked, and not in `update`, so the camera is never a tick behind it. */
  private track(): void {
    if (this.followed === null) return;
    this.locateTarget(this.followed, true);
    this.across.track();
    this.down.track();
  }

  private locateTarget(target: Branch, asDrawn: boolean): void {
    scratch.x = scratch.y = 0;
    for (let branch: Branch | null = target; branch !== null; branch = branch.worldParent) {
      toParent(branch, scratch);
      if (!asDrawn) continue;
      scratch.x = snap(scratch.x);
      scratch.y = snap(scratch.y);
    }
    this.across.target = scratch.x + this.offsetX;
    this.down.target = scratch.y + this.offsetY;
  }
}
