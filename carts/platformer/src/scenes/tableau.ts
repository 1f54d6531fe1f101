import {
  AnimatedSprite,
  assets,
  CameraView,
  type ImageLayer,
  type MapPath,
  Node2D,
  type SheetPath,
  spawnObjects,
  TileMapNode,
} from 'rgame-console/sdk';
import type { Stage } from '../stages.ts';
import { Weather } from '../weather.ts';

const CLOUD_SPEED = 7;

class Figure extends Node2D {
  readonly sprite: AnimatedSprite;

  constructor(sheet: SheetPath) {
    super();
    this.sprite = this.addComponent(new AnimatedSprite(assets.sheet(sheet).animations, { anchor: 'bottom' }));
  }
}

/** A map of one screen that is only looked at, behind the title or the ending. */
export class Tableau extends CameraView {
  readonly fox = new Figure('sprites/fox.json');
  readonly yeti = new Figure('sprites/yeti.json');
  private readonly clouds: ImageLayer | undefined;

  constructor(path: MapPath, { weather }: Stage) {
    super();
    const map = assets.tilemap(path);
    this.clouds = map.imageLayers.find(({ name }) => name === 'Near');
    this.addChild(new TileMapNode(map));
    this.addChild(new Weather(this.camera, weather));
    spawnObjects(map.objects, this, { Start: () => this.fox, Goal: () => this.yeti }, { anchor: 'bottom' });
  }

  override onUpdate(dt: number): void {
    if (this.clouds) this.clouds.offsetX -= CLOUD_SPEED * dt;
  }
}
