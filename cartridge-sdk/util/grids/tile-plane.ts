import { cornerX, cornerY, openCorner } from './cells.ts';
import { notFinite } from './checks.ts';
import { colOf, rowOf, type Space } from './space.ts';

/** Anything with an `x` and a `y`, such as a node. */
export interface Position {
  x: number;
  y: number;
}

/** More than any squared distance, in tiles, to a tile around. */
const BEHIND_WALL_HANDICAP = 16;

export function checkPosition(point: Position): void {
  if (Number.isFinite(point.x) && Number.isFinite(point.y)) return;
  throw notFinite("a position's x and y", [point.x, point.y]);
}

/** A position for reuse. Starting as fractions, its fields never have to change their form. */
export function scratchPosition(): Position {
  return { x: NaN, y: NaN };
}

/** Translates between positions and the tiles of a space. */
export class TilePlane {
  constructor(
    readonly space: Space,
    readonly tileWidth: number,
    readonly tileHeight: number,
  ) {}

  /** The tile of the grid that a point is on, or -1 for none. */
  tileUnder(point: Position): number {
    return this.space.tile(this.colUnder(point), this.rowUnder(point));
  }

  /** The open tile that a point is on, or else the nearest of those around; -1 when there is none. */
  openTileFor(point: Position): number {
    checkPosition(point);
    const { space } = this;
    const col = this.colUnder(point);
    const row = this.rowUnder(point);
    if (space.tile(col, row) >= 0 && !space.isWall(col, row)) return space.tile(col, row);

    const x = point.x / this.tileWidth - Math.floor(point.x / this.tileWidth) - 0.5;
    const y = point.y / this.tileHeight - Math.floor(point.y / this.tileHeight) - 0.5;
    const corner = openCorner(space.byteAt(col, row));
    const openX = cornerX(corner) * 2 - 1;
    const openY = cornerY(corner) * 2 - 1;
    const isInOpenHalf = corner >= 0 && x * openX + y * openY >= 0;
    let nearest = -1;
    let best = Infinity;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const tile = space.tile(col + dx, row + dy);
        if (tile < 0 || space.isWall(col + dx, row + dy)) continue;
        const isBehindWall = isInOpenHalf && (dx === -openX || dy === -openY);
        const score = (dx - x) * (dx - x) + (dy - y) * (dy - y) + (isBehindWall ? BEHIND_WALL_HANDICAP : 0);
        if (score >= best) continue;
        best = score;
        nearest = tile;
      }
    }
    return nearest;
  }

  centreOf(tile: number, out: Position): Position {
    out.x = (colOf(tile) + 0.5) * this.tileWidth;
    out.y = (rowOf(tile) + 0.5) * this.tileHeight;
    return out;
  }

  /** Sets `out` to `point`, moved by whole turns of a wrapping grid to lie nearest `anchor`. */
  near(point: Position, anchor: Position, out: Position): Position {
    const { cols, rows } = this.space;
    const width = cols.length * this.tileWidth;
    const height = rows.length * this.tileHeight;
    out.x = point.x + (cols.wraps ? Math.floor((anchor.x - point.x) / width + 0.5) * width : 0);
    out.y = point.y + (rows.wraps ? Math.floor((anchor.y - point.y) / height + 0.5) * height : 0);
    return out;
  }

  private colUnder(point: Position): number {
    const { cols } = this.space;
    const col = Math.floor(point.x / this.tileWidth);
    return (cols.wraps ? col % cols.length : Math.max(-2, Math.min(col, cols.length + 1))) | 0;
  }

  private rowUnder(point: Position): number {
    const { rows } = this.space;
    const row = Math.floor(point.y / this.tileHeight);
    return (rows.wraps ? row % rows.length : Math.max(-2, Math.min(row, rows.length + 1))) | 0;
  }
}
