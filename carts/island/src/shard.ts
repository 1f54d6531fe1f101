import { AnimatedSprite, assets, CircleCollider, Node2D, type ParticleEmitter } from 'rgame-console/sdk';
import { Hero } from './hero.ts';
import { Quest } from './quest.ts';

export const SHARD_SHEET = assets.sheet('shard.sheet.yml');

export class Shard extends Node2D {
  constructor(name: string, sparkles: ParticleEmitter) {
    super();
    this.addComponent(new AnimatedSprite(SHARD_SHEET.animations, { anchor: 'bottom' }));
    this.addComponent(new CircleCollider(6, { layer: 'shard', offsetY: -5 })).onEnter.connect((other) => {
      if (!(other.node instanceof Hero)) return;
      sparkles.burstAt(this.x, this.y - 6, 30);
      this.queueFree();
      other.node.heal();
      this.system(Quest).findShard(name);
    });
  }
}
