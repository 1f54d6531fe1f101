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
import type { PickupKind } from './pickup.ts';
import type { Shot } from './shot.ts';
import { EMBER, GOLD, MIDDLE, panAt } from './style.ts';

export const SHIP_IMAGE = assets.image('ship.png');
export const FLAME = assets.image('flame.png');
export const SPREAD_SECONDS = 12;
const BUBBLE = assets.image('bubble.png');
const GRACE_SECONDS = 2.5;
const SPREAD_ANGLE = 0.2;
const NOSE = 12;
const RUMBLE_SECONDS = 0.1;

export class Ship extends Node2D {
  readonly onWrecked = new Signal();
  readonly onShieldLost = new Signal();
  readonly velocity = this.addComponent(new Velocity());
  hasShield = false;
  /** Seconds of triple shot. */
  spreadLeft = 0;
  private readonly engine = this.addComponent(new ThrustController({ thrust: 'thrust', turnSpeed: 4.2, drag: 0.5 }));
  private readonly collider = this.addComponent(new CircleCollider(7, { layer: 'ship' }));
  private readonly exhaust = new ParticleEmitter({
    rate: 70,
    life: [0.15, 0.4],
    speed: [60, 110],
    angle: [Math.PI - 0.3, Math.PI + 0.3],
    colors: [GOLD, EMBER],
    blend: 'add',
  });
  private age = 0;
  private graceLeft = GRACE_SECONDS;
  private rumbleLeft = 0;

  constructor(private readonly shots: PoolComponent<Shot>) {
    super({ x: MIDDLE, y: SCREEN_HEIGHT / 2, angle: -Math.PI / 2, z: 1 });
    this.addComponent(new ScreenWrap({ margin: NOSE }));
    this.addChild(new Node2D({ x: -18 })).addComponent(this.exhaust);
    // Wider than the hull, and at work while the ship cannot be hit.
    this.addChild(new Node2D()).addComponent(new CircleCollider(14, { layer: 'scoop' }));
    this.addComponent(new ActionTrigger('fire', { cooldown: 0.18 })).onTrigger.connect(() => this.fire());
    this.collider.enabled = false;
    this.collider.onHit.connect(({ layer }) => {
      if (this.graceLeft <= 0 && (layer === 'rock' || layer === 'foe' || layer === 'bolt')) this.takeHit();
    });
  }

  equip(kind: PickupKind): void {
    if (kind === 'shield') this.hasShield = true;
    else this.spreadLeft = SPREAD_SECONDS;
  }

  /** Lets everything pass through it for a while. */
  spare(): void {
    this.graceLeft = GRACE_SECONDS;
  }

  override onUpdate(dt: number): void {
    this.age += dt;
    this.graceLeft -= dt;
    this.spreadLeft -= dt;
    this.collider.enabled = this.graceLeft <= 0;
    this.exhaust.isEmitting = this.engine.throttle > 0;
    // Short bursts and not a loop, so that the rumble dies away by itself when the game is paused.
    this.rumbleLeft -= dt;
    if (this.engine.throttle === 0 || this.rumbleLeft > 0) return;
    this.rumbleLeft = RUMBLE_SECONDS;
    AudioBus.playSound('sounds/thrust.mml', this.engine.throttle, 0.9 + 0.2 * Math.random(), panAt(this.x));
  }

  override onDraw(r: Renderer): void {
    if (this.graceLeft > 0) r.fade(0.7 + 0.3 * Math.cos(this.age * 20));
    if (this.engine.throttle > 0) r.image(FLAME, -18, 0, 0, 1 + 0.25 * Math.sin(this.age * 60), 1);
    r.image(SHIP_IMAGE, 0, 0);
    if (this.hasShield) r.image(BUBBLE, -1, 0, this.age * 3);
  }

  private fire(): void {
    const { x, y, angle } = this;
    const sides = this.spreadLeft > 0 ? 1 : 0;
    for (let side = -sides; side <= sides; side++) {
      const shot = this.shots.spawn(x + Math.cos(angle) * NOSE, y + Math.sin(angle) * NOSE);
      shot.launch(angle + side * SPREAD_ANGLE, this.velocity);
    }
    AudioBus.playSound('sounds/shot.mml', 0.65, sides ? 0.8 : 1, panAt(x));
  }

  private takeHit(): void {
    if (this.hasShield) {
      this.hasShield = false;
      this.spare();
      this.onShieldLost.emit();
    } else {
      this.queueFree();
      this.onWrecked.emit();
    }
  }
}
