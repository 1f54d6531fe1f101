import {
  type Actions,
  AnimatedSprite,
  assets,
  AudioBus,
  BoxCollider,
  CameraFollow,
  type Collider,
  CollisionBox,
  Node2D,
  PlatformerBody,
  PlayerController,
  Signal,
  Tweens,
} from 'rgame-console/sdk';
import { Effects } from '../effects.ts';

export const FULL_HEARTS = 3;

const BOX = CollisionBox.standing(14, 28);
const GRIP = 1400;
const ICE_GRIP = 260;
const TUNING = { speed: 150, acceleration: GRIP, gravity: 1250, jumpHeight: 82, maxFallSpeed: 460, jumpBuffer: 0.12 };
const SAFE_SECONDS = 1.5;
const FLINCH_SECONDS = 0.3;
const STRIDE = 26;

/** The fox with the mailbag. */
export class Hero extends Node2D {
  readonly onLost = new Signal();
  private readonly controller = this.addComponent(new PlayerController({ jump: 'jump' }));
  readonly body = this.addComponent(new PlatformerBody(BOX, TUNING));
  private readonly sprite = this.addComponent(
    new AnimatedSprite(assets.sheet('sprites/fox.json').animations, { anchor: 'bottom' }),
  );
  private readonly collider = this.addComponent(new BoxCollider(BOX));
  private readonly follow = this.addComponent(new CameraFollow({ smoothing: 0.12, offsetX: 50, offsetY: -22 }));
  private readonly tweens = this.addComponent(new Tweens());
  state: 'playing' | 'lost' | 'arrived' = 'playing';
  hearts = FULL_HEARTS;
  private safeLeft = 0;
  private crouchLeft = 0;
  private strideLeft = 0;
  private isJumpHeld = false;

  constructor(x: number, y: number) {
    super({ x, y, z: 5 });
    this.body.onJump.connect(() => {
      AudioBus.playSound('sounds/jump.mml');
      this.kickUpDust(4);
    });
    this.body.onLand.connect(() => {
      AudioBus.playSound('sounds/land.mml');
      this.crouchLeft = 0.08;
      this.kickUpDust(6);
    });
  }

  /** Calls back in each tick in which the hero overlaps the collider. */
  static whenTouching(collider: Collider, react: (hero: Hero) => void): void {
    collider.onHit.connect(({ node }) => {
      if (node instanceof Hero && node.state === 'playing') react(node);
    });
  }

  override onControl(actions: Actions): void {
    const { body } = this;
    this.isJumpHeld = actions.held('jump');
    if (body.run !== 0) this.sprite.flipX = body.run < 0;
  }

  override onUpdate(dt: number): void {
    if (this.state === 'lost') return;
    this.safeLeft -= dt;
    this.crouchLeft -= dt;
    if (this.state === 'playing') this.feelTiles();
    this.sprite.play(this.pose());
    this.sprite.visible = this.safeLeft <= 0 || this.safeLeft % 0.14 > 0.05;
    if (this.body.isOnFloor) this.strideLeft -= Math.abs(this.body.velocityX) * dt;
    if (this.strideLeft >= 0) return;
    this.strideLeft = STRIDE;
    this.kickUpDust(1);
  }

  /** Off an enemy: higher with the button held. */
  rebound(): void {
    this.body.launch(this.isJumpHeld ? TUNING.jumpHeight : 36);
  }

  hurt(): void {
    if (this.safeLeft > 0 || this.state !== 'playing') return;
    if (--this.hearts === 0) return this.lose();
    this.safeLeft = SAFE_SECONDS;
    // Straight up, since being thrown back into a pit would make one mistake cost a life.
    this.body.launch(30);
    AudioBus.playSound('sounds/hurt.mml');
    const { camera, sparkles } = this.system(Effects);
    camera.shake(4, 0.3);
    sparkles.burstAt(this.x, this.y - 16, 10);
  }

  arrive(): void {
    this.state = 'arrived';
    this.controller.enabled = false;
    this.safeLeft = 0;
  }

  private lose(): void {
    this.state = 'lost';
    this.hearts = this.safeLeft = 0;
    this.controller.enabled = this.collider.enabled = false;
    this.removeComponent(this.body);
    this.follow.camera?.follow(null);
    this.follow.camera?.shake(6, 0.4);
    this.tweens.to(this, { y: this.y + 420 }, 1.3, { ease: 'inBack' });
    this.onLost.emit();
  }

  // hot-path
  private feelTiles(): void {
    const { body } = this;
    if (body.isOnFloor) body.tuning.acceleration = this.tileAt(2) === 'Ice' ? ICE_GRIP : GRIP;
    else body.tuning.acceleration = GRIP;
    if (this.y > body.world.map.pixelHeight + BOX.height) this.lose();
    else if (this.tileAt(-1, 'Water') === 'Water') this.sink();
    else if (this.tileAt(-1) === 'Spikes' && this.tileAt(-13) === 'Spikes') this.hurt();
  }

  private sink(): void {
    AudioBus.playSound('sounds/splash.mml');
    this.system(Effects).shards.burstAt(this.x, this.y - 16, 24);
    this.lose();
  }

  /** The class of the tile so far below the feet. */
  private tileAt(below: number, layer: string = 'Ground'): string | undefined {
    return this.body.world.map.tileAt(layer, this.x, this.y + below)?.className;
  }

  private pose(): string {
    const { isOnFloor, velocityX, velocityY } = this.body;
    if (this.state === 'lost' || this.safeLeft > SAFE_SECONDS - FLINCH_SECONDS) return 'hurt';
    if (!isOnFloor) return velocityY < 0 ? 'jump' : 'fall';
    if (this.state === 'arrived') return 'cheer';
    if (this.crouchLeft > 0) return 'land';
    return Math.abs(velocityX) > 15 ? 'run' : 'idle';
  }

  private kickUpDust(count: number): void {
    this.system(Effects).dust.burstAt(this.x, this.y - 1, count);
  }
}
