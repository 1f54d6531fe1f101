import { SCREEN_HEIGHT, SCREEN_WIDTH } from '../../../console/spec/index.ts';
import { checkKeys, notNegative, positive } from '../../util/options.ts';
import { Component } from '../scene/component.ts';

export interface EdgeOptions {
  /** The area, from 0, 0 in the parent's space; the screen when left out. */
  readonly width?: number;
  readonly height?: number;
  /** How far past an edge the node's origin may go; when left out, half its size, so that it is out of sight first. */
  readonly margin?: number;
}

abstract class EdgeWatcher extends Component {
  width: number;
  height: number;
  private readonly fixedMargin: number;

  constructor(options: EdgeOptions = {}) {
    super();
    checkKeys(new.target.name, options, ['width', 'height', 'margin']);
    this.width = positive('width', options.width ?? SCREEN_WIDTH);
    this.height = positive('height', options.height ?? SCREEN_HEIGHT);
    this.fixedMargin = options.margin === undefined ? -1 : notNegative('margin', options.margin);
  }

  protected get margin(): number {
    if (this.fixedMargin >= 0) return this.fixedMargin;
    const { width, height, scaleX, scaleY } = this.transform;
    return Math.max(Math.abs(width * scaleX), Math.abs(height * scaleY)) / 2;
  }
}

/** Brings its node back on the far side when it leaves the screen. */
export class ScreenWrap extends EdgeWatcher {
  override onUpdate(_dt: number): void {
    const { transform, margin } = this;
    const spanX = this.width + 2 * margin;
    const spanY = this.height + 2 * margin;
    transform.x -= Math.floor((transform.x + margin) / spanX) * spanX;
    transform.y -= Math.floor((transform.y + margin) / spanY) * spanY;
  }
}

/** Frees its node when it leaves the screen. */
export class DespawnOffscreen extends EdgeWatcher {
  override onUpdate(_dt: number): void {
    const { margin } = this;
    const { x, y } = this.transform;
    if (x < -margin || y < -margin || x > this.width + margin || y > this.height + margin) this.node.queueFree();
  }
}
