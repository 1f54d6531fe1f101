import { assets, CollisionWorld, Node2D, Sprite, Z } from 'rgame-console/sdk';
import type { Garden } from '../rules/gardens.ts';
import { Ammunition } from './ammunition.ts';
import { Effects } from './effects.ts';
import { Jar } from './jar.ts';
import { Plot } from './plot.ts';
import { RouteMarks } from './route-marks.ts';
import { Stores } from './stores.ts';
import { Swarm } from './swarm.ts';
import { WaveDirector } from './wave-director.ts';
import { weatherIn } from './weather.ts';

/** Everything that the fast-forward speeds up. */
export class Field extends Node2D {
  readonly stores: Stores;
  readonly swarm: Swarm;
  readonly director: WaveDirector;
  readonly plots: readonly Plot[];

  constructor(readonly garden: Garden) {
    super();
    this.isScene = true;
    const { layout } = garden;
    // The picture is a little larger than its window, so that a shake shows no edge.
    const ground = this.addChild(new Node2D({ x: -4, y: 18, z: Z.BACKGROUND }));
    ground.addComponent(new Sprite(assets.image(`gardens/${garden.name}.png`), { anchor: 'top-left' }));
    const standing = this.addChild(new Node2D({ ySort: true }));
    const air = this.addChild(new Node2D({ z: 10 }));

    this.addComponent(new CollisionWorld());
    this.addComponent(new Effects(air));
    this.addComponent(new Ammunition(air));
    this.stores = this.addComponent(new Stores(garden.gold));
    this.swarm = this.addComponent(new Swarm(standing, layout));
    this.director = this.addChild(new WaveDirector(garden, this.swarm, this.stores));
    this.plots = layout.plots.map(([x, y]) => standing.addChild(new Plot({ x, y })));
    const [x, y] = layout.flight[layout.flight.length - 1];
    standing.addChild(new Jar({ x, y: y + 1 }));
    this.addChild(new RouteMarks(this.swarm, this.director));
    air.addChild(weatherIn(garden));
  }
}
