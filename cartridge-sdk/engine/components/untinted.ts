import type { Renderer } from '../drawing/renderer.ts';
import { Component } from '../scene/component.ts';

/**
 * Draws its node and that node's children in their own colours, whatever tint those above have set: a lamp in the
 * night. They still fade with them. Add it before the components that draw.
 */
export class Untinted extends Component {
  override onDraw({ painter }: Renderer): void {
    painter.checkDrawing();
    painter.pens.edit().tint |= 0xff_ffff;
  }
}
