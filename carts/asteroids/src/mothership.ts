import {
  AnimatedSprite,
  assets,
  AudioBus,
  BoxCollider,
  CircleCollider,
  type Collider,
  Color,
  Node2D,
  type Renderer,
  Script,
  type Steps,
  Tweens,
  wait,
} from 'rgame-console/sdk';
import type { Arena } from './arena.ts';
import { MEDIUM_ROCK } from './rock.ts';
import { EMBER, GOLD, MIDDLE, panAt } from './style.ts';

const HULL = 120;
const HITS_TO_A_PICKUP = 30;
const POINTS = 5000;
/** High enough to clear a new ship in the middle, and low enough to clear the score. */
const ALTITUDE = 88;
const EYE_Y = 14;
const CHARGE_SECONDS = 0.7;
const HURT = Color.fromHex('#ff9a9a');
const MAX_ROCKS = 4;

/** The last wave. It sweeps along the top of the screen, and fights the harder the more it is hurt. */
export class Mothership extends Node2D {
  /** How far the next attack has charged, from 0 to 1. */
  charge = 0;
  private hull = HULL;
  private readonly sprite = this.addComponent(new AnimatedSprite(assets.sheet('mothership.sheet.yml').animations));
  private readonly tweens = this.addComponent(new Tweens());
  private readonly script = this.addComponent(new Script(() => (this.hull > 0 ? this.fight() : this.breakUp())));
  private readonly colliders: readonly Collider[] = [
    this.addChild(new Node2D()).addComponent(new BoxCollider(120, 22, { layer: 'foe' })),
    this.addChild(new Node2D()).addComponent(new CircleCollider(27, { layer: 'foe' })),
  ];
  private isFighting = false;
  private swing = 0;
  private flashLeft = 0;

  constructor(private readonly arena: Arena) {
    super({ x: MIDDLE, y: -50 });
    for (const collider of this.colliders) {
      collider.enabled = false;
      collider.onHit.connect(({ layer, node }) => {
        if (layer === 'shot' && this.hull > 0) this.takeHit(node);
      });
    }
  }

  /** From 1 down to 0. */
  get health(): number {
    return this.hull / HULL;
  }

  /** 0, 1 or 2, by thirds of its hull. */
  private get fury(): number {
    return Math.min(2, Math.floor(3 * (1 - this.health)));
  }

  override onUpdate(dt: number): void {
    this.flashLeft -= dt;
    this.sprite.tint = this.flashLeft > 0 ? HURT : Color.WHITE;
    if (!this.isFighting) return;
    this.swing += dt * (0.3 + 0.1 * this.fury);
    this.x = MIDDLE + 210 * Math.sin(this.swing);
    this.y = ALTITUDE + 14 * Math.sin(this.swing * 3);
  }

  override onDraw(r: Renderer): void {
    if (this.charge === 0) return;
    r.blend('add');
    r.fade(0.6 * this.charge);
    r.circle(0, EYE_Y, 34 - 20 * this.charge, EMBER);
    r.circle(0, EYE_Y, 10 * this.charge, GOLD);
  }

  private *fight(): Steps {
    yield this.tweens.to(this, { y: ALTITUDE }, 2.5, { ease: 'outCubic' });
    this.setFighting(true);
    for (const attacks = [this.fan, this.ring, this.fan, this.rocks]; ;) {
      for (const attack of attacks) {
        AudioBus.playSound('sounds/charge.mml', 1, 1, panAt(this.x));
        yield this.tweens.to<Mothership>(this, { charge: 1 }, CHARGE_SECONDS);
        this.charge = 0;
        yield* attack.call(this);
        yield wait(1.3 - 0.35 * this.fury);
      }
    }
  }

  private *fan(): Steps {
    for (let volley = 0; volley <= this.fury && this.arena.ship !== null; volley++) {
      const { x, y } = this.arena.ship;
      this.fire(3, Math.atan2(y - this.y - EYE_Y, x - this.x) - 0.35, 0.35, 125);
      yield wait(0.35);
    }
  }

  private *ring(): Steps {
    const count = 10 + 3 * this.fury;
    this.fire(count, this.arena.random.float(0, Math.PI), (2 * Math.PI) / count, 80);
    yield wait(0.5);
  }

  private *rocks(): Steps {
    for (let side = -1; side <= 1 && this.arena.rocks.children.length < MAX_ROCKS; side += 2) {
      this.arena.addRock(MEDIUM_ROCK, this.x + side * 44, this.y + 30, 1);
      this.arena.effects.debris.burstAt(this.x + side * 44, this.y + 30, 12);
      AudioBus.playSound('sounds/rock.mml', 0.6, 0.6, panAt(this.x));
      yield wait(0.3);
    }
  }

  private fire(count: number, angle: number, step: number, speed: number): void {
    for (let i = 0; i < count; i++)
      this.arena.bolts.spawn(this.x, this.y + EYE_Y).velocity.setPolar(angle + i * step, speed);
    AudioBus.playSound('sounds/bolt.mml', 1, 0.6, panAt(this.x));
  }

  private takeHit(shot: Node2D): void {
    this.hull--;
    this.arena.effects.sparks.burstAt(shot.x, shot.y, 4);
    // Once for a triple shot, whose three clangs would add up to too much.
    if (this.flashLeft <= 0) AudioBus.playSound('sounds/clang.mml', 0.6, 2 - this.health, panAt(shot.x));
    this.flashLeft = 0.06;
    if (this.hull === 0) {
      this.setFighting(false);
      this.arena.clearHazards();
      this.script.restart();
    } else if (this.hull % HITS_TO_A_PICKUP === 0) {
      this.arena.effects.explode(shot.x, shot.y, 30);
      this.arena.dropPickup(shot);
    }
  }

  private *breakUp(): Steps {
    const { effects, random, camera, progress } = this.arena;
    AudioBus.stopMusic(0.5);
    this.tweens.to(this, { y: this.y + 36, angle: 0.2 }, 2.4, { ease: 'inQuad' });
    for (let i = 0; i < 12; i++) {
      effects.explode(this.x + random.float(-56, 56), this.y + random.float(-20, 20), 10);
      AudioBus.playSound('sounds/blast.mml', 0.5, random.float(0.8, 1.4), panAt(this.x));
      camera.shake(4, 0.2);
      yield wait(0.2);
    }
    effects.explode(this.x, this.y, 160, 4);
    AudioBus.playSound('sounds/wreck.mml', 0.7, 0.6);
    camera.shake(10, 1);
    progress.award(POINTS);
    this.queueFree();
  }

  private setFighting(isFighting: boolean): void {
    this.isFighting = isFighting;
    for (const collider of this.colliders) collider.enabled = isFighting;
  }
}
