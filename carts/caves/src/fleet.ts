import { Component, Node2D, type Point, PoolComponent } from 'rgame-console/sdk';
import type { Cave } from './cave.ts';
import type { Craft } from './craft.ts';
import { Shot } from './shot.ts';

/** Everything that flies in a cave, by side. A craft is listed only while it can be hit. */
export class Fleet extends Component {
  readonly crew: Craft[] = [];
  readonly raiders: Craft[] = [];
  readonly shots: PoolComponent<Shot>;

  constructor(view: Node2D) {
    super();
    this.shots = view.addChild(new Node2D()).addComponent(new PoolComponent(() => new Shot(this)));
  }

  sideOf(craft: Craft): Craft[] {
    return craft.isRaider ? this.raiders : this.crew;
  }

  foesOf(craft: Craft): Craft[] {
    return craft.isRaider ? this.crew : this.raiders;
  }

  /** A foe of `craft` whose hull comes within `margin` of a point. */
  // hot-path
  foeAt(cave: Cave, craft: Craft, point: Point, margin: number): Craft | null {
    const foes = this.foesOf(craft);
    for (let i = 0; i < foes.length; i++)
      if (cave.distance(point, foes[i]) < foes[i].build.radius + margin) return foes[i];
    return null;
  }
}
