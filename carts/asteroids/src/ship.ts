import {
  ActionTrigger,
  assets,
  AudioBus,
  CircleCollider,
  Node2D,
  ParticleEmitter,
  type PoolComponent,
  type Renderer,
  SCREEN_HEIGHT,
  ScreenWrap,
  Signal,
  ThrustController,
  Velocity,
} from 'rgame-console/sdk';
import type { Shot } from './shot.ts';
import { EMBER, GOLD, MIDDLE, panAt } from './style.ts';

export const SHIP_IMAGE = assets.image('ship.png');
const FLAME = assets.image('flame.png');
const SHIELD_SECONDS = 2.5;
const NOSE = 12;
const RUMBLE_SECONDS = 0.1;

export class Ship extends Node2D {
  readonly onWrecked = new Signal();
  private readonly velocity = this.addComponent(new Velocity());
  private readonly engine = this.addComponent(new ThrustController({ thrust: 'thrust', turnSpeed: 4.2, drag: 0.5 }));
  private readonly collider = this.addComponent(new CircleCollider(8, { layer: 'ship' }));
  private readonly exhaust = new ParticleEmitter({
    rate: 70,
    life: [0.15, 0.4],
    speed: [60, 110],
    angle: [Math.PI - 0.3, Math.PI + 0.3],
    colors: [GOLD, EMBER],
    blend: 'add',
  });
  private age = 0;
  private rumbleLeft = 0;

  constructor(shots: PoolComponent<Shot>) {
    super({ x: MIDDLE, y: SCREEN_HEIGHT / 2, angle: -Math.PI / 2, z: 1 });
    this.addComponent(new ScreenWrap({ margin: NOSE }));
    this.addChild(new Node2D({ x: -18 })).addComponent(this.exhaust);
    this.addComponent(new ActionTrigger('fire', { cooldown: 0.18 })).onTrigger.connect(() => {
      const { x, y, angle } = this;
      shots.spawn(x + Math.cos(angle) * NOSE, y + Math.sin(angle) * NOSE).launch(angle, this.velocity);
      AudioBus.playSound('sounds/shot.mml', 1, 1, panAt(x));
    });
    this.collider.enabled = false;
    this.collider.onHit.connect((other) => {
      if (other.layer !== 'rock') return;
      this.queueFree();
      this.onWrecked.emit();
    });
  }

  override onUpdate(dt: number): void {
    this.age += dt;
    this.collider.enabled = this.age > SHIELD_SECONDS;
    this.exhaust.isEmitting = this.engine.throttle > 0;
    // Short bursts and not a loop, so that the rumble dies away by itself when the game is paused.
    this.rumbleLeft -= dt;
    if (this.engine.throttle === 0 || this.rumbleLeft > 0) return;
    this.rumbleLeft = RUMBLE_SECONDS;
    AudioBus.playSound('sounds/thrust.mml', this.engine.throttle, 0.9 + 0.2 * Math.random(), panAt(this.x));
  }

  override onDraw(r: Renderer): void {
    if (!this.collider.enabled) r.fade(0.7 + 0.3 * Math.cos(this.age * 20));
    if (this.engine.throttle > 0) r.image(FLAME, -18, 0, 0, 1 + 0.25 * Math.sin(this.age * 60), 1);
    r.image(SHIP_IMAGE, 0, 0);
  }
}
