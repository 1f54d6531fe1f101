import { Pen } from '../drawing/pen.ts';
import type { Renderer } from '../drawing/renderer.ts';
import { Component } from '../scene/component.ts';
import { Node2D, type NodeOptions } from '../scene/node2d.ts';
import type { Camera } from './camera.ts';

/** As a component, so that a subclass's own `onUpdate` need not call up. */
class CameraClock extends Component {
  constructor(private readonly view: View) {
    super();
  }

  override onUpdate(dt: number): void {
    this.view.updateCameras(dt);
  }
}

/** A node whose children are a world, seen through cameras. Its own `onDraw` is not scrolled. */
export abstract class View extends Node2D {
  /** The camera that the children are being drawn through; null outside that. */
  drawingCamera: Camera | null = null;
  private readonly worldPen = new Pen();

  constructor(options?: NodeOptions) {
    super(options);
    this.branch.isWorldRoot = true;
    this.addComponent(new CameraClock(this));
  }

  /** The nearest view above a node. Throws when there is none. */
  static above(node: Node2D): View {
    for (let above = node.parent; above !== null; above = above.parent) if (above instanceof View) return above;
    throw new Error(`${node.constructor.name} must be below a CameraView or a WorldView`);
  }

  abstract cameraFor(seat: number): Camera;

  /** Keeps every camera of this view inside a world. */
  abstract setWorld(width: number, height: number, left?: number, top?: number): void;

  /** @internal */
  abstract updateCameras(dt: number): void;

  /** Draws the children once, into the camera's viewport with its corner at x, y. */
  protected drawThrough(r: Renderer, camera: Camera, x: number, y: number): void {
    const { pens } = r.painter;
    const outerWorld = pens.world;
    r.push();
    r.clip(x, y, camera.viewportWidth, camera.viewportHeight);
    r.translate(x - camera.drawX, y - camera.drawY);
    this.worldPen.copyTransform(pens.pen);
    pens.world = this.worldPen;
    this.drawingCamera = camera;
    super.drawChildren(r);
    this.drawingCamera = null;
    pens.world = outerWorld;
    r.pop();
  }
}
