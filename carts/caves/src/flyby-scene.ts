import { Color, Node2D, type Renderer, Z } from 'rgame-console/sdk';
import { CaveScene } from './cave-scene.ts';
import type { Cavern } from './caverns.ts';
import { Craft } from './craft.ts';
import { Pilot } from './pilot.ts';
import { shipBuild } from './ship.ts';
import { INK, SEAT_COLORS } from './style.ts';

/** A ship that flies itself from pad to pad. */
class Tourer extends Craft {
  private readonly pilot = new Pilot(this, this.helm, 70);
  private stop = 0;
  private readonly goal = { x: 0, y: 0 };

  constructor() {
    super(shipBuild(0), false, SEAT_COLORS[0]);
  }

  override onUpdate(dt: number): void {
    const { pads } = this.cave;
    this.goal.x = pads[this.stop].x;
    this.goal.y = pads[this.stop].y - 50;
    if (this.cave.distance(this, this.goal) < 25) this.stop = (this.stop + 1) % pads.length;
    this.hull = this.build.hull;
    this.pilot.flyTo(this.goal);
    this.fly(dt);
    this.bounceOffRock();
    this.runSystems(dt);
  }

  override onDraw(r: Renderer): void {
    this.drawHull(r);
  }
}

class Shade extends Node2D {
  constructor(private readonly color: Color) {
    super({ z: Z.OVERLAY });
  }

  override onDraw(r: Renderer): void {
    r.rect(0, 0, r.width, r.height, this.color);
  }
}

/** A screen of menus, with a flight through a cave behind it. */
export class FlybyScene extends CaveScene {
  constructor(cavern: Cavern, darkness: number) {
    super(cavern);
    const tourer = this.view.addChild(new Tourer());
    tourer.x = this.cave.pads[0].x;
    tourer.y = this.cave.pads[0].y - 40;
    this.effects.isSilent = true;
    this.view.collapse();
    this.view.cameraFor(0).follow(tourer, { smoothing: 0.3, offsetY: 24 });
    if (darkness > 0) this.addChild(new Shade(INK.withAlpha(darkness)));
  }
}
