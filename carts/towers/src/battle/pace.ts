import { Node2D } from 'rgame-console/sdk';

const FAST_STEPS = 3;

/** Runs one node once a tick, or several times. Steps keep their length, so speed never changes how a battle goes. */
export class Pace extends Node2D {
  isFast = false;

  constructor(private readonly driven: Node2D) {
    super();
    this.addChild(driven).paused = true;
  }

  override onUpdate(dt: number): void {
    const { driven } = this;
    driven.paused = false;
    for (let steps = this.isFast ? FAST_STEPS : 1; steps > 0; steps--) {
      driven.update(dt);
      driven.sweep();
    }
    driven.paused = true;
  }
}
