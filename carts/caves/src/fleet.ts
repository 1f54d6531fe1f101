import { Component, Node2D, PoolComponent } from 'rgame-console/sdk';
import type { Craft } from './craft.ts';
import { Shot } from './shot.ts';

/** Everything that flies in a cave, by side. A craft is listed only while it can be hit. */
export class Fleet extends Component {
  readonly crew: Craft[] = [];
  readonly raiders: Craft[] = [];
  readonly shots: PoolComponent<Shot>;

  constructor(view: Node2D) {
    super();
    this.shots = view.addChild(new Node2D()).addComponent(new PoolComponent(() => new Shot()));
  }

  sideOf(craft: Craft): Craft[] {
    return craft.isRaider ? this.raiders : this.crew;
  }
}
