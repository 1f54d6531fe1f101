import {
  ActionTrigger,
  AudioBus,
  CameraFollow,
  CircleCollider,
  Color,
  type DialogueBox,
  ParticleEmitter,
  PlayerController,
  type Point,
  Script,
  Signal,
  type Steps,
  Targeting,
  waitFor,
} from 'rgame-console/sdk';
import { converse } from './conversations.ts';
import { Person } from './person.ts';
import { Quest } from './quest.ts';
import { CORAL, CREAM, SAND } from './style.ts';
import { Villager } from './villager.ts';

export const MAX_HEARTS = 3;
const EARSHOT = 20;
const SPEED = 85;
const HOP_SPEED = 110;
const HOP_SECONDS = 0.42;
const HOP_HEIGHT = 14;
const GRACE_SECONDS = 1.8;
const REEL_SECONDS = 0.2;
const REEL_SPEED = 150;

export class Hero extends Person {
  readonly onHurt = new Signal();
  hearts = MAX_HEARTS;
  private readonly controller = this.addComponent(new PlayerController());
  private readonly nearby = this.addComponent(new Targeting(EARSHOT, { layer: 'villager' }));
  private readonly talkButton = this.addComponent(new ActionTrigger('ui_confirm'));
  private readonly collider = this.addComponent(new CircleCollider(6, { layer: 'hero', offsetY: -4 }));
  private readonly dust = this.addComponent(
    new ParticleEmitter({ life: [0.15, 0.35], speed: [15, 45], size: [2, 1], colors: [CREAM, SAND] }),
  );
  private isTalking = false;
  private hopLeft = 0;
  private graceLeft = GRACE_SECONDS;
  private truceLeft = 0;
  private reelLeft = 0;
  private reelAngle = 0;

  constructor(
    seat: number,
    private readonly box: DialogueBox,
  ) {
    super(seat === 0 ? 'hero' : 'friend', SPEED);
    this.inputOwner = seat;
    this.addComponent(new CameraFollow({ smoothing: 0.12, offsetY: -8 }));
    this.addComponent(new Script(() => this.talks()));
    const hopButton = new ActionTrigger('hop', { cooldown: HOP_SECONDS + 0.15 });
    this.addComponent(hopButton, 'hop').onTrigger.connect(() => this.hop());
  }

  /** False in a conversation or a faint, when nothing on the island takes notice of them. */
  get isAbout(): boolean {
    return this.hearts > 0 && !this.isTalking;
  }

  get isHopping(): boolean {
    return this.hopLeft > 0;
  }

  get isLanding(): boolean {
    return this.isHopping && this.hopLeft < HOP_SECONDS / 2;
  }

  hurt(from: Point): void {
    if (!this.isAbout || this.graceLeft > 0 || this.truceLeft > 0) return;
    this.hearts--;
    this.graceLeft = GRACE_SECONDS;
    this.reelLeft = REEL_SECONDS;
    this.reelAngle = Math.atan2(this.y - from.y, this.x - from.x);
    this.dust.burst(14);
    AudioBus.playSound('sounds/hurt.mml', 0.8);
    this.onHurt.emit();
  }

  /** One heart back, which also ends a faint. */
  heal(): void {
    if (this.hearts === 0) this.graceLeft = GRACE_SECONDS;
    this.hearts = Math.min(MAX_HEARTS, this.hearts + 1);
  }

  /** Off a crab's back. */
  bounce(): void {
    this.hopLeft = HOP_SECONDS * 0.85;
    this.dust.burst(10);
  }

  override onUpdate(dt: number): void {
    super.onUpdate(dt);
    if (this.isHopping && this.hopLeft <= dt) this.dust.burst(6);
    this.hopLeft = Math.max(0, this.hopLeft - dt);
    this.graceLeft -= dt;
    this.truceLeft -= dt;
    this.reelLeft -= dt;
    if (this.reelLeft > 0)
      this.body.move(Math.cos(this.reelAngle) * REEL_SPEED * dt, Math.sin(this.reelAngle) * REEL_SPEED * dt);
    this.body.speed = this.isHopping ? HOP_SPEED : SPEED;
    this.collider.enabled = this.isAbout;
    this.controller.enabled = this.isAbout && this.reelLeft <= 0;
    if (this.isAbout) this.listener?.beckon();
    this.pose();
  }

  // hot-path
  private pose(): void {
    const { figure } = this;
    const isDown = this.hearts === 0;
    figure.angle = isDown ? Math.PI / 2 : 0;
    figure.x = isDown ? -9 : 0;
    figure.y = isDown ? -5 : -HOP_HEIGHT * Math.sin((Math.PI * this.hopLeft) / HOP_SECONDS);
    figure.visible = isDown || this.graceLeft <= 0 || this.graceLeft % 0.2 > 0.06;
    this.sprite.tint = this.reelLeft > 0 ? CORAL : Color.WHITE;
  }

  private hop(): void {
    if (!this.controller.enabled || this.isHopping) return;
    this.hopLeft = HOP_SECONDS;
    AudioBus.playSound('sounds/hop.mml');
  }

  private get listener(): Villager | null {
    const { target } = this.nearby;
    return target instanceof Villager && !target.isTalking ? target : null;
  }

  private *talks(): Steps {
    for (;;) {
      yield* waitFor(this.talkButton.onTrigger);
      const villager = this.listener;
      if (villager !== null && this.isAbout) yield* this.talkTo(villager);
    }
  }

  private *talkTo(villager: Villager): Steps {
    this.isTalking = villager.isTalking = true;
    villager.lookAt(this);
    this.body.steer(0, 0);
    this.lookAt(villager);
    try {
      yield* converse(villager.role, this.box, this.system(Quest));
    } finally {
      // Also when this player leaves in mid-sentence.
      this.isTalking = villager.isTalking = false;
      // A crab may have wandered up in the meantime.
      this.truceLeft = GRACE_SECONDS / 2;
    }
  }
}
