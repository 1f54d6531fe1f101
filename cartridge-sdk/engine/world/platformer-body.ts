import type { CollisionBox } from '../../util/collision-box.ts';
import { checkKeys, notNegative } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { TIME_SLACK } from '../../util/time.ts';
import { Vector } from '../scene/transform.ts';
import type { Platform } from './platform.ts';
import { TileBody } from './tile-body.ts';

/** In pixels and seconds. */
export interface PlatformerTuning {
  speed: number;
  /** How fast it gets up to `speed`, and back to rest. */
  acceleration: number;
  gravity: number;
  /** Of a jump with the button held. */
  jumpHeight: number;
  maxFallSpeed: number;
  /** How long after running off a ledge it can still jump. */
  coyoteTime: number;
  /** How long before landing a jump can be asked for. */
  jumpBuffer: number;
}

const DEFAULTS: PlatformerTuning = {
  speed: 120,
  acceleration: 1200,
  gravity: 1000,
  jumpHeight: 56,
  maxFallSpeed: 420,
  coyoteTime: 0.1,
  jumpBuffer: 0.1,
};

/** The share of its upward speed that a jump keeps when the button is let go. */
const SHORT_HOP = 0.45;
/** In pixels: feet this near a platform's top are on it. */
const SLACK = 0.01;

/** Runs, jumps and falls through a map seen from the side. The map's sides stop it; it can leave by the top and bottom. */
export class PlatformerBody extends TileBody {
  readonly onJump: Signal = new Signal();
  readonly onLand: Signal = new Signal();
  readonly tuning: PlatformerTuning;
  /** Which way it is trying to run, from -1 to 1. */
  run = 0;
  velocityX = 0;
  velocityY = 0;
  isOnFloor = false;
  /** Negative when there is no jump to be had, and none asked for. */
  private coyoteLeft = -1;
  private bufferLeft = -1;
  private isJumpHeld = false;
  private isRising = false;
  private isDropping = false;
  private pushed = 0;
  private ridden: Platform | null = null;
  /** Where the ridden platform's corner was at the last update. */
  private readonly riddenAt = new Vector();
  /** Passed over for the rest of the fall, or one that sinks would catch the body again. */
  private dropped: Platform | null = null;
  private feetBefore = NaN;

  constructor(box: CollisionBox, tuning: Partial<PlatformerTuning> = {}) {
    super(box);
    checkKeys('PlatformerBody', tuning, Object.keys(DEFAULTS));
    this.tuning = { ...DEFAULTS, ...tuning };
  }

  /** The Platform that carries it. */
  get platform(): Platform | null {
    return this.ridden;
  }

  /** Whether it stands on one-way platforms alone. */
  get isOnPlatform(): boolean {
    const { x, y, width, height } = this.locate();
    return this.isOnFloor && this.world.sweep.resolveY(x, y, width, height, 1, true) > y + 0.5;
  }

  /** Jumps now, or on landing if that is soon. */
  jump(): void {
    this.bufferLeft = this.tuning.jumpBuffer;
    this.isJumpHeld = true;
  }

  /** Cuts the jump short. */
  releaseJump(): void {
    this.isJumpHeld = false;
  }

  /** Falls through the one-way platform underfoot. */
  dropThrough(): void {
    this.isDropping = this.isOnPlatform;
  }

  /** Throws it up by so many pixels, as a spring does. The jump button neither cuts that short nor adds to it. */
  launch(height: number): void {
    this.velocityY = -Math.sqrt(2 * this.tuning.gravity * notNegative('height', height));
    this.coyoteLeft = -1;
    this.isRising = false;
  }

  /** Adds pixels a second to the speed that it runs towards in its next update. Call it in each tick of a wind. */
  push(speed: number): void {
    this.pushed += speed;
  }

  override onDetach(): void {
    super.onDetach();
    this.ridden = this.dropped = null;
  }

  override onUpdate(dt: number): void {
    const { tuning, mover } = this;
    const change = tuning.acceleration * dt;
    this.velocityX += Math.max(-change, Math.min(change, this.run * tuning.speed + this.pushed - this.velocityX));
    this.pushed = 0;
    if (this.bufferLeft >= -TIME_SLACK && this.coyoteLeft >= -TIME_SLACK) this.leap();
    if (this.isRising && !this.isJumpHeld) this.velocityY *= SHORT_HOP;
    this.isRising &&= this.isJumpHeld && this.velocityY < 0;

    const { ridden } = this;
    const hasPlatforms = this.world.platforms.length > 0;
    if (hasPlatforms) this.ride();

    const before = this.velocityY;
    this.velocityY = Math.min(tuning.maxFallSpeed, before + tuning.gravity * dt);
    mover.dx = this.velocityX * dt;
    // The mean of the two speeds, so that a jump is as high as it says.
    mover.dy = ((before + this.velocityY) / 2) * dt;
    const isFalling = mover.dy > 0;
    this.slide(this.isDropping, false);

    const wasOnFloor = this.isOnFloor;
    this.isOnFloor = this.isBlockedY && isFalling;
    if (this.isDropping) this.dropped = ridden;
    else if (wasOnFloor || !isFalling) this.dropped = null;
    this.ridden = hasPlatforms && !this.isDropping ? this.findPlatform() : null;
    if (this.ridden !== null) this.board(this.ridden);
    if (this.isBlockedX) this.velocityX = 0;
    if (this.isBlockedY) this.velocityY = 0;
    this.coyoteLeft = this.isOnFloor ? tuning.coyoteTime : this.isDropping ? -1 : this.coyoteLeft - dt;
    this.bufferLeft -= dt;
    this.isDropping = false;
    if (this.isOnFloor && !wasOnFloor) this.onLand.emit();
    if (this.ridden !== ridden) this.ridden?.onBoard.emit(this);
  }

  /** Goes along with the ridden platform, as far as the walls allow. */
  private ride(): void {
    const { ridden, riddenAt } = this;
    const mover = this.locate();
    this.feetBefore = mover.y + mover.height;
    if (ridden === null || !ridden.locate()) return;
    // A body that has been put somewhere else rides no longer.
    if (Math.abs(this.feetBefore - riddenAt.y) > SLACK) return;
    mover.dx = ridden.corner.x - riddenAt.x;
    mover.dy = ridden.corner.y - riddenAt.y;
    this.slide(this.isDropping, false);
  }

  /** The highest platform whose top the feet have met from above in this update. A floor as high comes first. */
  private findPlatform(): Platform | null {
    const { mover, feetBefore } = this;
    const { platforms } = this.world;
    let found: Platform | null = null;
    let lowest = mover.y + mover.height + (this.isOnFloor ? -SLACK : SLACK);
    for (let i = 0; i < platforms.length; i++) {
      const platform = platforms[i];
      if (platform === this.dropped || !platform.locate()) continue;
      const { x, y } = platform.corner;
      if (y >= lowest || mover.x >= x + platform.box.width || mover.x + mover.width <= x) continue;
      if (feetBefore > platform.topBefore + SLACK) continue;
      found = platform;
      lowest = y;
    }
    return found;
  }

  /** Lifts the feet to the platform's top. Under a ceiling it cannot, and the platform goes on without it. */
  private board({ corner }: Platform): void {
    const { mover, isBlockedX } = this;
    mover.dx = 0;
    mover.dy = corner.y - mover.height - mover.y;
    this.slide(true, false);
    this.isBlockedX = isBlockedX;
    if (Math.abs(corner.y - mover.height - mover.y) > SLACK) {
      this.ridden = null;
      return;
    }
    this.isBlockedY = this.isOnFloor = true;
    this.riddenAt.x = corner.x;
    this.riddenAt.y = corner.y;
  }

  private leap(): void {
    this.launch(this.tuning.jumpHeight);
    this.bufferLeft = -1;
    this.isRising = true;
    this.onJump.emit();
  }
}
