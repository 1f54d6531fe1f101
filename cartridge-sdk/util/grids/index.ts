export type { CellKind } from './cells.ts';
export { CoarseGrid, type CoarseGridOptions } from './coarse-grid.ts';
export { type Cell, RouteSearch } from './route-search.ts';
export { SolidGrid } from './solid-grid.ts';
export type { Position } from './tile-plane.ts';
export { type MovingBox, TileSweep } from './tile-sweep.ts';
