import { Color } from '../../util/color.ts';
import type { ImageLayerEntry, LayerLook, ObjectLayerEntry, Properties, Shape } from '../../util/tile-index.ts';
import { Image } from '../drawing/image.ts';
import type { Tile, TileCatalog } from './tile.ts';

/** What every layer has. Its groups' visibility, opacity, tint, offset, parallax and properties are folded in. */
export abstract class MapLayer {
  readonly name: string;
  /** The names of its groups and its own, joined by slashes. */
  readonly path: string;
  readonly className: string;
  readonly properties: Properties;
  /** Whether `drawOverlay` draws it, in place of `draw`. It starts as the layer's `above` property. */
  above: boolean;
  visible: boolean;
  opacity: number;
  tint: Color;
  isAdditive: boolean;
  offsetX: number;
  offsetY: number;
  parallaxX: number;
  parallaxY: number;

  /** @internal */
  constructor(look: LayerLook) {
    const { tint, properties } = look;
    this.name = look.name;
    this.path = [...look.groups, look.name].join('/');
    this.className = look.className;
    this.properties = properties;
    // A property is text unless its author picks another type.
    this.above = String(properties.above) === 'true';
    this.visible = look.visible;
    this.opacity = look.opacity;
    this.tint = new Color(tint & 255, (tint >> 8) & 255, (tint >> 16) & 255, tint >>> 24);
    this.isAdditive = look.isAdditive;
    this.offsetX = look.offsetX;
    this.offsetY = look.offsetY;
    this.parallaxX = look.parallaxX;
    this.parallaxY = look.parallaxY;
  }
}

export class ImageLayer extends MapLayer {
  readonly repeatX: boolean;
  readonly repeatY: boolean;
  /** @internal What is repeated, which for a small image is several copies of it. */
  readonly width: number;
  /** @internal */
  readonly height: number;
  /** @internal */
  readonly parts: readonly { readonly x: number; readonly y: number; readonly image: Image }[];

  /** @internal */
  constructor(entry: ImageLayerEntry) {
    super(entry);
    this.repeatX = entry.repeatX;
    this.repeatY = entry.repeatY;
    this.width = entry.width;
    this.height = entry.height;
    this.parts = entry.parts.map(([x, y, region]) => ({ x, y, image: new Image(...region) }));
  }
}

/** An object, in map pixels with its layer's offset added, and with what it takes from its template and its tile. */
export interface MapObject extends Shape {
  readonly layer: ObjectLayer;
  readonly tile: Tile | null;
  readonly image: Image | null;
}

export class ObjectLayer extends MapLayer {
  readonly objects: readonly MapObject[];

  /** @internal */
  constructor(entry: ObjectLayerEntry, catalog: TileCatalog) {
    super(entry);
    this.objects = entry.objects.map((shape) => {
      const tile = catalog.find(shape.gid);
      return { ...shape, layer: this, tile, image: tile?.image ?? null };
    });
  }
}
