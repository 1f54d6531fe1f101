import { BlendMode } from '../../../console/spec/index.ts';
import { checkKeys } from '../../util/options.ts';
import { snap } from '../drawing/pen.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { LayerPainter } from './layer-painter.ts';
import { ImageLayer, type MapLayer } from './map-layers.ts';
import { toMilliseconds } from './tile.ts';
import { TileLayer } from './tile-layer.ts';
import { TileMap } from './tile-map.ts';

export interface TileMapRendererOptions {
  /** Repeats the tile layers without end, across and down. */
  readonly wrap?: boolean;
}

/**
 * Draws a map's tile and image layers in two bands, with room for the actors between them. The camera is the map
 * pixel that lands at the local origin, and cells that miss the view are left out. It holds no clock: `elapsed`, in
 * seconds, picks the frames of animated tiles.
 */
export class TileMapRenderer {
  private readonly painter = new LayerPainter();
  private readonly wraps: boolean;
  private cameraX = 0;
  private cameraY = 0;

  constructor(
    readonly map: TileMap,
    options: TileMapRendererOptions = {},
  ) {
    checkKeys('TileMapRenderer', options, ['wrap']);
    if (!(map instanceof TileMap)) throw new TypeError(`expected a TileMap from assets.tilemap(), got ${String(map)}`);
    this.wraps = options.wrap === true && map.columns * map.rows > 0;
    // Measuring reads every cell, which is better done now than in the first frame.
    for (const layer of map.layers) void layer.overhang;
  }

  /** Draws the layers that lie below the actors, at z 0. */
  draw(r: Renderer, cameraX: number, cameraY: number, viewW: number, viewH: number, elapsed: number = 0): void {
    this.aim(cameraX, cameraY, viewW, viewH, elapsed);
    r.painter.writer.z = 0;
    this.drawBand(r, false);
  }

  /** Draws the layers that are marked `above`. */
  // prettier-ignore
  drawOverlay(
    r: Renderer, cameraX: number, cameraY: number, viewW: number, viewH: number, z: number, elapsed: number = 0,
  ): void {
    this.aim(cameraX, cameraY, viewW, viewH, elapsed);
    r.painter.writer.z = z;
    this.drawBand(r, true);
  }

  private aim(cameraX: number, cameraY: number, viewW: number, viewH: number, elapsed: number): void {
    this.cameraX = cameraX;
    this.cameraY = cameraY;
    this.painter.viewWidth = viewW;
    this.painter.viewHeight = viewH;
    this.painter.milliseconds = toMilliseconds(elapsed);
  }

  private drawBand(r: Renderer, above: boolean): void {
    const { allLayers } = this.map;
    const { pen } = r.painter.pens;
    const { blend } = pen;
    r.painter.checkDrawing();
    for (let i = 0; i < allLayers.length; i++) {
      const layer = allLayers[i];
      if (layer.above !== above || !layer.visible || !(layer.opacity > 0)) continue;
      pen.blend = layer.isAdditive ? BlendMode.Add : blend;
      this.place(r, layer);
      if (layer instanceof TileLayer && this.wraps) this.painter.drawWrappedTiles(r.painter, layer);
      else if (layer instanceof TileLayer) this.painter.drawTiles(r.painter, layer);
      else if (layer instanceof ImageLayer) this.painter.drawImage(r.painter, layer);
    }
    pen.blend = blend;
  }

  private place(r: Renderer, layer: MapLayer): void {
    const { painter, map, cameraX, cameraY } = this;
    const { pen } = r.painter.pens;
    let x = layer.offsetX - cameraX;
    let y = layer.offsetY - cameraY;
    if (layer.parallaxX !== 1) x += (1 - layer.parallaxX) * (cameraX + painter.viewWidth / 2 - map.parallaxOriginX);
    if (layer.parallaxY !== 1) y += (1 - layer.parallaxY) * (cameraY + painter.viewHeight / 2 - map.parallaxOriginY);
    // The layer snaps as a whole, so that no two of its tiles can round apart.
    painter.x = pen.isPlain ? snap(x + pen.tx) - pen.tx : x;
    painter.y = pen.isPlain ? snap(y + pen.ty) - pen.ty : y;
    painter.tint = (layer.tint.word & 0xff_ffff) | (Math.round(layer.tint.a * Math.min(layer.opacity, 1)) << 24);
  }
}
