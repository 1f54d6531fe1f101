import { Component, type MapObject } from 'rgame-console/sdk';

/** Eases its node to and fro along a map's two-point polyline, whose property `seconds` is the time one way. */
export class Shuttle extends Component {
  movedX = 0;
  movedY = 0;
  /** From 0 at the first point to 1 at the second. */
  progress = 0;
  private elapsed = 0;
  private readonly spanX: number;
  private readonly spanY: number;
  private readonly seconds: number;

  constructor({ id, points, properties }: MapObject) {
    super();
    if (points.length !== 2) throw new RangeError(`object ${id} must be a polyline of two points`);
    this.spanX = points[1].x - points[0].x;
    this.spanY = points[1].y - points[0].y;
    this.seconds = Number(properties.seconds ?? 2);
  }

  override onUpdate(dt: number): void {
    this.elapsed += dt;
    const step = (1 - Math.cos((Math.PI * this.elapsed) / this.seconds)) / 2 - this.progress;
    this.progress += step;
    this.movedX = this.spanX * step;
    this.movedY = this.spanY * step;
    this.transform.x += this.movedX;
    this.transform.y += this.movedY;
  }
}
