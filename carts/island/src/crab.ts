import {
  AnimatedSprite,
  assets,
  AudioBus,
  CharacterBody,
  CircleCollider,
  Node2D,
  ParticleEmitter,
  Script,
  type Steps,
  Targeting,
  Tweens,
  until,
  wait,
  WanderController,
} from 'rgame-console/sdk';
import { Alarm } from './alarm.ts';
import { Hero } from './hero.ts';
import { FEET } from './person.ts';
import { Quest } from './quest.ts';
import { CREAM, SAND } from './style.ts';

export const CRAB_SHEET = assets.sheet('crab.sheet.yml');
const STROLL_SPEED = 24;
const CHARGE_SECONDS = 0.65;
const REST_SECONDS = 0.9;
const FLIPPED_SECONDS = 5;

type Mood = 'buried' | 'calm' | 'threatening' | 'charging' | 'flipped';

/** Digs itself out and strolls about. When it sees a hero it threatens, and then charges in a straight line. */
export class Crab extends Node2D {
  mood: Mood = 'buried';
  private readonly body = this.addComponent(new CharacterBody(FEET, { speed: STROLL_SPEED }));
  private readonly wander = this.addComponent(new WanderController({ radius: 28, rest: 1 }));
  private readonly eyes = this.addComponent(new Targeting(0, { layer: 'hero' }));
  private readonly sprite = this.addComponent(new AnimatedSprite(CRAB_SHEET.animations, { anchor: 'bottom' }));
  private readonly collider = this.addComponent(new CircleCollider(6, { layer: 'crab', offsetY: -4 }));
  private readonly sand = this.addComponent(
    new ParticleEmitter({ capacity: 32, rate: 30, life: [0.2, 0.4], speed: [10, 40], colors: [CREAM, SAND] }),
  );
  private readonly alarm = this.addChild(new Alarm());
  private readonly tweens = this.addComponent(new Tweens());
  private readonly script = this.addComponent(new Script(() => this.live()));

  constructor() {
    super({ scaleY: 0, cullRadius: 48 });
    this.wander.enabled = this.collider.enabled = this.sand.isEmitting = false;
    this.collider.onHit.connect(({ node }) => {
      if (node instanceof Hero) this.meet(node);
    });
  }

  override onUpdate(): void {
    const { mood } = this;
    this.sand.isEmitting = mood === 'charging';
    this.alarm.visible = mood === 'threatening';
    if (mood === 'flipped') this.sprite.play('flipped');
    else if (mood === 'threatening' || mood === 'charging') this.sprite.play('cross');
    else this.sprite.play(this.body.isMoving ? 'walk' : 'idle');
  }

  private meet(hero: Hero): void {
    if (this.mood === 'flipped') return;
    if (hero.isLanding) {
      hero.bounce();
      AudioBus.playSound('sounds/flip.mml');
      this.mood = 'flipped';
      this.script.restart();
    } else if (!hero.isHopping && this.system(Quest).danger.sight > 0) {
      hero.hurt(this);
    }
  }

  private *live(): Steps {
    const quest = this.system(Quest);
    this.wander.enabled = false;
    this.body.steer(0, 0);
    if (this.mood === 'flipped') yield wait(FLIPPED_SECONDS);
    else yield* this.digOut();
    for (;;) {
      this.mood = 'calm';
      this.body.speed = STROLL_SPEED;
      this.wander.enabled = true;
      yield until(() => {
        this.eyes.range = quest.danger.sight;
        return quest.danger.sight > 0 && this.eyes.target !== null;
      });
      yield* this.charge(quest);
    }
  }

  private *digOut(): Steps {
    this.sand.burst(16);
    yield this.tweens.to(this, { scaleY: 1 }, 0.6, { ease: 'outBack' });
    yield wait(REST_SECONDS);
    this.collider.enabled = true;
  }

  private *charge({ danger }: Quest): Steps {
    this.wander.enabled = false;
    this.mood = 'threatening';
    AudioBus.playSound('sounds/snap.mml');
    // Once roused, it is not shaken off by a step back.
    this.eyes.range = danger.sight * 1.5;
    yield wait(danger.warning);
    const { angle } = this.eyes;
    if (angle !== null) {
      this.mood = 'charging';
      this.body.speed = danger.speed;
      this.body.steer(Math.cos(angle), Math.sin(angle));
      yield wait(CHARGE_SECONDS);
      this.body.steer(0, 0);
    }
    this.mood = 'calm';
    yield wait(REST_SECONDS);
  }
}
