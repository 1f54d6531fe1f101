import { CollisionWorld, Node2D, WorldView } from 'rgame-console/sdk';
import { Cave } from './cave.ts';
import type { Cavern } from './caverns.ts';
import { Effects } from './effects.ts';
import { Fleet } from './fleet.ts';
import { LandingPad } from './landing-pad.ts';
import { Scenery } from './scenery.ts';
import { SLATE } from './style.ts';

/** A scene with a cave in it, and the systems that a craft needs to fly there. */
export class CaveScene extends Node2D {
  readonly view = this.addChild(new WorldView());
  readonly cave: Cave;
  readonly effects: Effects;
  readonly fleet: Fleet;

  constructor(cavern: Cavern) {
    super();
    this.view.dividerColor = SLATE;
    this.cave = this.addComponent(new Cave(cavern));
    this.addComponent(new CollisionWorld({ wrapWidth: this.cave.width, wrapHeight: this.cave.height }));
    this.effects = this.addComponent(new Effects(this.view, this.cave));
    this.fleet = this.addComponent(new Fleet(this.view));
    this.view.addChild(new Scenery(this.cave));
    for (const { x, y } of this.cave.pads) this.view.addChild(new LandingPad({ x, y }));
  }
}
