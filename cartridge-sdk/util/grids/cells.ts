import { suggest } from '../suggest.ts';

/** In the order of the bytes that stand for them. */
export const CELL_KINDS = [
  'open',
  'platform',
  'solid',
  'half-top-left',
  'half-top-right',
  'half-bottom-right',
  'half-bottom-left',
] as const;

/** A `platform` stops only a box that lands on it from above. A half tile is named after its solid corner. */
export type CellKind = (typeof CELL_KINDS)[number];

export const OPEN = 0;
export const PLATFORM = 1;
/** Every byte from this one up is a wall. */
export const SOLID = 2;
const FIRST_HALF = 3;

export function cellByte(kind: CellKind): number {
  const byte = CELL_KINDS.indexOf(kind);
  if (byte < 0) throw new TypeError(`'${kind}' is no kind of cell. ${suggest(kind, CELL_KINDS)}`);
  return byte;
}

/** The corner that a half tile lacks, or -1 for any other cell. Corners count clockwise from the top left. */
export function openCorner(byte: number): number {
  return byte < FIRST_HALF ? -1 : (byte - FIRST_HALF + 2) & 3;
}

/** 0 for a corner on the left and 1 for one on the right. */
export function cornerX(corner: number): number {
  return ((corner + 1) >> 1) & 1;
}

/** 0 for a corner at the top and 1 for one at the bottom. */
export function cornerY(corner: number): number {
  return corner >> 1;
}
