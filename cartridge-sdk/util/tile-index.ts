// The part of assets.json that describes tile maps and sprite sheets. `Picture` is a Region there, and in the bundler
// something that will become one.
import type { Region } from './asset-index.ts';

/** A colour is `#RRGGBBAA`, an object reference is the object's id, and a class is a table of its members. */
export type PropertyValue = string | number | boolean | readonly PropertyValue[] | Properties;

export interface Properties {
  readonly [name: string]: PropertyValue | undefined;
}

export type ObjectShape = 'rectangle' | 'ellipse' | 'capsule' | 'point' | 'polygon' | 'polyline' | 'text' | 'tile';

/** An object of a map, or a collision shape of a tile. */
export interface Shape {
  readonly id: number;
  readonly name: string;
  readonly className: string;
  readonly shape: ObjectShape;
  /** The top-left corner before rotation, for tile objects too. It turns about this point. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** In radians, clockwise. */
  readonly rotation: number;
  readonly visible: boolean;
  readonly opacity: number;
  /** Of a polygon or polyline, from x, y. */
  readonly points: readonly { readonly x: number; readonly y: number }[];
  /** Of a text object: its `text`, and the style that Tiled saved with it. */
  readonly text: Properties | null;
  /** Of a tile object; otherwise 0. */
  readonly gid: number;
  readonly flips: number;
  readonly properties: Properties;
}

export interface TileDetails {
  readonly className: string;
  readonly properties: Properties;
  readonly shapes: readonly Shape[];
  readonly frames: readonly (readonly [id: number, milliseconds: number])[];
}

export interface TilesetEntry<Picture = Region | false> {
  readonly name: string;
  readonly className: string;
  readonly properties: Properties;
  readonly offsetX: number;
  readonly offsetY: number;
  /** How a tile is scaled to the map's grid. */
  readonly fit: 'none' | 'stretch' | 'contain';
  /** By tile id. Null is a gap in the ids; false is a tile that was left out for want of video memory. */
  readonly pictures: readonly (Picture | null)[];
  readonly details: Readonly<Record<number, TileDetails | undefined>>;
}

/** What every kind of layer has, with its groups' part folded in. */
export interface LayerLook {
  readonly name: string;
  readonly groups: readonly string[];
  readonly className: string;
  readonly properties: Properties;
  readonly visible: boolean;
  readonly opacity: number;
  /** A colour word. */
  readonly tint: number;
  readonly isAdditive: boolean;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly parallaxX: number;
  readonly parallaxY: number;
}

export interface TileLayerEntry extends LayerLook {
  readonly kind: 'tiles';
  /** Among the cart's layers. */
  readonly slot: number;
}

export interface ImageLayerEntry<Picture = Region> extends LayerLook {
  readonly kind: 'image';
  readonly width: number;
  readonly height: number;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
  /** An image may be larger than a video page. */
  readonly parts: readonly (readonly [x: number, y: number, picture: Picture])[];
}

export interface ObjectLayerEntry extends LayerLook {
  readonly kind: 'objects';
  readonly objects: readonly Shape[];
}

export type LayerEntry<Picture = Region> = TileLayerEntry | ImageLayerEntry<Picture> | ObjectLayerEntry;

export type RenderOrder = 'right-down' | 'right-up' | 'left-down' | 'left-up';

export interface CellBounds {
  readonly firstColumn: number;
  readonly firstRow: number;
  readonly columns: number;
  readonly rows: number;
}

export interface MapEntry<Picture = Region> extends CellBounds {
  readonly className: string;
  readonly properties: Properties;
  readonly backgroundColor: string | null;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly renderOrder: RenderOrder;
  readonly parallaxOriginX: number;
  readonly parallaxOriginY: number;
  /** The length of its tile table: one more than the highest gid. */
  readonly tiles: number;
  /** By rising first gid. */
  readonly tilesets: readonly (readonly [firstGid: number, tileset: number])[];
  /** Back to front. */
  readonly layers: readonly LayerEntry<Picture>[];
}

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface SheetFrameEntry<Picture = Region> {
  readonly name: string;
  readonly picture: Picture;
  readonly seconds: number;
  /** Where the picture lies in the frame, and the frame's size, before its empty edges were trimmed off. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly width: number;
  readonly height: number;
}

export interface SheetAnimationEntry {
  readonly name: string;
  readonly frames: readonly number[];
  /** Null keeps each frame's own time. */
  readonly fps: number | null;
  readonly loop: boolean | number;
  readonly flipX: boolean;
}

/** A slice from one frame on. Its centre and pivot are from its own corner. */
export interface SliceKey extends Box {
  readonly frame: number;
  readonly center: Box | null;
  readonly pivot: { readonly x: number; readonly y: number } | null;
}

export interface Slice {
  readonly name: string;
  /** The text of its user data. */
  readonly data: string;
  readonly keys: readonly SliceKey[];
}

export interface SheetEntry<Picture = Region> {
  readonly frames: readonly SheetFrameEntry<Picture>[];
  readonly animations: readonly SheetAnimationEntry[];
  readonly slices: readonly Slice[];
}
