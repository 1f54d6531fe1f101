// The ratio of these is so near √2 that it orders any two routes of a grid as √2 does. Being whole, their sums are
// exact, so routes of equal length tie exactly.
const STRAIGHT = 93_222_358;
const DIAGONAL = 131_836_323;

const compared = new Float64Array(2);

/**
 * Adds to `costs[index]` the cost of the shortest way across `cols` and `rows`, both from 0 up, with nothing in the
 * way. Returning so large a number would allocate.
 */
export function addOctile(costs: Float64Array, index: number, cols: number, rows: number): void {
  costs[index] += Math.max(cols, rows) * STRAIGHT + Math.min(cols, rows) * (DIAGONAL - STRAIGHT);
}

export function isShorter(cols: number, rows: number, otherCols: number, otherRows: number): boolean {
  compared[0] = compared[1] = 0;
  addOctile(compared, 0, cols, rows);
  addOctile(compared, 1, otherCols, otherRows);
  return compared[0] < compared[1];
}
