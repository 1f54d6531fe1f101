import { Component, Node2D, type Renderer, View } from 'rgame-console/sdk';
import { Cave } from './cave.ts';

/** Moves the drawing of its node by whole caves, to the copy that is nearest the camera. */
class NearestCopy extends Component {
  private view!: View;
  cave!: Cave;

  override onAttach(): void {
    this.view = View.above(this.node);
    this.cave = this.node.system(Cave);
  }

  override onDraw(r: Renderer): void {
    const camera = this.view.drawingCamera;
    if (!camera) return;
    const { width, height } = this.cave;
    // oxlint-disable-next-line rgame/draw-in-local-space -- the position only picks the copy
    const { x, y } = this.transform;
    const across = Math.round((camera.drawX + camera.viewportWidth / 2 - x) / width);
    const down = Math.round((camera.drawY + camera.viewportHeight / 2 - y) / height);
    r.translate(across * width, down * height);
  }
}

/** Something in the cave, which each player sees in the right place however often they have flown round it. */
export class CaveNode extends Node2D {
  private readonly copy = this.addComponent(new NearestCopy());

  get cave(): Cave {
    return this.copy.cave;
  }
}
