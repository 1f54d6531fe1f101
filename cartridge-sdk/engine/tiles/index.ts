export { TileFlip } from '../../../console/spec/index.ts';
export type { ObjectShape, Properties, PropertyValue, Shape, Slice, SliceKey } from '../../util/tile-index.ts';
export { ImageLayer, MapLayer, type MapObject, ObjectLayer } from './map-layers.ts';
export { type SheetFrame, SpriteSheet } from './sprite-sheet.ts';
export { Tile, type Tileset } from './tile.ts';
export { cellFlips, cellGid, TileLayer } from './tile-layer.ts';
export { TileMap } from './tile-map.ts';
export { TileMapRenderer } from './tile-map-renderer.ts';
