import { type Color, Node2D, type Path, PathFollow, type Renderer } from 'rgame-console/sdk';
import { BUGS } from '../rules/bugs.ts';
import { CREAM, GOLD, INK } from '../style.ts';
import type { Swarm } from './swarm.ts';
import type { WaveDirector } from './wave-director.ts';

const SPACING = 44;

class Arrow extends Node2D {
  constructor(
    path: Path,
    start: number,
    private readonly color: Color,
  ) {
    super();
    this.addComponent(new PathFollow(path, 30, { loop: true, rotate: true })).distance = start;
  }

  override onDraw(r: Renderer): void {
    r.triangle(-4, -5, 6, 0, -4, 5, INK);
    r.triangle(-3, -3, 4, 0, -3, 3, this.color);
  }
}

/** Arrows along the roads before the first wave, and along the wasps' route before each wave that has some. */
export class RouteMarks extends Node2D {
  private readonly walking = this.addChild(new Node2D());
  private readonly flying = this.addChild(new Node2D());
  private readonly hasFliers: readonly boolean[];

  constructor(
    swarm: Swarm,
    private readonly director: WaveDirector,
  ) {
    super({ z: -1 });
    for (const road of swarm.roads) this.mark(this.walking, road, CREAM);
    this.mark(this.flying, swarm.flight, GOLD);
    this.hasFliers = director.waves.map((wave) => wave.some(([bug]) => BUGS[bug].flies));
  }

  override onUpdate(): void {
    const { walking, flying, director } = this;
    walking.visible = director.number === 0;
    flying.visible = director.canCall && this.hasFliers[director.number];
    walking.paused = !walking.visible;
    flying.paused = !flying.visible;
  }

  private mark(parent: Node2D, path: Path, color: Color): void {
    const count = Math.round(path.length / SPACING);
    // Counted back from the jar, so that the arrows of roads that merge fall together.
    for (let i = 1; i <= count; i++) parent.addChild(new Arrow(path, Math.max(0, path.length - i * SPACING), color));
  }
}
