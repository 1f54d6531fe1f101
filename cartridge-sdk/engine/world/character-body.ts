import type { CollisionBox } from '../../util/collision-box.ts';
import { checkKeys, notNegative } from '../../util/options.ts';
import { TileBody } from './tile-body.ts';

export type Facing = 'left' | 'right' | 'up' | 'down';

export interface CharacterBodyOptions {
  /** Pixels a second; 60 when left out. */
  readonly speed?: number;
}

/** Walks its node about a map seen from above, sliding along walls. A controller or a Navigator steers it. */
export class CharacterBody extends TileBody {
  speed: number;
  /** Where it is trying to go. A length over 1 counts as 1, so diagonals are no faster. */
  directionX = 0;
  directionY = 0;
  facing: Facing = 'down';
  /** Whether the last update got it anywhere. */
  isMoving = false;

  constructor(box: CollisionBox, options: CharacterBodyOptions = {}) {
    super(box);
    checkKeys('CharacterBody', options, ['speed']);
    this.speed = notNegative('speed', options.speed ?? 60);
  }

  steer(x: number, y: number): void {
    this.directionX = x;
    this.directionY = y;
  }

  /** Moves it now by so many pixels, as for a knock back. */
  move(dx: number, dy: number): void {
    this.mover.dx = dx;
    this.mover.dy = dy;
    this.slide(true, true);
  }

  override onUpdate(dt: number): void {
    const { directionX, directionY, transform, mover } = this;
    const { x, y } = transform;
    const step = (this.speed * dt) / Math.max(1, Math.sqrt(directionX * directionX + directionY * directionY));
    mover.dx = directionX * step;
    mover.dy = directionY * step;
    this.slide(true, true);
    this.isMoving = Math.abs(transform.x - x) + Math.abs(transform.y - y) > 1e-6;
    this.turn();
  }

  /** On a diagonal it keeps facing whichever of the two ways it already does. */
  private turn(): void {
    const { directionX, directionY, facing } = this;
    if (directionX === 0 && directionY === 0) return;
    const across = directionX < 0 ? 'left' : 'right';
    const down = directionY < 0 ? 'up' : 'down';
    const bias = facing === across ? 1.2 : facing === down ? 1 / 1.2 : 1;
    this.facing = Math.abs(directionX) * bias >= Math.abs(directionY) ? across : down;
  }
}
