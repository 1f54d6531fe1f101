import { ParticleEmitter, type Renderer, View } from 'rgame-console/sdk';
import { Cave } from './cave.ts';
import { modulo } from './wrap.ts';

/** No particle flies further than this over the cave's edge. */
const DRIFT = 200;

/** Keeps its particles in the first copy of the cave, and draws them in each copy that the camera sees. */
export class CaveEmitter extends ParticleEmitter {
  private view!: View;
  private cave!: Cave;

  override onAttach(): void {
    this.view = View.above(this.node);
    this.cave = this.node.system(Cave);
  }

  override burstAt(x: number, y: number, count: number): void {
    super.burstAt(modulo(x, this.cave.width), modulo(y, this.cave.height), count);
  }

  override onDraw(r: Renderer): void {
    const camera = this.view.drawingCamera;
    if (!camera || this.count === 0) return;
    const { width, height } = this.cave;
    const left = camera.drawX - DRIFT;
    const top = camera.drawY - DRIFT;
    for (let y = top - modulo(top, height); y < top + camera.viewportHeight + 2 * DRIFT; y += height) {
      for (let x = left - modulo(left, width); x < left + camera.viewportWidth + 2 * DRIFT; x += width) {
        r.push();
        r.translate(x, y);
        super.onDraw(r);
        r.pop();
      }
    }
  }
}
