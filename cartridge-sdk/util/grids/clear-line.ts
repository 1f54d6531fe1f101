import { cornerX, cornerY, openCorner, SOLID } from './cells.ts';
import { type Position, scratchPosition, type TilePlane } from './tile-plane.ts';

/** In tiles. It lets a body graze a wall despite rounding, and keeps a body of no size out of the seams. */
const SLACK = 1e-8;

/** Tests whether a round body going straight from `from` to `to` keeps off the walls, half tiles being triangles. */
export class ClearLine {
  readonly from = scratchPosition();
  readonly to = scratchPosition();
  radius = NaN;
  /** The square of the distance at which a wall is in the way. */
  private reachSquared = NaN;
  private readonly edgeStart = scratchPosition();
  private readonly edgeEnd = scratchPosition();

  constructor(private readonly plane: TilePlane) {}

  isClear(): boolean {
    const { from, to } = this;
    const { space, tileWidth, tileHeight } = this.plane;
    const slack = SLACK * tileWidth;
    const reach = Math.max(this.radius - slack, slack);
    this.reachSquared = reach * reach;
    // No wall of a wrapping grid is further off than this, and none of another lies outside it.
    const margin = Math.min(reach, space.cols.length * tileWidth + space.rows.length * tileHeight);
    const isBounded = !space.cols.wraps;
    let left = Math.floor((Math.min(from.x, to.x) - margin) / tileWidth);
    let right = Math.floor((Math.max(from.x, to.x) + margin) / tileWidth);
    let top = Math.floor((Math.min(from.y, to.y) - margin) / tileHeight);
    let bottom = Math.floor((Math.max(from.y, to.y) + margin) / tileHeight);
    if (isBounded) {
      left = Math.max(left, 0);
      right = Math.min(right, space.cols.length - 1);
      top = Math.max(top, 0);
      bottom = Math.min(bottom, space.rows.length - 1);
    }
    for (let down = 0; down <= bottom - top; down++) {
      for (let across = 0; across <= right - left; across++) {
        const col = (left + across) | 0;
        const row = (top + down) | 0;
        const byte = space.byteAt(col, row);
        if (byte >= SOLID && this.meetsOutline(col, row, openCorner(byte))) return false;
      }
    }
    return true;
  }

  private meetsOutline(col: number, row: number, missingCorner: number): boolean {
    const { from, to, edgeStart, edgeEnd } = this;
    for (let corner = 0; corner < 4; corner++) {
      if (corner === missingCorner) continue;
      const following = (corner + 1) & 3;
      this.placeCorner(col, row, corner, edgeStart);
      this.placeCorner(col, row, following === missingCorner ? (corner + 2) & 3 : following, edgeEnd);
      if (straddles(from, to, edgeStart, edgeEnd) && straddles(edgeStart, edgeEnd, from, to)) return true;
      if (this.isWithinReach(edgeStart, from, to)) return true;
      if (this.isWithinReach(from, edgeStart, edgeEnd) || this.isWithinReach(to, edgeStart, edgeEnd)) return true;
    }
    return false;
  }

  private placeCorner(col: number, row: number, corner: number, out: Position): void {
    out.x = (col + cornerX(corner)) * this.plane.tileWidth;
    out.y = (row + cornerY(corner)) * this.plane.tileHeight;
  }

  private isWithinReach(point: Position, start: Position, end: Position): boolean {
    const dx = end.x - start.x;
    const dy = end.y - start.y;
    const x = point.x - start.x;
    const y = point.y - start.y;
    const along = x * dx + y * dy;
    const share = along <= 0 ? 0 : Math.min(along / (dx * dx + dy * dy), 1);
    const offX = x - share * dx;
    const offY = y - share * dy;
    return offX * offX + offY * offY < this.reachSquared;
  }
}

/** Whether `one` and `other` lie on opposite sides of the line through `start` and `end`. */
function straddles(one: Position, other: Position, start: Position, end: Position): boolean {
  const dx = end.x - start.x;
  const dy = end.y - start.y;
  return (dx * (one.y - start.y) - dy * (one.x - start.x)) * (dx * (other.y - start.y) - dy * (other.x - start.x)) < 0;
}
