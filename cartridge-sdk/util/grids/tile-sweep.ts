import { positive } from '../options.ts';
import { PLATFORM, SOLID } from './cells.ts';
import { notFinite } from './checks.ts';
import { checkedGrid, type SolidGrid } from './solid-grid.ts';
import { MOVE, SIZE, SweptBox, X, Y } from './swept-box.ts';

/** A box by its top-left corner and size, with the move that it is about to make. */
export interface MovingBox {
  x: number;
  y: number;
  width: number;
  height: number;
  dx: number;
  dy: number;
}

/** Moves an upright box, given in pixels by its top-left corner and size, against the walls of a SolidGrid. */
export class TileSweep {
  readonly grid: SolidGrid;
  readonly tileWidth: number;
  readonly tileHeight: number;
  private readonly swept: SweptBox;

  constructor(grid: SolidGrid, tileWidth: number, tileHeight: number) {
    this.grid = checkedGrid('TileSweep', grid);
    this.tileWidth = positive('tileWidth', tileWidth);
    this.tileHeight = positive('tileHeight', tileHeight);
    this.swept = new SweptBox(grid, tileWidth, tileHeight);
  }

  /** Where the box's left edge lands after moving by `dx`: flush against the first wall in its way, if any. */
  resolveX(x: number, y: number, width: number, height: number, dx: number): number {
    this.load(x, y, width, height, dx, 0);
    this.swept.slide(X, SOLID);
    return this.swept.values[X];
  }

  /** Where the box's top edge lands after moving by `dy`. Platforms stop it going down, unless it `dropsThrough`. */
  resolveY(x: number, y: number, width: number, height: number, dy: number, dropsThrough: boolean = false): number {
    this.load(x, y, width, height, 0, dy);
    this.slideY(dropsThrough);
    return this.swept.values[Y];
  }

  /** `resolveX` in place, which never allocates. Answers whether a wall stopped the box. */
  moveX(box: MovingBox): boolean {
    this.loadBox(box);
    const isStopped = this.swept.slide(X, SOLID);
    box.x = this.swept.values[X];
    return isStopped;
  }

  /** `resolveY` in place, which never allocates. Answers whether a wall or a platform stopped the box. */
  moveY(box: MovingBox, dropsThrough: boolean = false): boolean {
    this.loadBox(box);
    const isStopped = this.slideY(dropsThrough);
    box.y = this.swept.values[Y];
    return isStopped;
  }

  /**
   * Whether the box can go straight by `dx`, `dy` with no resolve falling short, in steps of up to a quarter tile
   * and whichever axis each step resolves first.
   */
  canTravel(
    x: number,
    y: number,
    width: number,
    height: number,
    dx: number,
    dy: number,
    dropsThrough: boolean = false,
  ): boolean {
    this.load(x, y, width, height, dx, dy);
    this.swept.check();
    return !this.swept.meets(SOLID) && (dy <= 0 || dropsThrough || !this.swept.meets(PLATFORM));
  }

  private slideY(dropsThrough: boolean): boolean {
    return this.swept.slide(Y, this.swept.values[MOVE + Y] > 0 && !dropsThrough ? PLATFORM : SOLID);
  }

  private load(x: number, y: number, width: number, height: number, dx: number, dy: number): void {
    const isPlaced = typeof x === 'number' && typeof y === 'number';
    const isSized = typeof width === 'number' && typeof height === 'number';
    if (!isPlaced || !isSized || typeof dx !== 'number' || typeof dy !== 'number') {
      throw notFinite('a box and its move', [x, y, width, height, dx, dy]);
    }
    const { values } = this.swept;
    values[X] = x;
    values[Y] = y;
    values[SIZE + X] = width;
    values[SIZE + Y] = height;
    values[MOVE + X] = dx;
    values[MOVE + Y] = dy;
  }

  /** Does not go through `load`, as handing it the fractions is what may allocate. */
  private loadBox(box: MovingBox): void {
    const { values } = this.swept;
    values[X] = box.x;
    values[Y] = box.y;
    values[SIZE + X] = box.width;
    values[SIZE + Y] = box.height;
    values[MOVE + X] = box.dx;
    values[MOVE + Y] = box.dy;
  }
}
