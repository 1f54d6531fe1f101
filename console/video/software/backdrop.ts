// The tile layers at the very back of a frame mostly show what they showed in the last one, a few pixels along. Their
// picture is kept and shifted, and only the strips that scrolled in and the cells that changed are drawn.
import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../spec/index.ts';
import { type Frame, Piece } from '../frame.ts';
import { OPAQUE_BLACK } from '../pixels.ts';
import { Box } from '../slanted-shape.ts';
import { type Canvas, WAITING_SCREENS } from './canvas.ts';
import type { TilePainter } from './tiles.ts';
import { UprightLayer } from './upright-layer.ts';

export class Backdrop {
  private readonly picture = new Int32Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  /** How many layers the picture holds. */
  private depth = 0;
  /** The unscaled layers that begin this frame, and those that began the last. */
  private layers: UprightLayer[] = [];
  private earlier: UprightLayer[] = [];
  private count = 0;
  /** How far they moved, and where the shifted picture is right unless a cell changed. */
  private moveX = 0;
  private moveY = 0;
  private readonly kept = new Box();

  constructor(
    private readonly canvas: Canvas,
    private readonly painter: TilePainter,
  ) {}

  /** Starts the frame's picture, and answers how many of its pieces that took care of. */
  draw(frame: Frame): number {
    const { canvas } = this;
    const earlierCount = this.count;
    this.readLayers(frame);
    const depth = this.countMovingTogether(Math.min(this.count, earlierCount));
    const canReuse = depth === this.depth;
    this.depth = depth;
    if (depth === 0) {
      canvas.pixels.fill(OPAQUE_BLACK);
      return 0;
    }
    canvas.uncover();
    if (canReuse) this.reuse();
    canvas.clearUncovered();
    for (let i = depth - 1; i >= 0; i--) this.painter.drawUpright(this.layers[i]);
    canvas.blendWaiting();
    this.picture.set(canvas.pixels);
    return depth;
  }

  private readLayers(frame: Frame): void {
    const layers = this.earlier;
    this.earlier = this.layers;
    this.layers = layers;
    for (this.count = 0; this.count < Math.min(frame.pieceCount, WAITING_SCREENS); this.count++) {
      const layer = (layers[this.count] ??= new UprightLayer());
      if (!layer.read(frame, this.count * Piece.Words) || !layer.isUnscaled) break;
    }
  }

  private countMovingTogether(most: number): number {
    const { kept } = this;
    for (let i = 0; i < most; i++) {
      const { across, down, tint, additive } = this.layers[i];
      const was = this.earlier[i];
      const moveX = across.origin - was.across.origin;
      const moveY = down.origin - was.down.origin;
      const looksAlike =
        across.size === was.across.size &&
        down.size === was.down.size &&
        tint === was.tint &&
        additive === was.additive;
      if (!looksAlike || (i > 0 && (moveX !== this.moveX || moveY !== this.moveY))) return i;
      const left = Math.max(across.start, was.across.start + moveX, i > 0 ? kept.left : 0);
      const top = Math.max(down.start, was.down.start + moveY, i > 0 ? kept.top : 0);
      const right = Math.min(across.end, was.across.end + moveX, i > 0 ? kept.right : SCREEN_WIDTH);
      const bottom = Math.min(down.end, was.down.end + moveY, i > 0 ? kept.bottom : SCREEN_HEIGHT);
      if (left >= right || top >= bottom) return i;
      this.moveX = moveX;
      this.moveY = moveY;
      kept.left = left;
      kept.top = top;
      kept.right = right;
      kept.bottom = bottom;
    }
    return most;
  }

  private reuse(): void {
    const { canvas, picture, kept } = this;
    // What wraps round from one row to the next lands outside the kept box.
    const move = this.moveY * SCREEN_WIDTH + this.moveX;
    canvas.pixels.set(picture.copyWithin(Math.max(move, 0), Math.max(-move, 0)));
    canvas.setCovered(kept.left, kept.top, kept.right, kept.bottom, true);
    for (let i = 0; i < this.depth; i++) this.exposeChanges(this.layers[i], this.earlier[i]);
  }

  private exposeChanges({ across, down, shown }: UprightLayer, was: UprightLayer): void {
    const columnShift = across.cells[0] - was.across.cells[0];
    const rowShift = down.cells[0] - was.down.cells[0];
    const endColumn = Math.min(across.count, was.across.count - columnShift);
    const endRow = Math.min(down.count, was.down.count - rowShift);
    for (let row = Math.max(0, -rowShift); row < endRow; row++) {
      const earlierRow = (row + rowShift) * was.across.count + columnShift;
      for (let column = Math.max(0, -columnShift); column < endColumn; column++) {
        if (shown[row * across.count + column] === was.shown[earlierRow + column]) continue;
        this.canvas.setCovered(
          across.edges[column],
          down.edges[row],
          across.edges[column + 1],
          down.edges[row + 1],
          false,
        );
      }
    }
  }
}
