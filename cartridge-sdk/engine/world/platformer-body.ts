import type { CollisionBox } from '../../util/collision-box.ts';
import { checkKeys } from '../../util/options.ts';
import { Signal } from '../../util/signal.ts';
import { TIME_SLACK } from '../../util/time.ts';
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

  constructor(box: CollisionBox, tuning: Partial<PlatformerTuning> = {}) {
    super(box);
    checkKeys('PlatformerBody', tuning, Object.keys(DEFAULTS));
    this.tuning = { ...DEFAULTS, ...tuning };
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

  override onUpdate(dt: number): void {
    const { tuning, mover } = this;
    const change = tuning.acceleration * dt;
    this.velocityX += Math.max(-change, Math.min(change, this.run * tuning.speed - this.velocityX));
    if (this.bufferLeft >= -TIME_SLACK && this.coyoteLeft >= -TIME_SLACK) this.leap();
    if (this.isRising && !this.isJumpHeld) this.velocityY *= SHORT_HOP;
    this.isRising &&= this.isJumpHeld && this.velocityY < 0;

    const before = this.velocityY;
    this.velocityY = Math.min(tuning.maxFallSpeed, before + tuning.gravity * dt);
    mover.dx = this.velocityX * dt;
    // The mean of the two speeds, so that a jump is as high as it says.
    mover.dy = ((before + this.velocityY) / 2) * dt;
    const isFalling = mover.dy > 0;
    this.slide(this.isDropping, false);

    const wasOnFloor = this.isOnFloor;
    this.isOnFloor = this.isBlockedY && isFalling;
    if (this.isBlockedX) this.velocityX = 0;
    if (this.isBlockedY) this.velocityY = 0;
    this.coyoteLeft = this.isOnFloor ? tuning.coyoteTime : this.isDropping ? -1 : this.coyoteLeft - dt;
    this.bufferLeft -= dt;
    this.isDropping = false;
    if (this.isOnFloor && !wasOnFloor) this.onLand.emit();
  }

  private leap(): void {
    this.velocityY = -Math.sqrt(2 * this.tuning.gravity * this.tuning.jumpHeight);
    this.bufferLeft = this.coyoteLeft = -1;
    this.isRising = true;
    this.onJump.emit();
  }
}
